//! Finding out whether a move could be stored. A full disk shows only in a real write.

use sqlx::{AssertSqlSafe, Connection};

use super::{Store, placeholders};

/// Between them they take more of the disk than any move does.
const ENTRIES: usize = 12;
const BYTES_EACH: usize = 2000;

impl Store {
    /// Commits some entries of no table together with their removal, so nobody ever sees them.
    pub(crate) async fn rehearse(&self) -> sqlx::Result<()> {
        let rows = placeholders(ENTRIES, 3);
        let insert = format!("INSERT INTO entries (table_id, version, entry) VALUES {rows}");
        let filler = " ".repeat(BYTES_EACH);
        with_connection!(&self.writing, connection => async {
            let mut transaction = connection.begin().await?;
            let query = (0..ENTRIES as i64).fold(sqlx::query(AssertSqlSafe(insert)), |query, version| {
                query.bind("").bind(version).bind(&filler)
            });
            query.execute(&mut *transaction).await?;
            sqlx::query("DELETE FROM entries WHERE table_id = ''").execute(&mut *transaction).await?;
            transaction.commit().await
        })
    }
}
