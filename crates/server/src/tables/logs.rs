//! Reading logs, finding tables by their codes, and removing them.

use std::collections::HashMap;

use sqlx::{AssertSqlSafe, Connection, QueryBuilder};
use thinnai_service::{Player, Refusal, Table, TableId, Version};

use super::{
    index::erasure,
    replay::{Row, follows_on, replay},
};
use crate::{
    db::{
        Database,
        pool::{on_either, with_connection},
        running,
        statement::{bound, statement},
    },
    faults::{damaged, failed},
    ops::metrics::METRICS,
};

/// Expired games are removed only this many at a time, so that moves do not wait long behind them.
const REMOVED_AT_ONCE: i64 = 20;

impl Database {
    pub(crate) const VERSIONS_AT_ONCE: usize = 100;

    /// Brings the table in `slot` up to what is stored, and returns the version reached.
    pub(crate) async fn load(
        &self,
        id: &TableId,
        slot: &mut Option<Table>,
    ) -> Result<Version, Refusal> {
        let read = async |after| {
            let rows = self.log(id, after).await.map_err(failed)?;
            METRICS.entries_read.inc_by(rows.len() as u64);
            Ok::<_, Refusal>(rows)
        };
        // Its last entry is read again, to check that the game has not been removed or restored.
        let mut rows = read(slot.as_ref().map_or(0, |table| table.version() - 1)).await?;
        match slot {
            Some(table) if follows_on(table, &rows) => {
                rows.remove(0);
            }
            Some(_) => {
                *slot = None;
                rows = read(0).await?;
            }
            None => {}
        }
        let table = replay(slot.take(), &rows).map_err(|error| damaged(id, error))?;
        Ok(slot.insert(table.ok_or(Refusal::NoSuchTable)?).version())
    }

    /// Returns a table's entries after a version, each with its own version. There are none if
    /// there is no such table.
    async fn log(&self, id: &TableId, after: Version) -> sqlx::Result<Vec<Row>> {
        // PostgreSQL would fail on a NUL, rather than find nothing.
        if id.as_str().contains('\0') {
            return Ok(Vec::new());
        }
        let sql = "SELECT version, entry FROM entries WHERE table_id = $1 AND version > $2
            ORDER BY version";
        with_connection!(&self.readers, connection => {
            let query = sqlx::query_as(sql).bind(id.as_str()).bind(i64::from(after));
            query.fetch_all(connection)
        })
    }

    /// Returns the latest version of each of these tables that exists.
    pub(crate) async fn versions(
        &self,
        ids: &[&TableId],
    ) -> sqlx::Result<HashMap<TableId, Version>> {
        let rows = self.rows_of("SELECT id, version FROM tables", ids).await?;
        Ok(rows
            .into_iter()
            .map(|(id, version): (String, i64)| (id.into(), version as Version))
            .collect())
    }

    /// Runs a query on the rows of up to [`Self::VERSIONS_AT_ONCE`] tables.
    pub(crate) async fn rows_of<T: running::Row>(
        &self,
        select: &'static str,
        ids: &[&TableId],
    ) -> sqlx::Result<Vec<T>> {
        // Repeats fill a short list, so that there is only one statement to prepare.
        let ids = ids.iter().cycle().take(Self::VERSIONS_AT_ONCE);
        with_connection!(&self.readers, connection => async {
            let mut query = QueryBuilder::new(select);
            let mut list = query.push(" WHERE id IN (").separated(", ");
            ids.for_each(|id| _ = list.push_bind(id.as_str()));
            query.push(")").build_query_as().fetch_all(connection).await
        })
    }

    pub(crate) async fn with_code(&self, code: &str) -> sqlx::Result<Vec<TableId>> {
        let ids: Vec<String> = with_connection!(&self.readers, connection => {
            let query = sqlx::query_scalar("SELECT id FROM tables WHERE code = $1").bind(code);
            query.fetch_all(connection)
        })?;
        Ok(ids.into_iter().map(TableId::from).collect())
    }

    /// Deletes a table if it is still at this version, and says whether it was.
    pub(crate) async fn delete(&self, id: &TableId, version: Version) -> sqlx::Result<bool> {
        let guard = statement!("DELETE FROM tables WHERE id = $1 AND version = $2", id, version);
        self.transact(Some(guard), erasure(id)).await
    }

    /// Returns a game from the queue of those that an earlier release scored.
    pub(crate) async fn next_to_rescore(&self) -> sqlx::Result<Option<TableId>> {
        let id: Option<String> = with_connection!(&self.readers, connection => {
            sqlx::query_scalar("SELECT table_id FROM rescoring LIMIT 1").fetch_optional(connection)
        })?;
        Ok(id.map(TableId::from))
    }

    /// Takes a game off that queue, and out of the scores of these players.
    pub(crate) async fn rescore(&self, id: &TableId, unscored: &[Player]) -> sqlx::Result<()> {
        let unscore = "UPDATE members SET game = NULL, bot = NULL, points = NULL
            WHERE table_id = $1 AND device = $2";
        let mut statements: Vec<_> =
            unscored.iter().map(|it| statement!(unscore, id, it)).collect();
        statements.push(statement!("DELETE FROM rescoring WHERE table_id = $1", id));
        self.change(statements).await
    }

    /// Removes some of the games that ended, or were last played, before these times. Returns how
    /// many.
    pub(crate) async fn remove_expired(
        &self,
        finished: u64,
        abandoned: u64,
    ) -> sqlx::Result<usize> {
        const EXPIRED: &str = "(finished_at < $1 OR (finished_at IS NULL AND updated_at < $2))";
        // Searching can take a while, so it is done apart from the writing, and checked again
        // there.
        let find = AssertSqlSafe(format!("SELECT id FROM tables WHERE {EXPIRED} LIMIT $3"));
        let [finished, abandoned] = [finished, abandoned].map(u64::cast_signed);
        let mut ids: Vec<String> = on_either!(&self.readers, pool => {
            let query = sqlx::query_scalar(find).bind(finished).bind(abandoned);
            query.bind(REMOVED_AT_ONCE).fetch_all(pool).await?
        });
        ids.sort();
        let remove = format!("DELETE FROM tables WHERE {EXPIRED} AND id = $3");
        with_connection!(&self.writing, connection => async {
            let (mut transaction, mut removed) = (connection.begin().await?, 0);
            for id in &ids {
                let query = sqlx::query(AssertSqlSafe(&*remove)).bind(finished).bind(abandoned);
                if query.bind(id).execute(&mut *transaction).await?.rows_affected() == 0 {
                    continue;
                }
                for rest in &erasure(&id.clone().into()) {
                    bound!(sqlx::query, rest).execute(&mut *transaction).await?;
                }
                removed += 1;
            }
            transaction.commit().await.map(|()| removed)
        })
    }
}
