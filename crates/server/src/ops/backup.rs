//! Copying a SQLite database while a server is using it.

use std::{
    io,
    path::{Path, PathBuf},
};

use sqlx::{Connection, SqliteConnection};
use thinnai_service::Table;

use crate::{
    db::{
        location::Location,
        schema::{OpenError, in_short},
        sqlite,
    },
    faults::is_damage,
    tables::replay::replay,
};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("PostgreSQL is copied by its own tools, such as pg_dump")]
    Postgres,
    #[error("there is no such database; name it with --database PATH")]
    Missing,
    #[error(transparent)]
    Source(#[from] OpenError),
    #[error("that file exists already, and is never replaced")]
    Exists,
    #[error("that is a folder; give the name of a new file")]
    IsFolder,
    #[error("the folder for the copy is not a folder, is missing or cannot be written to ({})", .0.kind())]
    Folder(io::Error),
    #[error("that file cannot be written: {0}")]
    Target(#[from] io::Error),
    #[error("{}", in_short(.0))]
    Sql(#[from] sqlx::Error),
    #[error("the copy fails its check, so the database may be damaged: {0}")]
    Unsound(String),
}

/// What a backup holds.
pub struct Copied {
    pub games: usize,
    /// The games that cannot be opened, each with the reason. They are copied as they are.
    pub damaged: Vec<(String, String)>,
}

/// Writes the database as it stood at one moment. The file appears only once it is whole and on
/// disk, and only its owner can read it.
///
/// # Errors
///
/// Fails if the source is not a SQLite database that this release can read, if the target exists
/// or cannot be written, or if the copy fails its integrity check.
pub async fn backup(source: &Location, target: &Path) -> Result<Copied, BackupError> {
    let target = std::path::absolute(target)?;
    let mut original = sqlite::inspect(&existing_file(source)?).await?;
    copy(&mut original, &target).await?;
    original.close().await?;

    let mut copy = sqlite::inspect(&target).await?;
    let copied = open_every_game(&mut copy).await?;
    copy.close().await?;
    Ok(copied)
}

pub(crate) fn existing_file(database: &Location) -> Result<PathBuf, BackupError> {
    let file = match database {
        Location::File(path) => sqlite::resolve(path)?,
        Location::Postgres(_) => return Err(BackupError::Postgres),
        Location::Unknown => return Err(OpenError::Unknown.into()),
    };
    let is_missing =
        !file.try_exists().unwrap_or(true) || file.metadata().is_ok_and(|it| it.len() == 0);
    if is_missing { Err(BackupError::Missing) } else { Ok(file) }
}

pub(crate) async fn copy(from: &mut SqliteConnection, target: &Path) -> Result<(), BackupError> {
    if target.is_dir() {
        return Err(BackupError::IsFolder);
    }
    let folder = target.parent().filter(|_| !target.exists()).ok_or(BackupError::Exists)?;
    let partial = tempfile::Builder::new().prefix(".thinnai-backup-").tempfile_in(folder);
    let partial = partial.map_err(BackupError::Folder)?;
    let name = partial.path().to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(from).await?;

    let mut copy = sqlite::inspect(partial.path()).await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut copy).await?;
    copy.close().await?;
    if verdict != "ok" {
        return Err(BackupError::Unsound(verdict));
    }
    partial.as_file().sync_all()?;
    partial.persist_noclobber(target).map_err(|failure| failure.error)?;
    // Syncing the folder makes the new name durable. Not every system can do that.
    std::fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

async fn open_every_game(database: &mut SqliteConnection) -> sqlx::Result<Copied> {
    let all = "SELECT id, version FROM tables
        UNION SELECT table_id, 0 FROM entries WHERE table_id NOT IN (SELECT id FROM tables)";
    let games: Vec<(String, i64)> = sqlx::query_as(all).fetch_all(&mut *database).await?;
    let mut copied = Copied { games: games.len(), damaged: Vec::new() };
    for (id, version) in games {
        let log = "SELECT version, entry FROM entries WHERE table_id = $1 ORDER BY version";
        let table = match sqlx::query_as(log).bind(&id).fetch_all(&mut *database).await {
            Err(error) if is_damage(&error) => Err("an entry is not text".to_owned()),
            rows => replay(None, &rows?),
        };
        let fault = match table.map(|table| table.as_ref().map_or(0, Table::version)) {
            Ok(reached) if i64::from(reached) == version => continue,
            Ok(reached) => format!("its log ends at entry {reached}, and its index at {version}"),
            Err(fault) => fault,
        };
        copied.damaged.push((id, fault));
    }
    Ok(copied)
}
