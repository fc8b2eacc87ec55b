//! The sizes and time limits that connections to both databases share.

use std::{io, time::Duration};

use sqlx::{Database, pool::PoolOptions};

/// How long a query waits for a lock or a connection before its request is refused.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(3);
pub(crate) const LONGEST_QUERY: Duration = Duration::from_secs(6);
pub(crate) const READERS: u32 = 4;
/// This many prepared statements are enough for every size of batch, and for all the other queries.
pub(crate) const STATEMENTS_KEPT: usize = 300;

pub(crate) fn pool_of<D: Database>(connections: u32) -> PoolOptions<D> {
    let options = PoolOptions::new().max_connections(connections);
    options.acquire_timeout(LONGEST_WAIT).test_before_acquire(false)
}

pub(crate) fn timed_out() -> sqlx::Error {
    io::Error::new(io::ErrorKind::TimedOut, "the database did not answer").into()
}

pub(crate) async fn bounded<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(LONGEST_QUERY, query).await.unwrap_or_else(|_| Err(timed_out()))
}
