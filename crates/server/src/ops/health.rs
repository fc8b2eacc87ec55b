//! Whether the database could take a move just now.

use std::time::Duration;

use sqlx::{Connection, QueryBuilder};
use tokio::{sync::Mutex, time::Instant};

use crate::{
    db::{Database, pool::with_connection},
    faults::unavailable,
};

/// Anyone may ask, so an answer is reused for this long.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// After a move could not be stored, the database counts as unhealthy for this long, even if it has
/// recovered.
const SUSPECT_FOR: Duration = Duration::from_secs(5);

/// Together, these entries take more of the disk than any move does.
const ENTRIES: i64 = 12;
const BYTES_EACH: usize = 2000;

#[derive(Default)]
pub(crate) struct Health(Mutex<Option<(Instant, bool)>>);

impl Health {
    pub async fn is_good(&self, db: &Database) -> bool {
        if db.writer.failed_at().is_some_and(|at| at.elapsed() < SUSPECT_FOR) {
            return false;
        }
        let mut last = self.0.lock().await;
        if let Some((_, good)) = last.filter(|(at, _)| at.elapsed() < FRESH_FOR) {
            return good;
        }
        let good = rehearse(db).await.map_err(unavailable).is_ok();
        last.insert((Instant::now(), good)).1
    }
}

/// Commits some entries of no table together with their removal, so nobody ever sees them.
/// A full disk shows only in a real write.
async fn rehearse(db: &Database) -> sqlx::Result<()> {
    let filler = " ".repeat(BYTES_EACH);
    with_connection!(&db.writing, connection => async {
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
