//! The players of one table, who play on a fixed schedule, and play again when a game ends.

use std::{ops::Range, time::Duration};

use anyhow::{Context, Result};
use futures_util::future::select_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thinnai_table::TableId;
use tokio::time::{Instant, sleep_until};

use super::{player::Player, seed::sensible, tally::Tally};

/// How long someone who is playing the computer takes over each throw or move.
const THINKING: Duration = Duration::from_secs(2);

pub struct Sitting {
    pub table: TableId,
    players: Vec<Player>,
    rng: ChaCha8Rng,
}

impl Sitting {
    /// Seats two people. With several servers, they are on different ones.
    pub async fn of_people(addresses: &[String], number: u64, table: TableId) -> Result<Self> {
        let mut players = Vec::new();
        for device in [2 * number, 2 * number + 1] {
            let mut player =
                Player::connect(&addresses[device as usize % addresses.len()], device).await?;
            player.open(&table).await?;
            players.push(player);
        }
        Self::begin(table, players, number).await
    }

    /// Half of these games are of Pachisi, a quarter of standard Pallanguzhi and a quarter of
    /// traditional.
    pub async fn against_master(address: &str, number: u64) -> Result<Self> {
        let (person, master) =
            (json!({"kind": "person"}), json!({"kind": "computer", "bot": "master"}));
        let setup = match number % 4 {
            0 | 1 => {
                json!({"game": "pachisi", "seats": {"Y": person, "R": master, "B": master, "G": master}})
            }
            kind => {
                let rules = if kind == 2 { "standard" } else { "traditional" };
                json!({"game": "pallanguzhi", "rules": rules, "seats": {"S": person, "N": master}})
            }
        };
        let mut player = Player::connect(address, 2 * number).await?;
        let created = player.insist(json!({"type": "create", "setup": setup})).await?;
        let table = created.table.context("no table")?;
        player.open(&table).await?;
        Self::begin(table, vec![player], number).await
    }

    async fn begin(table: TableId, players: Vec<Player>, number: u64) -> Result<Self> {
        let mut sitting = Self { table, players, rng: ChaCha8Rng::seed_from_u64(number) };
        sitting.await_turn(&mut Tally::default()).await?;
        Ok(sitting)
    }

    pub fn version(&self) -> u32 {
        self.players.iter().map(|player| player.view.version).max().unwrap_or(0)
    }

    /// Moves once in each `interval`. A move is timed from when it was due, however late it went
    /// out, until the other player has it.
    pub async fn keep_time(&mut self, span: Range<Instant>, interval: Duration) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut due = span.start + interval.mul_f64(self.rng.random());
        while due < span.end {
            self.listen_until(due).await?;
            if due + interval < Instant::now() && Instant::now() > span.end {
                tally.unsent += 1;
            } else {
                let mover = self.await_turn(&mut Tally::default()).await?;
                match self.make_move(mover).await? {
                    true => tally.times.push(due.elapsed()),
                    false => tally.refused += 1,
                }
                self.await_turn(&mut Tally::default()).await?;
            }
            due += interval;
        }
        self.listen_until(span.end).await?;
        Ok(tally)
    }

    /// Times each of the computer's choices.
    pub async fn play_master(&mut self, span: Range<Instant>) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut due = span.start + THINKING.mul_f64(self.rng.random());
        while due < span.end {
            self.listen_until(due).await?;
            let chosen = self.choose(0);
            let request = self.players[0].command(&self.table, chosen);
            let made = self.players[0].insist(request).await?.version.context("no version")?;
            self.players[0].await_version(made).await?;
            self.await_turn_since(due, &mut tally).await?;
            due = Instant::now() + THINKING;
        }
        Ok(tally)
    }

    fn choose(&mut self, mover: usize) -> Value {
        let game = &self.players[mover].view.game;
        match game.turn.as_ref().is_some_and(|turn| turn.chance) {
            true => json!({"type": "throw"}),
            false => json!({"type": "play", "action": sensible(&game.legal, &mut self.rng)}),
        }
    }

    /// Returns false if the server was too busy.
    async fn make_move(&mut self, mover: usize) -> Result<bool> {
        let chosen = self.choose(mover);
        let request = self.players[mover].command(&self.table, chosen);
        let Some(done) = self.players[mover].ask(request).await? else { return Ok(false) };
        self.players[1 - mover].await_version(done.version.context("no version")?).await?;
        Ok(true)
    }

    async fn await_turn(&mut self, choices: &mut Tally) -> Result<usize> {
        self.await_turn_since(Instant::now(), choices).await
    }

    /// Sees to rematches and salts, until every player has the same version and one can act.
    async fn await_turn_since(&mut self, mut since: Instant, choices: &mut Tally) -> Result<usize> {
        loop {
            let version = self.version();
            for player in &mut self.players {
                player.await_version(version).await?;
            }
            let find = |test: fn(&Player) -> bool| self.players.iter().position(test);
            let view = &self.players[0].view;
            let (who, command) = if self.version() > version {
                continue;
            } else if let Some(mover) = find(|player| player.view.can_act) {
                return Ok(mover);
            } else if let Some(rematch) = &view.rematch {
                self.table = rematch.table.clone();
                for player in &mut self.players {
                    player.open(&self.table).await?;
                }
                continue;
            } else if view.result.is_some() {
                (0, json!({"type": "rematch"}))
            } else if let Some(unsalted) = find(|player| player.view.wants_salt()) {
                (
                    unsalted,
                    json!({"type": "salt", "salt": format!("{:064x}", self.rng.random::<u64>())}),
                )
            } else {
                let choosing = view.computer_is_choosing();
                self.players[0].await_version(version + 1).await?;
                choices.times.extend(choosing.then(|| since.elapsed()));
                since = Instant::now();
                continue;
            };
            let player = &mut self.players[who];
            let done = player.insist(player.command(&self.table, command)).await?;
            player.await_version(done.version.context("no version")?).await?;
            since = Instant::now();
        }
    }

    /// Keeps reading while it waits, because a socket answers the server's pings only when read.
    async fn listen_until(&mut self, time: Instant) -> Result<()> {
        while Instant::now() < time {
            let heard = select_all(self.players.iter_mut().map(|player| Box::pin(player.hear())));
            tokio::select! {
                () = sleep_until(time) => break,
                (heard, ..) = heard => drop(heard?),
            }
        }
        Ok(())
    }
}
