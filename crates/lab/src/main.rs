//! Training, benchmarks, load and fault runs, reached through `cargo xtask`. Never shipped.

mod bench;
mod faults;
mod load;
mod practice;
mod rig;
mod smoke;
mod solve;
mod train;

use std::process::ExitCode;

use clap::Parser;

/// This is the allocator that the program uses, so that the figures measured here hold for it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Train the Pachisi network by self-play
    Train(train::Options),
    /// Prove Pallanguzhi's openings, and write the book and docs/solved.md
    Solve(solve::Options),
    /// Find the Pachisi puzzles, or measure what each level loses for each choice
    Practice(practice::Options),
    /// Measure the figures in docs/engine.md
    Bench(bench::Options),
    /// Kill servers, and block or crash their database, under continuous play; count what is lost
    Faults(faults::Options),
    /// Drive servers with thousands of players, and hold them to their targets
    Load(load::Options),
    /// Fetch the page from a program, and play a move through it
    Smoke { binary: std::path::PathBuf },
    /// Run a command, with the URL of a throwaway PostgreSQL in THINNAI_TEST_POSTGRES
    WithPostgres {
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<String>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Train(options) => train::run(&options),
        Task::Solve(options) => solve::run(&options),
        Task::Practice(options) => practice::run(&options),
        Task::Faults(options) => faults::run(&options),
        Task::Load(options) => load::run(&options),
        Task::Smoke { binary } => smoke::run(&binary),
        Task::WithPostgres { command } => rig::postgres::around(&command),
        Task::Bench(options) => bench::run(&options),
    };
    // Without a backtrace, which would bury a run's figures.
    result
        .inspect_err(|error| eprintln!("{error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
