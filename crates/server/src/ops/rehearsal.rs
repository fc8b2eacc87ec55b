//! Finding out whether a move could be stored. A full disk shows only in a real write.

use sqlx::{Connection, QueryBuilder};

use crate::db::{Database, pool::with_connection};

/// Together, these entries take more of the disk than any move does.
const ENTRIES: i64 = 12;
const BYTES_EACH: usize = 2000;

impl Database {
    /// Commits some entries of no table together with their removal, so nobody ever sees them.
    pub(crate) async fn rehearse(&self) -> sqlx::Result<()> {
        let filler = " ".repeat(BYTES_EACH);
        with_connection!(&self.writing, connection => async {
            let mut transaction = connection.begin().await?;
            let mut insert = QueryBuilder::new("INSERT INTO entries (table_id, version, entry) ");
            insert.push_values(0..ENTRIES, |mut row, version| {
                row.push_bind("").push_bind(version).push_bind(&filler);
            });
            insert.build().execute(&mut *transaction).await?;
            sqlx::query("DELETE FROM entries WHERE table_id = ''").execute(&mut *transaction).await?;
            transaction.commit().await
        })
    }
}
