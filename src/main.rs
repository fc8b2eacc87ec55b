//! The `thinnai` program.

mod engine;
mod serve;
mod web_app;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    Engine(engine::Options),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Engine(_) => engine::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("thinnai: {error:#}");
            ExitCode::FAILURE
        }
    }
}
