//! `thinnai match`: two players over many paired games, on all cores.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use thinnai_ai::{
    Limits, Playable,
    duel::{Contestant, Match, Played, Score},
};
use thinnai_games::{GameKind, Position, record::Record, with_game};

use crate::{
    interruption::Interruption,
    player::{self, ExternalEngine, Player},
    search::Memory,
};

const RECORD_PREFIX: &str = "game-";

#[derive(clap::Args)]
#[command(after_help = player::HELP)]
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
    /// Save each game's record in this folder, which must hold no earlier match
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    memory: Memory,
}

impl Options {
    fn player(&self, contestant: Contestant) -> &Player {
        [&self.first, &self.second][contestant as usize]
    }

    fn pairs(&self) -> u64 {
        self.games.div_ceil(2).into()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let start = Position::new(options.game, Some(&options.rules), None)?;
    if let Some(folder) = &options.records {
        prepare(folder).with_context(|| format!("cannot save records in {}", folder.display()))?;
    }
    let progress = ProgressBar::new(2 * options.pairs())
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} to go")?);
    let played = with_game!(start, game => play(game, options, &progress));
    progress.finish_and_clear();

    let (score, pairs) = played?;
    let (first, second, rules) = (&options.first.name, &options.second.name, start.rules());
    if options.json {
        let [wins, draws, losses] = [1.0, 0.5, 0.0]
            .map(|worth| pairs.as_flattened().iter().filter(|&&it| it == worth).count());
        let result = json!({
            "game": options.game, "rules": rules, "first": first, "second": second,
            "seed": options.seed, "games": score.games, "wins": wins, "draws": draws,
            "losses": losses, "score": score.share, "interval": score.interval,
            "openings": score.openings,
        });
        writeln!(io::stdout(), "{result}")?;
    } else {
        let variety = score.variety();
        writeln!(io::stdout(), "{rules}: {first} scored {score} against {second}{variety}")?;
    }
    Ok(())
}

fn prepare(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        ensure!(!name.starts_with(RECORD_PREFIX), "it holds {name} already. Name another folder.");
    }
    Ok(())
}

/// Returns the first player's score, and their points from each game.
fn play<G: Playable + Into<Position>>(
    game: G,
    options: &Options,
    progress: &ProgressBar,
) -> Result<(Score, Vec<[f64; 2]>)> {
    // An outside program does not hear Ctrl-C, so the match must live long enough to end it.
    let interruption = Interruption::default();
    if options.first.is_outside() || options.second.is_outside() {
        interruption.catch()?;
    }
    let interrupted = || interruption.has_come();
    // Each thread keeps its own copy of an outside program for the whole match.
    let threads = rayon::current_num_threads();
    let programs: Vec<Mutex<[Option<ExternalEngine>; 2]>> =
        (0..threads).map(|_| Mutex::default()).collect();
    let duel = Match::new(game.rules(), options.seed);
    let play_one = |pair| {
        let own = &programs[rayon::current_thread_index().unwrap_or(0)];
        let mut own = own.lock().map_err(|_| anyhow!("another game failed"))?;
        let limits = Limits::new(options.memory.bytes() / threads, &interrupted);
        let choose = |contestant: Contestant, position: &G, seed| {
            let (player, program) = (options.player(contestant), &mut own[contestant as usize]);
            player.choose(program, position, (seed, options.ms), &limits)
        };
        let games = duel.play(pair, choose).map_err(|abandoned| anyhow!("{abandoned}"))?;
        if let Some(folder) = &options.records {
            for (number, played) in (2 * pair + 1..).zip(&games) {
                // The numbers are padded, so that the files sort in order.
                let width = (2 * options.pairs()).to_string().len();
                let file = folder.join(format!("{RECORD_PREFIX}{number:0width$}.txt"));
                fs::write(&file, record(game.into(), played, options)?.to_string())
                    .with_context(|| format!("cannot write {}", file.display()))?;
            }
        }
        progress.inc(2);
        Ok(games.map(|played| played.points()))
    };
    let points: Result<Vec<_>> = (0..options.pairs()).into_par_iter().map(play_one).collect();
    ensure!(!interrupted(), "the match was interrupted");
    let points = points?;
    let pairs: Vec<_> = points.iter().map(|[one, other]| one + other).collect();
    Ok((duel.score(&pairs), points))
}

fn record<G: Playable>(start: Position, played: &Played<G>, options: &Options) -> Result<Record> {
    let mut record = Record::of(start, played.actions.iter().map(ToString::to_string).collect())?;
    let named = |seat| (seat, options.player(played.holder(seat)).name_in_record());
    record.names = start.seats().into_iter().map(named).collect();
    record.note_random_opening(played.opening);
    Ok(record)
}
