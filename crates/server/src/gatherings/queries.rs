//! Finding gatherings, their tables, and those that are due.

use thinnai_gathering::{Gathering, Tables};
use thinnai_service::{GatheringId, Identity, ListedGathering, Owner, Player, TableId};

use crate::db::{
    Database,
    statement::{from_json, own_ids, statement},
};

/// A round has at most 250 boards, and as many again are left for members' other games.
const MOST_IN_PROGRESS: u32 = 500;
const MOST_LISTED: u32 = 100;

fn readable(rows: Vec<(String, Option<String>)>) -> Tables {
    rows.into_iter().filter_map(|(id, text)| Some((id.into(), from_json(text)?))).collect()
}

impl Database {
    /// The gatherings that a player is in, the latest active first.
    pub(crate) async fn gatherings(&self, player: &Player) -> sqlx::Result<Vec<ListedGathering>> {
        let sql = concat!(
            "SELECT id, title FROM gatherings WHERE id IN
                (SELECT gathering FROM gathering_players WHERE is_member AND player IN ",
            own_ids!(),
            ") ORDER BY updated_at DESC, id LIMIT $2"
        );
        let listed = |(id, title): (String, _)| ListedGathering { gathering: id.into(), title };
        Ok(self.rows(statement!(sql, player, MOST_LISTED)).await?.into_iter().map(listed).collect())
    }

    pub(crate) async fn gatherings_naming(
        &self,
        player: &Player,
    ) -> sqlx::Result<Vec<GatheringId>> {
        let sql = concat!("SELECT gathering FROM gathering_players WHERE player IN ", own_ids!());
        self.ids(statement!(sql, player)).await
    }

    /// Returns each player whom a member of a gathering has been joined to, with those members' ids.
    pub(crate) async fn joined_members(&self, id: &GatheringId) -> sqlx::Result<Vec<Identity>> {
        let sql = "SELECT aliases.player, alias FROM gathering_players
            JOIN aliases ON alias = gathering_players.player
            WHERE gathering = $1 AND is_member ORDER BY aliases.player";
        let rows: Vec<(String, String)> = self.rows(statement!(sql, id)).await?;
        let identity = |rows: &[(String, String)]| Identity {
            player: rows[0].0.clone().into(),
            aliases: rows.iter().map(|(_, alias)| alias.clone().into()).collect(),
        };
        Ok(rows.chunk_by(|one, other| one.0 == other.0).map(identity).collect())
    }

    pub(crate) async fn owned_tables(&self, id: &GatheringId) -> sqlx::Result<Vec<TableId>> {
        let owner = String::from(Owner::Gathering(id.clone()));
        self.ids(statement!("SELECT table_id FROM members WHERE device = $1", owner)).await
    }

    pub(crate) async fn tables_in_progress(&self, id: &GatheringId) -> sqlx::Result<Tables> {
        let sql = "SELECT id, summary FROM tables WHERE gathering = $1 AND finished_at IS NULL
            ORDER BY updated_at DESC LIMIT $2";
        self.rows(statement!(sql, id, MOST_IN_PROGRESS)).await.map(readable)
    }

    pub(crate) async fn summaries_of(&self, ids: &[&TableId]) -> sqlx::Result<Tables> {
        let mut tables = Tables::new();
        for some in ids.chunks(Self::VERSIONS_AT_ONCE) {
            tables.extend(readable(self.rows_of("SELECT id, summary FROM tables", some).await?));
        }
        Ok(tables)
    }

    /// The finished tables that are due because their gathering may not have their results yet.
    pub(crate) async fn unreported(&self, id: &GatheringId) -> sqlx::Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables
            WHERE due_at >= 0 AND finished_at IS NOT NULL AND gathering = $1 ORDER BY id";
        self.ids(statement!(sql, id)).await
    }

    /// Returns the gatherings that came due before a time, or one of whose games ended before it.
    pub(crate) async fn due_gatherings(&self, before: u64) -> sqlx::Result<Vec<GatheringId>> {
        let sql = "SELECT id FROM gatherings WHERE due_at < $1 UNION
            SELECT gathering FROM tables WHERE due_at < $1 AND finished_at IS NOT NULL";
        let rows: Vec<(Option<String>,)> = self.rows(statement!(sql, before)).await?;
        Ok(rows.into_iter().filter_map(|(id,)| Some(id?.into())).collect())
    }

    /// Notes that a gathering has done its due work, and has the results of the `reported` tables.
    pub(crate) async fn settle(
        &self,
        gathering: &Gathering,
        reported: &[TableId],
    ) -> sqlx::Result<()> {
        let rest = |id: &TableId| statement!("UPDATE tables SET due_at = NULL WHERE id = $1", id);
        let mut statements: Vec<_> = reported.iter().map(rest).collect();
        let sql = "UPDATE gatherings SET due_at = $3 WHERE id = $1 AND version = $2";
        statements.push(statement!(sql, gathering.id(), gathering.version(), gathering.due_at()));
        self.change(statements).await
    }

    /// Stops a gathering that cannot be read from coming due.
    pub(crate) async fn rest_gathering(&self, id: &GatheringId) -> sqlx::Result<()> {
        let all = [
            "UPDATE tables SET due_at = NULL WHERE gathering = $1 AND finished_at IS NOT NULL",
            "UPDATE gatherings SET due_at = NULL WHERE id = $1",
        ];
        self.change(all.map(|sql| statement!(sql, id)).into()).await
    }
}
