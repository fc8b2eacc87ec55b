//! Making the data that practice uses, which is committed under `crates/ai/data`.

mod puzzles;
mod yardsticks;

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_ai::{Bot, Limits};
use thinnai_games::{Game, Position, Seat, Turn, with_game};

const LIMITS: Limits = Limits::new(64_000_000, &|| false);

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// The bank of Pachisi puzzles
    Puzzles,
    /// What each level loses for each choice, and how often its own games are placed rightly
    Yardsticks,
}

#[derive(clap::Args)]
pub struct Options {
    part: Part,
}

pub fn run(options: &Options) -> Result<()> {
    match options.part {
        Part::Puzzles => puzzles::run(),
        Part::Yardsticks => yardsticks::run(),
    }
}

/// Each action of a seeded game, with the position that it was played in.
fn play(
    mut position: Position,
    seed: u64,
    bot_at: impl Fn(Seat) -> Bot,
) -> Vec<(Position, String)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::from_fn(|| {
        let (before, roll) = (position, rng.next_u64());
        let action = match position.turn() {
            Turn::Choice(seat) => bot_at(seat).choose(&position, roll, &LIMITS)?,
            _ => with_game!(position, game => game.draw(roll)?.to_string()),
        };
        Some((before, position.advance(&action).ok()?))
    })
    .collect()
}
