//! What an operator asks of the whole database. These read every row, so they have no time limit.

use serde::Serialize;
use thinnai_service::{Identity, Player, Profile, TableId};

use crate::db::{
    Database,
    pool::on_either,
    running::Row,
    statement::{Statement, bound, from_json, statement},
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

impl Database {
    async fn survey<T: Row>(&self, statement: Statement) -> sqlx::Result<Vec<T>> {
        on_either!(&self.readers, pool => bound!(sqlx::query_as, statement).fetch_all(pool).await)
    }

    pub(crate) async fn usage(&self, since: u64) -> sqlx::Result<Usage> {
        let sql = "SELECT count(*), count(finished_at),
            (SELECT count(DISTINCT coalesce(aliases.player, appearances.player))
                FROM appearances JOIN tables ON id = table_id
                    LEFT JOIN aliases ON alias = appearances.player
                WHERE seated AND updated_at >= $1),
            (SELECT count(*) FROM gatherings WHERE updated_at >= $1
                OR id IN (SELECT gathering FROM tables WHERE updated_at >= $1))
            FROM tables WHERE updated_at >= $1";
        let row = self.survey(statement!(sql, since)).await?.pop();
        let (games, finished, players, gatherings) = row.ok_or(sqlx::Error::RowNotFound)?;
        Ok(Usage { games, finished, players, gatherings })
    }

    /// Every player under each name in their profile or their games, and every gathering.
    pub(crate) async fn names(&self) -> sqlx::Result<Vec<Found>> {
        let mut players = self.survey(statement!(named!("name IS NOT NULL"))).await?;
        let profiles = self.survey(statement!("SELECT player, profile FROM profiles")).await?;
        players.extend(
            profiles
                .into_iter()
                .map(|(id, text)| (id, from_json(text).and_then(|it: Profile| it.name))),
        );
        let gatherings = self.survey(statement!("SELECT id, title FROM gatherings")).await?;
        let gatherings = gatherings.into_iter().map(found("gathering"));
        Ok(players.into_iter().map(found("player")).chain(gatherings).collect())
    }

    pub(crate) async fn seated_at(&self, table: &TableId) -> sqlx::Result<Vec<Found>> {
        let rows = self
            .survey(statement!(named!("table_id = $1 AND (seated OR name IS NOT NULL)"), table))
            .await?;
        Ok(rows.into_iter().map(found("player")).collect())
    }

    /// Returns the id that someone goes by now.
    pub(crate) async fn main_id(&self, id: &Player) -> sqlx::Result<Player> {
        let main = statement!("SELECT player FROM aliases WHERE alias = $1", id);
        Ok(self.ids(main).await?.pop().unwrap_or_else(|| id.clone()))
    }

    /// Returns the player who has this id, if anything is kept of them.
    pub(crate) async fn player_with(&self, id: &Player) -> sqlx::Result<Option<Identity>> {
        let player = self.main_id(id).await?;
        let is_known = "SELECT player FROM appearances WHERE player = $1
            UNION SELECT player FROM aliases WHERE player = $1
            UNION SELECT player FROM profiles WHERE player = $1
            UNION SELECT player FROM notebooks WHERE player = $1
            UNION SELECT player FROM gathering_players WHERE player = $1";
        if self.ids::<Player>(statement!(is_known, &player)).await?.is_empty() {
            return Ok(None);
        }
        let aliases =
            self.ids(statement!("SELECT alias FROM aliases WHERE player = $1", &player)).await?;
        Ok(Some(Identity { player, aliases }))
    }
}
