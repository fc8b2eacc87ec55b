//! The connections to SQLite or PostgreSQL, the writer and the schema. Each feature has its own SQL,
//! in the dialect that the two share.

pub(crate) mod compaction;
pub(crate) mod connecting;
pub(crate) mod files;
pub(crate) mod location;
pub(crate) mod pool;
pub(crate) mod postgres;
pub(crate) mod postgres_url;
pub(crate) mod rescue;
pub(crate) mod running;
pub(crate) mod schema;
pub(crate) mod sqlite;
pub(crate) mod statement;
pub(crate) mod writer;

use std::sync::Arc;

use futures_util::TryFutureExt;

use pool::{Pool, on_either, with_connection};
use rescue::Watchdog;
use writer::Writer;

pub use location::Location;
pub(crate) use running::Queried;
pub use running::QueryError;
pub use schema::OpenError;
pub(crate) use statement::Statement;

#[derive(Clone)]
pub struct Database {
    pub(crate) readers: Pool,
    /// Writing has a connection of its own, so that a crowd opening tables cannot hold up moves.
    pub(crate) writing: Pool,
    pub(crate) writer: Arc<Writer>,
    /// Other writes take turns at this, so that at most one of them is ever ahead of the moves.
    other_writes: Arc<tokio::sync::Mutex<()>>,
    /// Only a SQLite file is watched.
    watchdog: Option<Arc<Watchdog>>,
}

impl Database {
    /// Opens a database, creating and migrating it as needed.
    ///
    /// # Errors
    ///
    /// Fails if the database cannot be reached or written to, or belongs to another program or to
    /// a newer release.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let ([readers, writing], own_lines, watchdog) = match location {
            Location::File(path) => {
                let (pools, files, connection) = sqlite::open(path).await?;
                let watchdog = Arc::new(Watchdog::start(files.clone(), connection));
                (pools.map(|it| Pool::Sqlite(it, files.clone())), "-- SQLite only:", Some(watchdog))
            }
            Location::Postgres(url) => {
                (postgres::open(url).await?.map(Pool::Postgres), "-- PostgreSQL only:", None)
            }
            Location::Unknown => return Err(OpenError::Unknown),
        };
        on_either!(&writing, pool => schema::migrator(own_lines).run(pool).await)?;
        // A read-only database opens well enough, and would otherwise fail only at the first move.
        with_connection!(&writing, connection => {
            sqlx::query("DELETE FROM entries WHERE table_id = ''").execute(connection).map_ok(drop)
        })?;
        let (writer, other_writes) = (Writer::start(writing.clone()), Arc::default());
        Ok(Self { readers, writer, other_writes, writing, watchdog })
    }

    pub(crate) async fn close(&self) {
        for pool in [&self.readers, &self.writing] {
            on_either!(pool, pool => pool.close().await);
        }
        if let Some(watchdog) = &self.watchdog {
            watchdog.close().await;
        }
    }
}
