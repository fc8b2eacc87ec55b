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
    OpenError, PATIENCE, READERS, STATEMENTS_KEPT,
    files::{Files, beside},
    pool_of,
    rescue::Lookout,
    schema,
};

/// "Thin", in SQLite's header field for telling programs' files apart.
const APPLICATION_ID: i32 = 0x5468_696e;

#[derive(Clone)]
pub(super) struct Pool {
    pub pool: SqlitePool,
    pub files: Arc<Files>,
    pub lookout: Arc<Lookout>,
}

/// The pools for reading and for writing.
pub(super) async fn open(path: &Path) -> Result<[Pool; 2], OpenError> {
    let path = resolve(path)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(OpenError::Folder)?;
    }
    if path.exists() {
        inspect(&path).await?.close().await?;
    }
    // It holds secrets. If this fails, SQLite will say why.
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
    // The log is opened by the first read.
    sqlx::query("SELECT count(*) FROM sqlite_master").execute(&mut connection).await?;
    let files = Arc::new(Files::note(&path).map_err(sqlx::Error::Io)?);
    let lookout = Arc::new(Lookout::start(files.clone(), connection));
    Ok([READERS, 1].map(|size| Pool {
        pool: pool_of(size).connect_lazy_with(options.clone()),
        files: files.clone(),
        lookout: lookout.clone(),
    }))
}

/// Marks the file as this program's, and gives it the stamp by which [`Files`] tells it from others.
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

/// SQLite gives some relative names, such as `:memory:`, meanings of their own.
pub(super) fn resolve(path: &Path) -> Result<PathBuf, OpenError> {
    let path = std::path::absolute(path).map_err(OpenError::Folder)?;
    if path.is_dir() { Err(OpenError::NotAFile) } else { Ok(path) }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        // Without this, macOS reports a write as synced while it is still in the drive's cache.
        .pragma("fullfsync", "ON")
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(STATEMENTS_KEPT)
        .disable_statement_logging()
}

/// A connection that changes nothing, if the file is empty or is one that this release can read.
pub(super) async fn inspect(path: &Path) -> Result<SqliteConnection, OpenError> {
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
    let [_, writing] = open(&folder.path().join("games.db")).await.unwrap();
    let settings = sqlx::query_as("SELECT * FROM pragma_synchronous, pragma_fullfsync");
    let (synchronous, fullfsync): (u8, bool) = settings.fetch_one(&writing.pool).await.unwrap();
    assert_eq!((synchronous, fullfsync), (2, true));
}
