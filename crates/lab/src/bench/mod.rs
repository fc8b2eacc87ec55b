//! The figures in `docs/engine.md`.

mod master;
mod playouts;
mod solver;
mod strength;
mod ways;

use anyhow::Result;
use clap::ValueEnum;
use thinnai_ai::Limits;

/// Searches get the engine's default memory, and no limit on time.
const LIMITS: Limits = Limits::new(256_000_000, &|| false);

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Random games, beside OpenSpiel's if Python can import it
    Playouts,
    /// The Pallanguzhi solver's speed
    Solver,
    /// The time that Pachisi's strong and master take to choose
    Choices,
    /// The levels up to strong against those below, in both games
    Ladder,
    /// The top of the ladder, which is slow: master against strong
    Master,
    /// Pachisi's strong against greedy, under each rule option
    Options,
    /// Each named way of playing: how long a game is, and the levels up to strong
    Ways,
    /// Master against strong in each of Pachisi's other named ways
    PachisiWays,
    /// Master against strong in each of Pallanguzhi's other named ways, which is slow
    PallanguzhiWays,
    /// Pachisi's strong against itself in each named way: calibration, and whether every game ends
    SelfPlay,
}

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run; by default, all
    parts: Vec<Part>,
}

pub fn run(options: &Options) -> Result<()> {
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    parts.iter().try_for_each(|part| match part {
        Part::Playouts => playouts::run(),
        Part::Solver => solver::run(),
        Part::Choices => strength::choices(),
        Part::Ladder => strength::ladder(),
        Part::Master => {
            strength::pallanguzhi_master().and_then(|()| master::run(Default::default(), 400))
        }
        Part::Options => strength::rule_options(),
        Part::Ways => ways::lengths_and_ladders(),
        Part::PachisiWays => ways::pachisi_master(),
        Part::PallanguzhiWays => ways::pallanguzhi_master(),
        Part::SelfPlay => strength::self_play(),
    })
}
