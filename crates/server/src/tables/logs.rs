//! Reading and deleting logs.

use std::collections::HashMap;

use thinnai_service::{Mark, Refusal, Table, TableId, Version};

use super::{
    index::erasure,
    replay::{Row, follows_on, replay},
};
use crate::{
    db::{Database, Queried, statement::statement},
    faults::damaged,
    ops::metrics::METRICS,
};

/// Brings the table in `slot` up to what is stored, and returns the version reached.
pub(crate) async fn load(
    db: &Database,
    id: &TableId,
    slot: &mut Option<Table>,
) -> Result<Version, Refusal> {
    let read = async |after| {
        let rows = log(db, id, after).await?;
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
pub(super) async fn log(db: &Database, id: &TableId, after: Version) -> Queried<Vec<Row>> {
    // PostgreSQL would fail on a NUL, rather than find nothing.
    if id.as_str().contains('\0') {
        return Ok(Vec::new());
    }
    let sql = "SELECT version, entry FROM entries WHERE table_id = $1 AND version > $2
        ORDER BY version";
    db.rows(statement!(sql, id, after)).await
}

/// Returns the latest version of each of these tables that exists.
pub(crate) async fn versions(
    db: &Database,
    ids: &[&TableId],
) -> Queried<HashMap<TableId, Version>> {
    let rows = db.rows_by_id("SELECT id, version FROM tables", ids).await?;
    Ok(rows
        .into_iter()
        .map(|(id, version): (String, i64)| (id.into(), version as Version))
        .collect())
}

/// Deletes a table if it is still at this version, and says whether it was.
pub(crate) async fn delete(db: &Database, id: &TableId, last: Mark) -> Queried<bool> {
    let guard = statement!("DELETE FROM tables WHERE id = $1 AND version = $2", id, last.version);
    db.transact(Some(guard), erasure(id, last.at)).await
}
