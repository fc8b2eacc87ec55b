//! Pachisi's `master` against `strong`. They are close in strength and the throws add much noise,
//! so the score is also given with the luck taken out, as backgammon programs do.

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use thinnai_ai::{
    Bot, Playable,
    duel::Score,
    pachisi::{
        features::Threats,
        network::TRAINED,
        policy::{played, replies},
    },
};
use thinnai_games::{
    Game,
    pachisi::{Colour, Position, Rules},
};

use super::LIMITS;

const PAIRS: u64 = 600;

pub fn run() -> Result<()> {
    let pair = |number| [Colour::Yellow, Colour::Red].map(|colour| game(number, colour));
    let pairs: Vec<_> = (0..PAIRS).into_par_iter().map(pair).collect();
    let points: Vec<_> = pairs.iter().map(|[one, other]| one.0 + other.0).collect();
    println!("Pachisi, master against strong: {}", Score::of(&points));

    let adjusted: Vec<_> =
        pairs.iter().map(|[one, other]| 50.0 * (one.0 - one.1 + other.0 - other.1)).collect();
    let count = PAIRS as f64;
    let mean = adjusted.iter().sum::<f64>() / count;
    let reach = 1.96
        * (adjusted.iter().map(|each| (each - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
            .sqrt();
    println!("  less luck: {mean:.1}% (95% interval {:.1} to {:.1})", mean - reach, mean + reach);
    Ok(())
}

/// Plays a game with `master` on this colour's side, and returns whether it won and its luck. A
/// throw's luck is its worth less the mean worth of all throws, which averages zero however well or
/// badly the network judges.
fn game(number: u64, master: Colour) -> (f64, f64) {
    let mut rng = ChaCha8Rng::seed_from_u64(number);
    let (mut position, mut luck) = (Position::start(Rules::default()), 0.0);
    while let Some(mover) = position.mover() {
        let bot =
            if mover == master || mover == master.opposite() { Bot::Master } else { Bot::Strong };
        let chosen = position.choice(bot, 0, &LIMITS);
        let Some(action) = chosen.or_else(|| position.draw(rng.next_u64())) else { break };
        if chosen.is_none() && position.throw_off().next().is_none() {
            for (throw, (probability, reply)) in
                position.legal().into_iter().zip(replies(&TRAINED, &position))
            {
                luck += f64::from(
                    (f32::from(throw == action) - probability) * reply.chances[master as usize],
                );
            }
        }
        position = played(position, action);
    }
    (TRAINED.chances(&position, Threats::Seen)[master as usize].into(), luck)
}
