//! Opening a SQLite file.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::{
    connecting::{LONGEST_WAIT, READERS, STATEMENTS_KEPT, pool_of},
    files::{Files, beside},
    schema::{self, OpenError},
};

/// This spells "Thin". It goes in the header field by which SQLite tells programs' files apart.
const APPLICATION_ID: i32 = 0x5468_696e;

/// Returns the pools for reading and for writing, the files that were opened, and a connection that
/// must stay open for as long as those are in use.
pub(crate) async fn open(
    path: &Path,
) -> Result<([SqlitePool; 2], Arc<Files>, SqliteConnection), OpenError> {
    let path = resolve(path)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(OpenError::Folder)?;
    }
    if path.exists() {
        inspect(&path).await?.close().await?;
    }
    // Only the owner may read the file, since it holds secrets. If this fails, SQLite will say why.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut std::fs::File::options(), 0o600)
        .write(true)
        .create_new(true)
        .open(&path)
        .ok();
    let options =
        options(&path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    claim(options.clone()).await?;

    let mut connection = options.connect().await?;
    // SQLite opens its write-ahead log only at the first read.
    sqlx::query("SELECT count(*) FROM sqlite_master").execute(&mut connection).await?;
    let files = Arc::new(Files::note(&path).map_err(sqlx::Error::Io)?);
    let pools = [READERS, 1].map(|size| pool_of(size).connect_lazy_with(options.clone()));
    Ok((pools, files, connection))
}

/// Marks the file as this program's, and gives it the stamp by which [`Files`] tells it from
/// others.
async fn claim(options: SqliteConnectOptions) -> sqlx::Result<()> {
    let mut connection = options.create_if_missing(true).connect().await?;
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    let stamp = "SELECT coalesce(nullif(user_version, 0), random() & 0x7fffffff)
        FROM pragma_user_version";
    let stamp: i32 = sqlx::query_scalar(stamp).fetch_one(&mut *transaction).await?;
    let marks = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {stamp}");
    sqlx::raw_sql(AssertSqlSafe(marks)).execute(&mut *transaction).await?;
    transaction.commit().await?;
    connection.close().await
}

/// Makes a path absolute, since SQLite gives some relative names, such as `:memory:`, meanings of
/// their own.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf, OpenError> {
    let path = std::path::absolute(path).map_err(OpenError::Folder)?;
    if path.is_dir() { Err(OpenError::NotAFile) } else { Ok(path) }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        // Without this, macOS reports a write as synced while it is still in the drive's cache.
        .pragma("fullfsync", "ON")
        .pragma("secure_delete", "ON")
        .busy_timeout(LONGEST_WAIT)
        .statement_cache_capacity(STATEMENTS_KEPT)
        .disable_statement_logging()
}

/// Returns a connection that changes nothing, if the file is empty or this release can read it.
pub(crate) async fn inspect(path: &Path) -> Result<SqliteConnection, OpenError> {
    // Only a connection that may write can roll back what a crash left half done.
    let interrupted = beside(path, "-journal").exists();
    let mut connection = options(path).read_only(!interrupted).connect().await?;
    let (owner, objects, migrated): (i32, i64, bool) = sqlx::query_as(
        "SELECT (SELECT application_id FROM pragma_application_id), count(*),
            count(*) FILTER (WHERE name = '_sqlx_migrations') > 0 FROM sqlite_master",
    )
    .fetch_one(&mut connection)
    .await?;
    if owner != APPLICATION_ID && (owner, objects) != (0, 0) {
        return Err(OpenError::Foreign);
    }
    if migrated {
        schema::check(&sqlx::query_scalar(schema::APPLIED).fetch_all(&mut connection).await?)?;
    }
    Ok(connection)
}

#[tokio::test]
async fn a_commit_waits_for_the_drive_on_every_system() {
    let folder = tempfile::tempdir().unwrap();
    let ([_, writing], ..) = open(&folder.path().join("games.db")).await.unwrap();
    let settings = sqlx::query_as("SELECT * FROM pragma_synchronous, pragma_fullfsync");
    let (synchronous, fullfsync): (u8, bool) = settings.fetch_one(&writing).await.unwrap();
    assert_eq!((synchronous, fullfsync), (2, true));
}
