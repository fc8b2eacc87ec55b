//! Storage, in the SQL that SQLite and PostgreSQL share.

/// Runs the same expression on a pool of either kind.
macro_rules! on_either {
    ($pool:expr, $each:ident => $body:expr) => {
        match $pool {
            $crate::store::Pool::Sqlite($crate::store::sqlite::Pool { pool: $each, .. }) => $body,
            $crate::store::Pool::Postgres($each) => $body,
        }
    };
}

/// Awaits the same future with a connection of either kind, for a limited time. A database that
/// has vanished from the network gives no error of its own for minutes. A file that has been
/// taken away gives none at all, so an answer counts only if it is in place before and after.
macro_rules! with_connection {
    ($pool:expr, $connection:ident => $future:expr) => {
        on_either!($pool, pool => {
            $pool.check_files()?;
            let mut pooled = pool.acquire().await?;
            let $connection = &mut *pooled;
            let answered = tokio::time::timeout($crate::store::LONGEST_QUERY, $future).await;
            let answer = answered.unwrap_or_else(|_| {
                drop(pooled.detach());
                Err($crate::store::silence())
            });
            $pool.check_files().and(answer)
        })
    };
}

mod backup;
mod files;
mod location;
mod postgres;
mod postgres_url;
mod queries;
mod rehearsal;
mod replay;
mod rescue;
mod schema;
mod sqlite;
mod writer;

use std::{io, sync::Arc, time::Duration};

use sqlx::{Database, PgPool, pool::PoolOptions, sqlite::SqliteError};

pub use backup::{BackupError, Copied, backup};
pub use location::Location;
pub(crate) use postgres::Channel;
pub(crate) use replay::{ends_with, replay};
pub use schema::OpenError;
pub(crate) use writer::Writer;

/// How long a query waits for a lock or a connection before its request is refused.
const PATIENCE: Duration = Duration::from_secs(3);
const LONGEST_QUERY: Duration = Duration::from_secs(6);
const READERS: u32 = 4;
/// Enough for every size of batch, and the rest.
const STATEMENTS_KEPT: usize = 200;

#[derive(Clone)]
enum Pool {
    Sqlite(sqlite::Pool),
    Postgres(PgPool),
}

impl Pool {
    fn check_files(&self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(pool) => Ok(pool.files.check().map_err(io::Error::other)?),
            Self::Postgres(_) => Ok(()),
        }
    }
}

#[derive(Clone)]
pub struct Store {
    readers: Pool,
    /// One connection of its own, so that a crowd opening tables cannot hold up the moves.
    writing: Pool,
    writer: Arc<Writer>,
}

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let [readers, writing] = match location {
            Location::File(path) => sqlite::open(path).await?.map(Pool::Sqlite),
            Location::Postgres(url) => postgres::open(url).await?.map(Pool::Postgres),
            Location::Unknown => return Err(OpenError::Unknown),
        };
        on_either!(&writing, pool => schema::migrator(&writing).run(pool).await)?;
        let store = Self { readers, writer: Writer::start(writing.clone()), writing };
        // A read-only database opens well enough, and would otherwise fail only at the first move.
        store.probe().await?;
        Ok(store)
    }

    pub(crate) fn writer(&self) -> &Writer {
        &self.writer
    }

    /// The way to other servers, where there can be any.
    pub(crate) fn channel(&self) -> Option<Channel> {
        match &self.readers {
            Pool::Postgres(pool) => Some(Channel::beside(pool)),
            Pool::Sqlite(_) => None,
        }
    }

    pub(crate) async fn close(&self) {
        for pool in [&self.readers, &self.writing] {
            on_either!(pool, pool => pool.close().await);
        }
        if let Pool::Sqlite(pool) = &self.writing {
            pool.lookout.close().await;
        }
    }
}

fn pool_of<D: Database>(connections: u32) -> PoolOptions<D> {
    PoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
}

/// Whether what is stored is at fault, so that trying again would not help.
pub(crate) fn is_damage(error: &sqlx::Error) -> bool {
    const SQLITE_CORRUPT: u8 = 11;
    const SQLITE_NOTADB: u8 = 26;
    let sqlx::Error::Database(error) = error else {
        return matches!(error, sqlx::Error::ColumnDecode { .. });
    };
    let code = error.code().unwrap_or_default();
    match error.try_downcast_ref::<SqliteError>() {
        // The low byte is the kind of error.
        Some(_) => {
            code.parse().is_ok_and(|code: i32| matches!(code as u8, SQLITE_CORRUPT | SQLITE_NOTADB))
        }
        // PostgreSQL's data_corrupted and index_corrupted.
        None => matches!(&*code, "XX001" | "XX002"),
    }
}

fn silence() -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, "the database did not answer").into()
}

async fn bounded<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(LONGEST_QUERY, query).await.unwrap_or_else(|_| Err(silence()))
}

/// `($1, $2), ($3, $4)`, for two rows of two.
fn placeholders(rows: usize, width: usize) -> String {
    let row = |row| {
        let cells: Vec<_> = (1..=width).map(|cell| format!("${}", row * width + cell)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
