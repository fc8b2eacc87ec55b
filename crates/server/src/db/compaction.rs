//! Clearing what has been deleted out of a SQLite database's files.
//!
//! Deleted rows are overwritten as they go, but the write-ahead log keeps earlier copies of their
//! pages, and a page that has been split may keep a copy of a row in its free space.

use sqlx::SqlitePool;

use super::{Database, Queried, connecting::timed_out, pool::Pool};

/// Nothing can be stored while a file is rewritten, so one of more bytes than this is made to wait.
/// One of this size takes about half as long as a write may wait.
const QUICKLY_REWRITTEN: i64 = 300 << 20;

impl Database {
    fn file(&self) -> Queried<Option<&SqlitePool>> {
        self.writing.check_files()?;
        Ok(if let Pool::Sqlite(pool, _) = &self.writing { Some(pool) } else { None })
    }

    pub(crate) async fn is_quickly_rewritten(&self) -> Queried<bool> {
        let Some(pool) = self.file()? else { return Ok(true) };
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(sqlx::query_scalar::<_, i64>(size).fetch_one(pool).await? <= QUICKLY_REWRITTEN)
    }

    pub(crate) async fn rewrite_file(&self) -> Queried<()> {
        let Some(pool) = self.file()? else { return Ok(()) };
        sqlx::query("VACUUM").execute(pool).await?;
        self.empty_log().await
    }

    /// This fails if a long read, such as a backup, still needs the log.
    pub(crate) async fn empty_log(&self) -> Queried<()> {
        let Some(pool) = self.file()? else { return Ok(()) };
        let is_busy = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(pool).await?;
        if is_busy { Err(timed_out().into()) } else { Ok(()) }
    }
}
