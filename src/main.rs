//! The `thinnai` program.

mod analyse;
mod contest;
mod diagram;
mod engine;
mod records;
mod search;
mod serve;
mod web_app;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

/// It backs large tables with huge pages, which spares the solver many slow page walks.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Pallanguzhi and Pachisi, played in a browser. With no command, it serves the games.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games to a browser
    Serve(serve::Options),
    /// Answer another program's JSON requests, one a line, on standard input and output
    Engine(search::Memory),
    /// Print a position's board, and rank its moves
    Analyse(analyse::Options),
    /// Play two bots or outside programs against each other, and report the score
    Match(contest::Options),
    /// Check a game record, and show its final board
    Replay(records::ReplayOptions),
    /// Judge every move of a game record
    Review(records::ReviewOptions),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Engine(memory) => engine::run(memory),
        Command::Analyse(options) => analyse::run(&options),
        Command::Match(options) => contest::run(&options),
        Command::Replay(options) => records::replay(&options),
        Command::Review(options) => records::review(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as with `| head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("thinnai: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
