//! Running the same code on either kind of database.

use std::{io, sync::Arc};

use sqlx::{PgPool, SqlitePool, pool::PoolConnection};

use super::files::Files;

#[derive(Clone)]
pub(crate) enum Pool {
    Sqlite(SqlitePool, Arc<Files>),
    Postgres(PgPool),
}

impl Pool {
    pub fn check_files(&self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(_, files) => Ok(files.check().map_err(io::Error::other)?),
            Self::Postgres(_) => Ok(()),
        }
    }
}

/// Takes a connection in a task of its own, which goes on if the caller is cancelled. One that was
/// dropped while it opened would outlive its pool, and keep SQLite from folding its log into the file.
pub(crate) async fn acquire<Kind: sqlx::Database>(
    pool: &sqlx::Pool<Kind>,
) -> sqlx::Result<PoolConnection<Kind>> {
    tokio::spawn(pool.acquire()).await.map_err(io::Error::other)?
}

/// Runs the same expression on a pool of either kind.
macro_rules! on_either {
    ($pool:expr, $each:ident => $body:expr) => {
        match $pool {
            $crate::db::pool::Pool::Sqlite($each, _) => $body,
            $crate::db::pool::Pool::Postgres($each) => $body,
        }
    };
}

/// Awaits the same future with a connection of either kind, for a limited time, since a database
/// that has vanished from the network gives no error for minutes. A SQLite file that has been taken
/// away gives no error at all, so an answer counts only if the file is in place before and after.
macro_rules! with_connection {
    ($pool:expr, $connection:ident => $future:expr) => {
        $crate::db::pool::on_either!($pool, pool => {
            $pool.check_files()?;
            let mut pooled = $crate::db::pool::acquire(pool).await?;
            let $connection = &mut *pooled;
            let answered = tokio::time::timeout($crate::db::connecting::LONGEST_QUERY, $future).await;
            let answer = answered.unwrap_or_else(|_| {
                drop(pooled.detach());
                Err($crate::db::connecting::timed_out())
            });
            $pool.check_files().and(answer)
        })
    };
}

pub(crate) use {on_either, with_connection};
