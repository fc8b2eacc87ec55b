//! Filling a database with games that are part of the way through, as a server's would be.

use anyhow::{Context, Result, bail};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection};
use thinnai_games::{GameKind, Position, Turn};
use thinnai_table::{
    Decision, Due, Entry, Pass, Player, Presence, Secret, Sender, Setup, Table, TableId,
};

use crate::rig::{Database, secret};

/// A game of Pallanguzhi, or of Pachisi, is played for up to this many actions before it is stored.
/// A usual game of Pachisi has 1,270.
const FURTHEST: [usize; 2] = [12, 1000];
const ROWS_AT_ONCE: usize = 2000;

/// Even tables are of Pallanguzhi, and odd ones of partnership Pachisi, with a side to each device.
pub struct SeededGame {
    pub number: u64,
    pub id: TableId,
    log: Vec<String>,
    table: Table,
}

fn sender(device: u64, id: impl ToString) -> Sender {
    Sender { player: Player::holding(&secret(device)), id: id.to_string() }
}

impl SeededGame {
    pub fn generate(number: u64) -> Result<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        let (host, guest, pachisi) = (2 * number, 2 * number + 1, number % 2 == 1);
        let [person, open] = ["person", "open"].map(|kind| json!({"kind": kind}));
        let (game, seats, guests) = match pachisi {
            true => {
                (GameKind::Pachisi, json!({"Y": person, "B": person, "R": open, "G": open}), "RG")
            }
            false => (GameKind::Pallanguzhi, json!({"S": person, "N": open}), "N"),
        };
        let setup: Setup = serde_json::from_value(json!({"game": game, "seats": seats}))?;
        let (creator, secrets) = (sender(host, "new"), [(); 2].map(|()| Secret::new(rng.random())));
        let (id, first) = (TableId::created_by(&creator), setup.into_entry(creator, secrets, 0)?);
        let log = vec![serde_json::to_string(&first)?];
        let mut seeded = Self { number, id, log, table: Table::replay([first])? };

        let key = seeded.table.key(Pass::Invitation);
        for seat in guests.chars() {
            seeded.command(guest, json!({"type": "sit", "seat": seat, "key": key}))?;
        }
        for device in [host, guest].into_iter().filter(|_| pachisi) {
            seeded.command(device, json!({"type": "salt", "salt": format!("{device:064x}")}))?;
        }
        let mut position = Position::new(game, None, None)?;
        for _ in 0..rng.random_range(0..FURTHEST[usize::from(pachisi)]) {
            let Some(seat) = position.turn().seat() else { break };
            let mover = if guests.contains(&seat.to_string()) { guest } else { host };
            if let Some(Due::Action(pass)) = seeded.table.due() {
                seeded.append(Entry::automatic(pass, 0))?;
            } else if matches!(position.turn(), Turn::Chance(_)) {
                seeded.command(mover, json!({"type": "throw"}))?;
            } else {
                let action = sensible(&position.legal(), &mut rng).to_owned();
                seeded.command(mover, json!({"type": "play", "action": action}))?;
            }
            let made: Value = serde_json::from_str(seeded.log.last().context("no entry")?)?;
            position.advance(made["action"].as_str().context("no action")?)?;
        }
        Ok(seeded)
    }

    fn command(&mut self, device: u64, command: Value) -> Result<()> {
        let (version, command) = (self.table.version(), serde_json::from_value(command)?);
        // The id is as long as those that the page makes.
        let sender = sender(device, format!("{version:026}"));
        match self.table.decide(sender, version, &command, &Presence::new(0, 0), 0)? {
            Decision::Append(entry) => self.append(*entry),
            Decision::Repeated(_) => bail!("an id was used twice"),
        }
    }

    fn append(&mut self, entry: Entry) -> Result<()> {
        self.log.push(serde_json::to_string(&entry)?);
        Ok(self.table.apply(entry)?)
    }
}

/// Picks any action but a pass if it can, since people seldom decline to move.
pub fn sensible<'a>(legal: &'a [String], rng: &mut ChaCha8Rng) -> &'a str {
    let moves: Vec<_> = legal.iter().filter(|action| *action != "pass").collect();
    moves.choose(rng).map_or("pass", |action| action)
}

/// Stores this many games in a database that a server has prepared. Returns their ids, and the
/// number of entries.
pub async fn fill(database: &Database, games: u64) -> Result<(Vec<TableId>, usize)> {
    let games: Vec<_> =
        (0..games).into_par_iter().map(SeededGame::generate).collect::<Result<_>>()?;
    // Rows are inserted version by version, so that each game is as scattered on the disk as if
    // all had been played at once.
    let longest = games.iter().map(|game| game.log.len()).max().unwrap_or(0);
    let entries = (1..=longest).flat_map(|version| {
        let row = move |SeededGame { id, log, .. }: &SeededGame| {
            Some(format!("('{id}', {version}, '{}')", log.get(version - 1)?))
        };
        games.iter().filter_map(row)
    });
    let tables = games.iter().map(|SeededGame { id, table, .. }| {
        let ended = table.outcome().map_or("NULL", |_| "0");
        format!("('{id}', {}, 0, {ended}, TRUE)", table.version())
    });
    let members = games.iter().flat_map(|SeededGame { number, id, .. }| {
        [0, 1].map(|side| format!("('{}', '{id}')", sender(2 * number + side, "").player.as_str()))
    });

    let mut connection = database.connect().await?;
    let mut transaction = connection.begin().await?;
    let relations: [(_, Box<dyn Iterator<Item = String>>); 3] = [
        ("entries", Box::new(entries)),
        ("tables (id, version, updated_at, finished_at, unhelped)", Box::new(tables)),
        ("members (device, table_id)", Box::new(members)),
    ];
    for (relation, mut rows) in relations {
        loop {
            let some: Vec<_> = rows.by_ref().take(ROWS_AT_ONCE).collect();
            if some.is_empty() {
                break;
            }
            let insert = format!("INSERT INTO {relation} VALUES {}", some.join(","));
            sqlx::raw_sql(AssertSqlSafe(insert)).execute(&mut *transaction).await?;
        }
    }
    transaction.commit().await?;
    if matches!(database, Database::Postgres(_)) {
        // A database that had grown at the players' pace would have done these along the way.
        for sql in ["VACUUM ANALYZE", "CHECKPOINT"] {
            sqlx::raw_sql(sql).execute(&mut connection).await?;
        }
    }
    connection.close().await?;
    let stored = games.iter().map(|game| game.log.len()).sum();
    Ok((games.into_iter().map(|game| game.id).collect(), stored))
}
