//! Opening the SQLite file and bringing it up to date.

use std::{path::Path, time::Duration};

use sqlx::{
    ConnectOptions, Connection, SqlSafeStr, SqlitePool,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

/// In order. A released migration is never edited: its checksum is in users' databases.
const MIGRATIONS: [(&str, &str); 1] = [("tables", include_str!("../migrations/1_tables.sql"))];

/// "Thin", in SQLite's header field for telling programs' files apart.
const APPLICATION_ID: i32 = 0x5468_696e;

/// How long a query waits for a lock or a connection before its request is refused.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its folder cannot be created: {0}")]
    Folder(std::io::Error),
    #[error("it is a URL, not the path of a SQLite file")]
    Url,
    #[error("it is a folder, not a file")]
    NotAFile,
    #[error("it belongs to another program")]
    Foreign,
    #[error("it was made by a newer release of Thinnai")]
    Newer,
    #[error("{}", .0.as_database_error().map_or_else(|| .0.to_string(), |error| error.message().to_owned()))]
    Sql(#[from] sqlx::Error),
    #[error("it cannot be brought up to date: {0}")]
    Migration(MigrateError),
}

pub(crate) async fn open(path: &Path) -> Result<SqlitePool, OpenError> {
    if path.to_string_lossy().contains("://") {
        return Err(OpenError::Url);
    }
    // SQLite gives some relative names, such as `:memory:`, meanings of their own.
    let path = std::path::absolute(path).map_err(OpenError::Folder)?;
    if path.is_dir() {
        return Err(OpenError::NotAFile);
    }
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(OpenError::Folder)?;
    }
    let options =
        SqliteConnectOptions::new().filename(path).create_if_missing(true).busy_timeout(PATIENCE);
    claim(&options).await?;

    let durable = options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new().acquire_timeout(PATIENCE).connect_with(durable).await?;
    migrator().run(&pool).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => OpenError::Newer,
        other => OpenError::Migration(other),
    })?;
    // A read-only file opens well enough, and would otherwise fail only at the first move.
    let mut probe = pool.begin().await?;
    sqlx::query("DELETE FROM members WHERE device = ''").execute(&mut *probe).await?;
    probe.rollback().await?;
    Ok(pool)
}

/// Marks an empty database as ours, and refuses anyone else's before it is changed.
async fn claim(options: &SqliteConnectOptions) -> Result<(), OpenError> {
    let mut connection = options.connect().await?;
    let (owner, objects): (i32, i64) = sqlx::query_as(
        "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id",
    )
    .fetch_one(&mut connection)
    .await?;
    connection.close().await?;
    match (owner, objects) {
        (APPLICATION_ID, _) => Ok(()),
        (0, 0) => {
            let marking = options.clone().pragma("application_id", APPLICATION_ID.to_string());
            Ok(marking.connect().await?.close().await?)
        }
        _ => Err(OpenError::Foreign),
    }
}

fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
