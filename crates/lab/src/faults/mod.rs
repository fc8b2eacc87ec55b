//! Killing real servers, and blocking or crashing their database, while games go on; then counting
//! what was lost.

mod ledger;
mod players;
mod sleepers;
mod tab;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    process::Command,
    sync::{atomic::Ordering, mpsc::channel},
    thread::{scope, sleep},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sqlx::Connection;
use tokio::runtime::Runtime;

use crate::rig::{Database, PushService, Server};
use ledger::{Losses, Stored};
use tab::Shared;

const TABLES: u64 = 8;
/// The pairs at slow tables. Their numbers follow the others', and give them no second tabs.
const SLEEPERS: [u64; 8] = [8, 9, 12, 13, 16, 17, 20, 21];
/// Writes are blocked for longer than a server waits for a lock.
const BLOCKED_FOR: Duration = Duration::from_secs(5);
const KILLS_PER_CRASH: u32 = 5;
/// Only a run that has stalled takes this long to make progress.
const LONGEST_STALL: Duration = Duration::from_secs(60);
const ENTRIES: &str = "SELECT table_id, entry FROM entries ORDER BY table_id, version";

#[derive(clap::Args)]
pub struct Options {
    /// The thinnai program to run
    #[arg(long)]
    binary: PathBuf,
    /// How many times to kill a server
    #[arg(long, default_value_t = 50)]
    kills: u32,
    /// The runs to make: 1 server is on SQLite, and more are on PostgreSQL
    #[arg(long, value_delimiter = ',', default_value = "1,2", value_parser = clap::value_parser!(u8).range(1..=8))]
    servers: Vec<u8>,
}

struct FaultInjector<'a> {
    binary: &'a Path,
    shared: &'a Shared,
    push_service: &'a PushService,
    servers: Vec<Option<Server>>,
    database: Database,
    runtime: Runtime,
    crashes: u32,
    longest_wait: Duration,
    /// Commands that were acknowledged, but not stored, while writes were blocked.
    unstored: usize,
    /// Slow tables that no notification woke again after the last fault.
    unannounced: usize,
}

pub fn run(options: &Options) -> Result<()> {
    options.servers.iter().try_for_each(|&servers| run_with(options, servers.into()))
}

fn run_with(options: &Options, servers: usize) -> Result<()> {
    let shared = &Shared::new(servers);
    let (push_service, mut push_process, deliveries) = PushService::start()?;
    let push_service = &push_service;
    let mut injector = FaultInjector {
        push_service,
        unannounced: 0,
        binary: &options.binary,
        shared,
        servers: (0..servers).map(|_| None).collect(),
        database: Database::for_servers(servers)?,
        runtime: Runtime::new()?,
        crashes: 0,
        longest_wait: Duration::ZERO,
        unstored: 0,
    };
    scope(|scope| {
        let play = |number| scope.spawn(move || players::keep_playing(shared, number));
        let mut tables: Vec<_> = (0..TABLES).map(play).collect();
        let mut alarms = HashMap::new();
        for (place, pair) in SLEEPERS.into_iter().enumerate() {
            let (alarm, rung) = channel();
            alarms.insert(pair, alarm);
            let sleep =
                move || sleepers::keep_playing(shared, pair, place < 2, push_service, &rung);
            tables.push(scope.spawn(sleep));
        }
        scope.spawn(move || {
            deliveries.for_each(|(pair, delivery)| drop(alarms[&pair].send(delivery)));
        });
        let injected = injector.inject(options.kills);
        shared.over.store(true, Ordering::Relaxed);
        push_process.wait()?;
        let played = tables.into_iter().map(|table| table.join().expect("a player panicked"));
        played.collect::<Result<()>>().and(injected)
    })?;

    let FaultInjector { database, runtime, crashes, longest_wait, unstored, unannounced, .. } =
        &injector;
    let rows = runtime.block_on(async {
        anyhow::Ok(sqlx::query_as(ENTRIES).fetch_all(&mut database.connect().await?).await?)
    })?;
    let (ledger, stored) = (shared.ledger(), Stored::read(rows)?);
    let Losses { commands, moves, throws, repeated } = ledger.audit(&stored);
    let out_of_turn = stored.out_of_turn();
    println!("\nservers: {servers}, on {}", if servers > 1 { "PostgreSQL" } else { "SQLite" });
    println!("servers killed: {}\ndatabase crashes: {crashes}", options.kills);
    println!("{ledger}");
    println!("longest wait for every table to move again: {longest_wait:.1?}");
    println!("acknowledged but not stored while writes were blocked: {unstored}");
    println!("acknowledged commands lost: {commands}");
    println!("commands or turns applied twice: {repeated}");
    println!("games with a computer's move out of turn: {out_of_turn}");
    println!("moves seen, then lost or changed: {moves}");
    println!("throws seen, then lost or changed: {throws}");
    println!("slow games stopped by a turn that went unannounced: {unannounced}");
    ensure!(ledger.refused > 0 && ledger.beaten > 0, "no command was refused, or none raced");
    ensure!(
        unstored + unannounced + commands + repeated + out_of_turn + moves + throws == 0,
        "something was lost"
    );
    Ok(())
}

impl FaultInjector<'_> {
    fn inject(&mut self, kills: u32) -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        (0..self.servers.len()).try_for_each(|server| self.start(server))?;
        self.await_play()?;
        for kill in 1..=kills {
            sleep(Duration::from_millis(rng.random_range(0..600)));
            let victim = rng.random_range(0..self.servers.len());
            self.servers[victim] = None;
            self.shared.set_address(victim, None);
            if self.servers.len() > 1 {
                self.await_play()?;
            }
            self.start(victim)?;
            self.await_play()?;
            if let (0, Database::Postgres(postgres)) = (kill % KILLS_PER_CRASH, &mut self.database)
            {
                postgres.crash()?;
                sleep(Duration::from_millis(rng.random_range(0..2000)));
                postgres.resume()?;
                self.crashes += 1;
                self.await_play()?;
            }
        }
        self.block_writes()?;
        self.await_play()?;
        self.await_sleepers();
        Ok(())
    }

    /// Waits for two more turns at each slow table, since the first may have been announced already.
    fn await_sleepers(&mut self) {
        let (started, before) = (Instant::now(), self.shared.ledger().woken.len());
        self.unannounced = SLEEPERS.len();
        while self.unannounced > 0 && started.elapsed() < LONGEST_STALL {
            sleep(Duration::from_millis(100));
            let woken = &self.shared.ledger().woken[before..];
            let sleeps_on = |pair: &&u64| woken.iter().filter(|each| each == pair).count() < 2;
            self.unannounced = SLEEPERS.iter().filter(sleeps_on).count();
        }
    }

    fn start(&mut self, number: usize) -> Result<()> {
        let PushService { host, certificate, .. } = self.push_service;
        let mut command = Command::new(self.binary);
        command.env("SSL_CERT_FILE", certificate);
        let flags = format!("--log-level off --notify-after 0 --push-hosts {host}");
        let server = Server::spawn(command, &self.database.location(), &flags)?;
        self.shared.set_address(number, Some(&self.servers[number].insert(server).address));
        Ok(())
    }

    fn block_writes(&mut self) -> Result<()> {
        let lock = match self.database {
            Database::Sqlite(_) => "BEGIN IMMEDIATE",
            Database::Postgres(_) => "BEGIN; LOCK TABLE entries IN EXCLUSIVE MODE",
        };
        self.unstored = self.runtime.block_on(async {
            let mut blocker = self.database.connect().await?;
            sqlx::raw_sql(lock).execute(&mut blocker).await?;
            tokio::time::sleep(BLOCKED_FOR).await;
            let ledger = self.shared.ledger().clone();
            let stored = Stored::read(sqlx::query_as(ENTRIES).fetch_all(&mut blocker).await?)?;
            blocker.close().await?;
            anyhow::Ok(ledger.audit(&stored).commands)
        })?;
        Ok(())
    }

    /// Waits until every table has had another command acknowledged.
    fn await_play(&mut self) -> Result<()> {
        let (started, before) = (Instant::now(), self.shared.ledger().acknowledged.len());
        let has_played = |table| {
            self.shared.ledger().acknowledged[before..].iter().any(|ack| ack.player == table)
        };
        while !(0..TABLES).all(has_played) {
            ensure!(started.elapsed() < LONGEST_STALL, "a table did not resume");
            ensure!(!self.shared.over.load(Ordering::Relaxed), "a player gave up");
            sleep(Duration::from_millis(10));
        }
        self.longest_wait = self.longest_wait.max(started.elapsed());
        Ok(())
    }
}
