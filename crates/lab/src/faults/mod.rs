//! Killing the real server, and blocking its writes, while games go on; then counting what was lost.

mod ledger;
mod players;

use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::atomic::Ordering,
    thread::{scope, sleep},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tokio::runtime::Runtime;

use ledger::{Losses, Stored};
use players::Stage;

const TABLES: u64 = 8;
/// Longer than the server waits for a lock.
const BLOCKED_FOR: Duration = Duration::from_secs(8);
/// Only a run that has stalled takes this long to make progress.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Options {
    /// The thinnai program to run
    #[arg(long)]
    binary: PathBuf,
    /// How many times to kill it
    #[arg(long, default_value_t = 50)]
    kills: u32,
}

/// Dropping it sends SIGKILL.
struct Server(Child);

impl Server {
    fn start(binary: &Path, database: &Path, stage: &Stage) -> Result<Self> {
        let mut command = Command::new(binary);
        command.args(["serve", "--listen", "127.0.0.1:0", "--database"]).arg(database);
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Self(spawned.with_context(|| format!("cannot run {}", binary.display()))?);
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        stage.set_address(Some(line.split('/').nth(2).context("the server did not start")?));
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A connection to the server's database, made behind its back.
struct Database(Runtime, SqliteConnection);

impl Database {
    fn open(path: &Path) -> Result<Self> {
        let runtime = Runtime::new()?;
        let options = SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE);
        let connection = runtime.block_on(SqliteConnection::connect_with(&options))?;
        Ok(Self(runtime, connection))
    }

    fn lock(&mut self) -> Result<()> {
        Ok(self.0.block_on(sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut self.1)).map(drop)?)
    }

    /// Reads every entry, and closes the connection with any lock that it holds.
    fn into_stored(mut self) -> Result<Stored> {
        let query =
            sqlx::query_as("SELECT table_id, entry FROM entries ORDER BY table_id, version");
        let rows = self.0.block_on(query.fetch_all(&mut self.1))?;
        self.0.block_on(self.1.close())?;
        Stored::read(rows)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let database = folder.path().join("games.db");
    let stage = Stage::default();
    let blocked = scope(|scope| {
        let stage = &stage;
        let play = |number| scope.spawn(move || players::keep_playing(stage, number));
        let tables: Vec<_> = (0..TABLES).map(play).collect();
        let blocked = torment(options, &database, stage);
        stage.over.store(true, Ordering::Relaxed);
        let played = tables.into_iter().map(|table| table.join().expect("a player panicked"));
        played.collect::<Result<()>>().and(blocked)
    })?;

    let ledger = stage.ledger();
    let Losses { commands, moves, throws, repeated } =
        ledger.audit(&Database::open(&database)?.into_stored()?);
    let (refused, unstored) = blocked;
    println!("kills: {}", options.kills);
    println!("{ledger}");
    println!("commands refused while writes were blocked: {refused}");
    println!("acknowledged but not stored while blocked: {unstored}");
    println!("acknowledged commands lost: {commands}");
    println!("commands applied twice: {repeated}");
    println!("moves seen, then lost or changed: {moves}");
    println!("throws seen, then lost or changed: {throws}");
    ensure!(refused > 0, "no command was refused while writes were blocked");
    ensure!(unstored + commands + repeated + moves + throws == 0, "something was lost");
    Ok(())
}

/// Returns how many commands were refused while writes were blocked, and how many were by then
/// acknowledged but not stored.
fn torment(options: &Options, database: &Path, stage: &Stage) -> Result<(usize, usize)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..options.kills {
        let server = Server::start(&options.binary, database, stage)?;
        await_play(stage)?;
        sleep(Duration::from_millis(rng.random_range(0..600)));
        drop(server);
        stage.set_address(None);
    }

    let _server = Server::start(&options.binary, database, stage)?;
    await_play(stage)?;
    let mut blocker = Database::open(database)?;
    blocker.lock()?;
    let refused_before = stage.ledger().refused;
    sleep(BLOCKED_FOR);
    let ledger = stage.ledger().clone();
    let unstored = ledger.audit(&blocker.into_stored()?).commands;
    await_play(stage)?;
    Ok((ledger.refused - refused_before, unstored))
}

/// Waits until every table has had another command acknowledged.
fn await_play(stage: &Stage) -> Result<()> {
    let (started, before) = (Instant::now(), stage.ledger().acknowledged.len());
    let has_played =
        |table| stage.ledger().acknowledged[before..].iter().any(|ack| ack.player == table);
    while !(0..TABLES).all(has_played) {
        ensure!(started.elapsed() < PATIENCE, "a table did not resume");
        sleep(Duration::from_millis(10));
    }
    Ok(())
}
