//! The `thinnai` program.

mod analyse;
mod authorities;
mod bad_value;
mod database;
mod engine;
mod environment;
mod interruption;
mod join;
mod matches;
mod operating;
mod player;
mod records;
mod resolver;
mod search;
mod serve;
mod site;
mod web_app;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// This allocator backs large tables with huge pages, which spares the solver many slow page walks.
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
    Serve(Box<serve::Options>),
    /// Write the web app into a folder, as a site that needs no server
    Site(site::Options),
    /// Copy a SQLite database to a new file, even while it is being played on
    Backup(database::BackupOptions),
    /// Copy a SQLite database into an empty PostgreSQL one
    Copy(database::CopyOptions),
    /// Count the games, players and gatherings in a database
    Usage(operating::UsageOptions),
    /// Look up the ids of players and gatherings
    Find(operating::FindOptions),
    /// Delete a table or a gathering, or forget a player, even while the server is running
    Remove(operating::RemoveOptions),
    /// Answer another program's JSON requests, one a line, on standard input and output
    Engine(search::Memory),
    /// Print a position's board, and rank its moves
    Analyse(analyse::Options),
    /// Play two bots or outside programs against each other, and report the score
    Match(matches::Options),
    /// Seat a bot or an outside program at a table, by its invitation
    Join(join::Options),
    /// Check a game record, and show its final board
    Replay(records::ReplayOptions),
    /// Judge every move of a game record
    Review(records::ReviewOptions),
    /// Print the script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    resolver::keep_to_built_in_services();
    let mut command = environment::with_variables(Cli::command());
    let matches = (command.try_get_matches_from_mut(env::args_os()))
        .unwrap_or_else(|error| bad_value::explain(error, &command).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    authorities::hide_the_systems_if_replaced(&matches);
    let (strays, command) =
        (environment::strays(&command), cli.command.unwrap_or(Command::Serve(cli.serve.into())));
    // A server's warnings belong in its log.
    if !matches!(command, Command::Serve(_)) {
        strays.iter().for_each(|stray| eprintln!("thinnai: warning: {stray}"));
    }
    let result = match command {
        Command::Serve(options) => serve::run(*options, &strays),
        Command::Site(options) => site::write(&options),
        Command::Backup(options) => database::backup(options),
        Command::Copy(options) => database::copy(options),
        Command::Usage(options) => operating::usage(options),
        Command::Find(options) => operating::find(options),
        Command::Remove(options) => operating::remove(options),
        Command::Engine(memory) => engine::run(memory),
        Command::Analyse(options) => analyse::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Join(options) => join::run(&options),
        Command::Replay(options) => records::replay(&options),
        Command::Review(options) => records::review(&options),
        Command::Completions { shell } => completions(shell),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader closed the pipe early, as `head` does. That is not a failure.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("thinnai: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The library panics if it cannot write, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "thinnai", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
