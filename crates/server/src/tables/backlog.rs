//! The work that background tasks find in the database: games to index, and tables that are due.

use thinnai_service::{Table, TableId, Version};

use super::index::{appearances, calls};
use crate::db::{
    Database,
    statement::{Statement, statement, to_json},
};

fn dequeue(id: &TableId) -> Statement {
    statement!("DELETE FROM reindexing WHERE table_id = $1", id)
}

impl Database {
    /// Returns a game from the queue of those that an earlier release stored.
    pub(crate) async fn next_to_reindex(&self) -> sqlx::Result<Option<TableId>> {
        let row = self.row(statement!("SELECT table_id FROM reindexing LIMIT 1")).await?;
        Ok(row.map(|(id,): (String,)| id.into()))
    }

    /// Gives a game its rows and takes it off that queue. Says whether it was still at its version.
    pub(crate) async fn reindex(&self, id: &TableId, table: &Table) -> sqlx::Result<bool> {
        let summary = table.summary();
        let guard = statement!(
            "UPDATE tables SET summary = $3, due_at = $4, calls = $5 WHERE id = $1 AND version = $2",
            id,
            table.version(),
            to_json(summary),
            table.due_at(),
            calls(summary),
        );
        let mut rest = appearances(id, table);
        rest.push(dequeue(id));
        self.transact(Some(guard), rest).await
    }

    pub(crate) async fn skip_reindexing(&self, id: &TableId) -> sqlx::Result<()> {
        self.change(vec![dequeue(id)]).await
    }

    /// Returns some of the games in progress that came due before a time, the earliest first.
    pub(crate) async fn due(
        &self,
        before: u64,
        most: u32,
    ) -> sqlx::Result<Vec<(TableId, Version)>> {
        let sql = "SELECT id, version FROM tables WHERE due_at < $1 AND finished_at IS NULL
            ORDER BY due_at LIMIT $2";
        let rows: Vec<(String, i64)> = self.rows(statement!(sql, before, most)).await?;
        Ok(rows.into_iter().map(|(id, version)| (id.into(), version as Version)).collect())
    }

    /// Stops a table that cannot go on from coming due, until it next changes.
    pub(crate) async fn rest(&self, id: &TableId, version: Version) -> sqlx::Result<()> {
        let sql = "UPDATE tables SET due_at = NULL WHERE id = $1 AND version = $2";
        self.change(vec![statement!(sql, id, version)]).await
    }
}
