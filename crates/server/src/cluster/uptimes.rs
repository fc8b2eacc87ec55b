//! When servers were up, which tables' clocks need to know.

use std::ops::Range;

use crate::db::{Database, statement::statement};

/// Any time before these counts as downtime, which errs on the mover's side.
const MOST_KEPT: u32 = 64;

impl Database {
    /// Whether any table may be waiting for its clock.
    pub(crate) async fn may_have_clocks(&self) -> sqlx::Result<bool> {
        let sql = "SELECT id FROM tables WHERE due_at >= 0 AND gathering IS NOT NULL ORDER BY due_at LIMIT 1";
        Ok(self.row::<(String,)>(statement!(sql)).await?.is_some())
    }

    pub(crate) async fn note_uptime(&self, span: Range<u64>) -> sqlx::Result<()> {
        let note = "INSERT INTO uptimes (began, ended) VALUES ($1, $2)
            ON CONFLICT (began) DO UPDATE SET ended = $2";
        let trim = "DELETE FROM uptimes
            WHERE began NOT IN (SELECT began FROM uptimes ORDER BY ended DESC LIMIT $1)";
        self.change(vec![statement!(note, span.start, span.end), statement!(trim, MOST_KEPT)]).await
    }

    pub(crate) async fn uptimes(&self) -> sqlx::Result<Vec<Range<u64>>> {
        let rows = self.rows(statement!("SELECT began, ended FROM uptimes")).await?;
        let span = |(began, ended): (i64, i64)| began.cast_unsigned()..ended.cast_unsigned();
        Ok(rows.into_iter().map(span).collect())
    }
}
