//! Training, benchmarks and fault runs, reached through `cargo xtask`. Never shipped.

mod bench;
mod faults;
mod solve;
mod train;

use anyhow::Result;
use clap::Parser;

/// As in the program itself, so that the figures are its figures.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Train the Pachisi network by self-play
    Train(train::Options),
    /// Prove Pallanguzhi's openings, and write the book and docs/solved.md
    Solve(solve::Options),
    /// Measure the figures in docs/engine.md
    Bench(bench::Options),
    /// Kill the server and block its writes under continuous play, and count what is lost
    Faults(faults::Options),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Train(options) => train::run(&options),
        Task::Solve(options) => solve::run(&options),
        Task::Faults(options) => faults::run(&options),
        Task::Bench(options) => bench::run(&options),
    }
}
