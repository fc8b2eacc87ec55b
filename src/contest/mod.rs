//! `thinnai match`: two players over many paired games, on all cores.

mod command;
mod external;

use std::{
    str::FromStr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use thinnai_ai::{
    Bot, Limits, Playable,
    duel::{Contestant, OPENING_TURNS, Score, play_pair},
};
use thinnai_games::{GameKind, Position, with_game};

use crate::search::Memory;
use external::ExternalEngine;

#[derive(clap::Args)]
#[command(
    after_help = "A player is random, greedy, beginner, casual, strong or master; or `exec:` and a \
    command that speaks the engine protocol, such as \"exec:python3 bot.py\". The program is asked for \
    its master; \"casual@exec:…\" asks for another."
)]
pub struct Options {
    /// pallanguzhi or pachisi
    game: GameKind,
    /// The player whose score is reported
    first: Player,
    /// The opponent
    second: Player,
    /// The rule set
    #[arg(long, default_value = "standard")]
    rules: String,
    /// How many games; they are played in pairs, so an odd number gets one more
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: u32,
    /// The same seed gives the same throws and openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The time that an outside program is given for a choice, in milliseconds
    #[arg(long, default_value_t = 5000)]
    ms: u64,
    #[command(flatten)]
    memory: Memory,
}

#[derive(Clone)]
struct Player {
    name: String,
    bot: Bot,
    command: Option<Vec<String>>,
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.to_owned();
        let Some((level, command)) = text.split_once("exec:") else {
            return Ok(Self { name, bot: text.parse()?, command: None });
        };
        let bot =
            if level.is_empty() { Bot::Master } else { level.trim_end_matches('@').parse()? };
        let command = command::words(command, cfg!(windows))?;
        ensure!(!command.is_empty(), "a command must follow exec:");
        Ok(Self { name, bot, command: Some(command) })
    }
}

pub fn run(options: &Options) -> Result<()> {
    let start = Position::new(options.game, Some(&options.rules), None)?;
    let pairs = u64::from(options.games.div_ceil(2));
    let progress = ProgressBar::new(2 * pairs)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} to go")?);
    let points = with_game!(start, game => play(game, pairs, options, &progress));
    progress.finish_and_clear();
    let (first, second) = (&options.first.name, &options.second.name);
    println!("{}: {first} scored {} against {second}", start.rules(), Score::of(&points?));
    Ok(())
}

fn play<G: Playable + Sync>(
    start: G,
    pairs: u64,
    options: &Options,
    progress: &ProgressBar,
) -> Result<Vec<f64>> {
    // An outside program does not hear Ctrl-C, so the match must live long enough to end it.
    let interruption = Arc::new(AtomicBool::new(false));
    if options.first.command.is_some() || options.second.command.is_some() {
        for &signal in signal_hook::consts::TERM_SIGNALS {
            // A second signal is obeyed at once.
            signal_hook::flag::register_conditional_default(signal, interruption.clone())?;
            signal_hook::flag::register(signal, interruption.clone())?;
        }
    }
    let interrupted = || interruption.load(Ordering::Relaxed);
    // Each thread keeps its own copy of an outside program for the whole match.
    let threads = rayon::current_num_threads();
    let programs: Vec<Mutex<[Option<ExternalEngine>; 2]>> =
        (0..threads).map(|_| Mutex::default()).collect();
    let play_one = |number| {
        let own = &programs[rayon::current_thread_index().unwrap_or(0)];
        let mut own = own.lock().map_err(|_| anyhow!("another game failed"))?;
        let limits = Limits { memory: options.memory.bytes() / threads, stop: &interrupted };
        let choose = |contestant: Contestant, position: &G, seed| {
            let player = [&options.first, &options.second][contestant as usize];
            let Some(command) = &player.command else {
                return position
                    .choice(player.bot, seed, &limits)
                    .ok_or_else(|| anyhow!("no choice in {position}"));
            };
            let program = match &mut own[contestant as usize] {
                Some(program) => program,
                unstarted => unstarted.insert(ExternalEngine::start(command)?),
            };
            program
                .choose(options.game, position, player.bot, seed, options.ms, interrupted)
                .map_err(|error| anyhow!("{}, asked about {position}: {error:#}", player.name))
        };
        let points = play_pair(start.rules(), (options.seed, number), OPENING_TURNS, choose);
        progress.inc(2);
        points.map_err(|abandoned| anyhow!("{abandoned}"))
    };
    let points = (0..pairs).into_par_iter().map(play_one).collect();
    ensure!(!interrupted(), "the match was interrupted");
    points
}
