//! Someone who asks for one review after another.

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thinnai_ai::{Bot, Limits};
use thinnai_games::{GameKind, Position};
use tokio::{
    task::spawn_blocking,
    time::{Instant, timeout_at},
};

use super::{player::Player, tally::Tally};

/// Makes a request to review a whole game between two `casual` bots.
fn request(number: u64) -> Result<Value> {
    let game = [GameKind::Pallanguzhi, GameKind::Pachisi][number as usize % 2];
    let (start, mut rng) = (Position::new(game, None, None)?, ChaCha8Rng::seed_from_u64(number));
    let (mut position, mut actions) = (start, Vec::new());
    let limits = Limits::new(0, &|| false);
    while let Some(action) = (position.throw_for(rng.next_u64() as u8))
        .or_else(|| Bot::Casual.choose(&position, rng.next_u64(), &limits))
    {
        position.advance(&action)?;
        actions.push(action);
    }
    let (rules, position) = (start.rules(), start.to_string());
    Ok(
        json!({"type": "review", "game": game, "rules": rules, "position": position, "actions": actions}),
    )
}

/// Each review is of a new game, since the server would answer a repeat from its cache.
pub async fn keep_asking(address: String, asker: u64, until: Instant) -> Result<Tally> {
    let (mut player, mut tally) = (Player::connect(&address, 2 * asker).await?, Tally::default());
    for game in 0.. {
        let request = spawn_blocking(move || request(game << 32 | asker)).await??;
        let asked = Instant::now();
        let Ok(reviewed) = timeout_at(until, player.insist(request)).await else { break };
        reviewed?;
        tally.times.push(asked.elapsed());
    }
    Ok(tally)
}
