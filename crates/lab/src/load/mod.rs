//! Driving real servers with a crowd, on loopback, and holding them to their targets.

mod player;
mod reviews;
mod seed;
mod sitting;
mod tally;

use std::{collections::HashMap, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use thinnai_table::TableId;
use tokio::{
    task::JoinSet,
    time::{Instant, timeout},
};

use crate::rig::{Database, Server};
use player::Player;
use sitting::Sitting;
use tally::Tally;

const MOVE_TARGET: Duration = Duration::from_millis(50);
const MASTER_TARGET: Duration = Duration::from_secs(3);
const MEMORY_TARGET_MB: f64 = 400.0;
const MASTER_TABLES: u64 = 200;
const REVIEWS: usize = 20;
/// This many tables are opened in both a small database and a large one.
const SAMPLED: u64 = 40;
/// Each step of the search for the highest rate lasts this long.
const STEP: Duration = Duration::from_secs(8);
const MOST_STEPS: u32 = 20;
/// A part of the run that takes this much longer than it should has hung.
const LONGEST_STALL: Duration = Duration::from_secs(120);
const FLAGS: &str = "--trust-proxy 127.0.0.1 --log-level warn";

#[derive(clap::Args)]
pub struct Options {
    /// The thinnai program to run
    #[arg(long)]
    binary: PathBuf,
    /// One is on SQLite. More are on PostgreSQL, with each table's players on different ones
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    servers: u8,
    /// Each has two players
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(SAMPLED..=9000))]
    tables: u64,
    /// Moves a second, at all the tables together
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    rate: u32,
    /// The length of each of the two main parts
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
}

/// The figures, to be printed last.
#[derive(Default)]
struct Report {
    lines: Vec<String>,
    misses: usize,
}

impl Report {
    fn note(&mut self, line: String) {
        self.add("     ", line);
    }

    fn judge(&mut self, met: bool, line: String) {
        self.misses += usize::from(!met);
        self.add(if met { "met  " } else { "MISS " }, line);
    }

    fn add(&mut self, verdict: &str, line: String) {
        eprintln!("... {line}");
        self.lines.push(format!("{verdict}{line}"));
    }
}

struct Run<'a> {
    options: &'a Options,
    crowd: Vec<Sitting>,
    servers: Vec<Server>,
    report: &'a mut Report,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<()> {
    let files = 2 * options.tables + 1000;
    ensure!(rlimit::increase_nofile_limit(files)? >= files, "this needs `ulimit -n {files}`");
    let mut report = Report::default();
    let ran = measure(options, &mut report).await;
    println!("\n{}", report.lines.join("\n"));
    ran?;
    ensure!(report.misses == 0, "targets missed: {}", report.misses);
    Ok(())
}

async fn measure(options: &Options, report: &mut Report) -> Result<()> {
    let (small, _, few) = prepare(options, SAMPLED).await?;
    let (database, tables, many) = prepare(options, options.tables).await?;
    let mut times = [(); 2].map(|()| ColdStarts::default());
    // The two are measured by turns, so that a busy spell on the machine falls on both.
    for _ in 0..15 {
        times[0].add(options, &small, &tables).await?;
        times[1].add(options, &database, &tables).await?;
    }
    drop(small);
    for (what, tallies) in [
        ("start-up", times.each_ref().map(|it| &it.starts)),
        ("opening a table", times.each_ref().map(|it| &it.opens)),
    ] {
        let [before, after] = tallies.map(|tally| tally.percentile(50));
        // Such short times differ by this much from one run to the next.
        let met = after <= before * 5 / 4;
        report.judge(
            met,
            format!("{what}: {before:.1?} with {few} entries stored, {after:.1?} with {many}"),
        );
    }

    let start = |_| Server::start(&options.binary, &database.location(), FLAGS);
    let servers = (0..options.servers).map(start).collect::<Result<_>>()?;
    let mut run = Run { options, crowd: Vec::new(), servers, report };
    run.connect(tables).await?;
    run.steady().await?;
    run.with_searches().await?;
    run.saturate().await?;
    run.audit(&database).await
}

async fn prepare(options: &Options, games: u64) -> Result<(Database, Vec<TableId>, usize)> {
    let database = Database::for_servers(options.servers.into())?;
    drop(Server::start(&options.binary, &database.location(), FLAGS)?);
    let (tables, entries) = seed::fill(&database, games).await?;
    Ok((database, tables, entries))
}

/// The times to start, and to open a game of Pachisi that is not in the server's memory.
#[derive(Default)]
struct ColdStarts {
    starts: Tally,
    opens: Tally,
}

impl ColdStarts {
    async fn add(
        &mut self,
        options: &Options,
        database: &Database,
        tables: &[TableId],
    ) -> Result<()> {
        let began = Instant::now();
        let server = Server::start(&options.binary, &database.location(), FLAGS)?;
        self.starts.times.push(began.elapsed());
        for number in (1..SAMPLED).step_by(2) {
            let mut player = Player::connect(&server.address, 2 * number).await?;
            let began = Instant::now();
            player.open(&tables[number as usize]).await?;
            self.opens.times.push(began.elapsed());
        }
        Ok(())
    }
}

impl Run<'_> {
    fn addresses(&self) -> Vec<String> {
        self.servers.iter().map(|server| server.address.clone()).collect()
    }

    async fn connect(&mut self, tables: Vec<TableId>) -> Result<()> {
        let (addresses, began) = (self.addresses(), Instant::now());
        let sit = |(number, table)| Sitting::of_people(&addresses, number, table);
        let all = stream::iter((0..).zip(tables)).map(sit).buffer_unordered(32).try_collect();
        self.crowd =
            timeout(LONGEST_STALL, all).await.context("the players could not all connect")??;
        let (tables, taken) = (self.crowd.len(), began.elapsed());
        self.report.note(format!("{} players opened {tables} games in {taken:.1?}", 2 * tables));
        Ok(())
    }

    async fn play(&mut self, rate: u32, length: Duration) -> Result<Tally> {
        let start = Instant::now() + Duration::from_millis(200);
        let interval = Duration::from_secs(self.options.tables) / rate;
        let play = |mut sitting: Sitting| async move {
            (sitting.keep_time(start..start + length, interval).await, sitting)
        };
        let tasks: JoinSet<_> = self.crowd.drain(..).map(play).collect();
        let played =
            timeout(length + LONGEST_STALL, tasks.join_all()).await.context("a table stalled")?;
        let tallies: Vec<_>;
        (tallies, self.crowd) = played.into_iter().unzip();
        tallies.into_iter().sum()
    }

    fn cpu_seconds(&self) -> Result<f64> {
        self.servers.iter().map(Server::cpu_seconds).sum()
    }

    fn judge_memory(&mut self, when: &str) -> Result<()> {
        let peaks = self.servers.iter().map(Server::peak_memory).collect::<Result<Vec<_>>>()?;
        let peak = peaks.into_iter().fold(0.0, f64::max);
        self.report.judge(
            peak <= MEMORY_TARGET_MB,
            format!("a server's peak memory {when}: {peak:.0} MB"),
        );
        Ok(())
    }

    async fn steady(&mut self) -> Result<()> {
        let Options { rate, seconds, .. } = *self.options;
        let used_before = self.cpu_seconds()?;
        let moves = self.play(rate, Duration::from_secs(seconds)).await?;
        let cores = (self.cpu_seconds()? - used_before) / seconds as f64;
        let line = format!("{rate} moves a second, on {cores:.2} of a core: {moves}");
        self.report.judge(moves.meets(MOVE_TARGET), line);
        self.judge_memory("so far")
    }

    async fn with_searches(&mut self) -> Result<()> {
        let Options { rate, seconds, tables, .. } = *self.options;
        let (addresses, length) = (self.addresses(), Duration::from_secs(seconds));
        let address = |number: u64| addresses[(number / 4) as usize % addresses.len()].clone();
        let mut sittings = Vec::new();
        for number in tables..tables + MASTER_TABLES {
            sittings.push(Sitting::against_master(&address(number), number).await?);
        }

        let start = Instant::now();
        let games: JoinSet<_> = (sittings.into_iter())
            .map(|mut sitting| async move { sitting.play_master(start..start + length).await })
            .collect();
        let reviews: JoinSet<_> = (tables + MASTER_TABLES..)
            .take(REVIEWS)
            .map(|number| reviews::keep_asking(address(number), number, start + length))
            .collect();
        let moves = self.play(rate, length).await?;
        let both = async { (games.join_all().await, reviews.join_all().await) };
        let (choices, reviews) =
            timeout(LONGEST_STALL, both).await.context("master never moved")?;
        let [choices, reviews]: [Result<Tally>; 2] =
            [choices, reviews].map(|all| all.into_iter().sum());
        let (choices, reviews) = (choices?, reviews?);

        self.report.note(format!(
            "with {MASTER_TABLES} tables against master and {REVIEWS} reviews at once"
        ));
        self.report.judge(moves.meets(MOVE_TARGET), format!("  people's moves: {moves}"));
        self.report.judge(choices.meets(MASTER_TARGET), format!("  master's choices: {choices}"));
        self.report.note(format!("  reviews: {reviews}"));
        self.judge_memory("so far")
    }

    async fn saturate(&mut self) -> Result<()> {
        let usual = self.options.rate;
        let mut rate = usual;
        for _ in 0..MOST_STEPS {
            rate += usual;
            let moves = self.play(rate, STEP).await?;
            self.report.note(format!("{rate} moves a second: {moves}"));
            if moves.refused + moves.unsent > 0 {
                break;
            }
        }
        let flood = self.play(2 * rate, STEP).await?;
        let clean = flood.refused > 0 && !flood.times.is_empty();
        self.report
            .judge(clean, format!("{} moves a second, to be refused cleanly: {flood}", 2 * rate));
        let after = self.play(usual, 2 * STEP).await?;
        self.report.judge(
            after.meets(MOVE_TARGET),
            format!("{usual} moves a second, straight after: {after}"),
        );
        self.judge_memory("in the whole run")
    }

    async fn audit(&mut self, database: &Database) -> Result<()> {
        let query = sqlx::query_as("SELECT table_id, count(*) FROM entries GROUP BY table_id");
        let stored: HashMap<String, i64> =
            query.fetch_all(&mut database.connect().await?).await?.into_iter().collect();
        let differs = |it: &&Sitting| stored.get(it.table.as_str()) != Some(&it.version().into());
        let wrong = self.crowd.iter().filter(differs).count();
        let line = format!("no connection was dropped; tables stored otherwise than seen: {wrong}");
        self.report.judge(wrong == 0, line);
        Ok(())
    }
}
