//! What an operator asks of the whole database. These read every row, so they have no time limit.

use serde::Serialize;
use thinnai_service::{Profile, TableId};

use crate::db::{
    Database, Queried,
    statement::{from_json, statement},
};

/// How much has happened since some time.
#[derive(Serialize)]
pub struct Usage {
    /// The games in which anything happened, and how many of those are over.
    pub games: i64,
    pub finished: i64,
    /// The people who sat in those games.
    pub players: i64,
    pub gatherings: i64,
}

/// A player or a gathering, by a name that it has gone by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    pub kind: &'static str,
    pub id: String,
    pub name: String,
}

/// Selects players' ids and names from their games.
macro_rules! named {
    ($condition:literal) => {
        concat!(
            "SELECT DISTINCT coalesce(aliases.player, appearances.player), name FROM appearances
                LEFT JOIN aliases ON alias = appearances.player WHERE ",
            $condition
        )
    };
}

fn found(kind: &'static str) -> impl Fn((String, Option<String>)) -> Found {
    move |(id, name)| Found { kind, id, name: name.unwrap_or_default() }
}

pub(crate) async fn usage(db: &Database, since: u64) -> Queried<Usage> {
    let sql = "SELECT count(*), count(finished_at),
        (SELECT count(DISTINCT coalesce(aliases.player, appearances.player))
            FROM appearances JOIN tables ON id = table_id
                LEFT JOIN aliases ON alias = appearances.player
            WHERE seated AND updated_at >= $1),
        (SELECT count(*) FROM gatherings WHERE updated_at >= $1
            OR id IN (SELECT gathering FROM tables WHERE updated_at >= $1))
        FROM tables WHERE updated_at >= $1";
    let row = db.scan(statement!(sql, since)).await?.pop();
    let (games, finished, players, gatherings) = row.ok_or(sqlx::Error::RowNotFound)?;
    Ok(Usage { games, finished, players, gatherings })
}

/// Every player under each name in their profile or their games, and every gathering.
pub(crate) async fn names(db: &Database) -> Queried<Vec<Found>> {
    let mut players = db.scan(statement!(named!("name IS NOT NULL"))).await?;
    let profiles = db.scan(statement!("SELECT player, profile FROM profiles")).await?;
    players.extend(
        profiles
            .into_iter()
            .map(|(id, text)| (id, from_json(text).and_then(|it: Profile| it.name))),
    );
    let gatherings = db.scan(statement!("SELECT id, title FROM gatherings")).await?;
    let gatherings = gatherings.into_iter().map(found("gathering"));
    Ok(players.into_iter().map(found("player")).chain(gatherings).collect())
}

pub(crate) async fn seated_at(db: &Database, table: &TableId) -> Queried<Vec<Found>> {
    let rows = db
        .scan(statement!(named!("table_id = $1 AND (seated OR name IS NOT NULL)"), table))
        .await?;
    Ok(rows.into_iter().map(found("player")).collect())
}
