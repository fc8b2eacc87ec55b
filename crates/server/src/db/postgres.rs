//! Connecting to PostgreSQL.

use std::time::Duration;

use sqlx::{ConnectOptions, Connection, PgPool, Postgres, postgres::PgConnectOptions};

use super::{
    connecting::{LONGEST_QUERY, LONGEST_WAIT, READERS, bounded, pool_of},
    postgres_url,
    schema::{self, OpenError},
};

/// A connection that has been idle for longer than this is pinged before it is used.
const SURELY_ALIVE: Duration = Duration::from_millis(500);

/// Returns the pools for reading and for writing.
pub(crate) async fn open(url: &str) -> Result<[PgPool; 2], OpenError> {
    let options = postgres_url::options(url)?.disable_statement_logging();
    inspect(&options).await?;
    // A server that freezes in the middle of a commit must not keep its tables locked.
    let limits =
        [("idle_in_transaction_session_timeout", LONGEST_QUERY), ("lock_timeout", LONGEST_WAIT)];
    let options = options.options(limits.map(|(name, limit)| (name, limit.as_millis())));
    let pool = |size| {
        pool_of::<Postgres>(size)
            .before_acquire(|connection, facts| {
                Box::pin(async move {
                    Ok(facts.idle_for < SURELY_ALIVE || connection.ping().await.is_ok())
                })
            })
            .connect_lazy_with(options.clone())
    };
    Ok([READERS, 1].map(pool))
}

/// Refuses, before anything is changed, a schema that is neither empty nor readable by this
/// release.
async fn inspect(options: &PgConnectOptions) -> Result<(), OpenError> {
    let mut connection = bounded(options.connect()).await?;
    let (encoding, objects, migrated): (String, i64, bool) = sqlx::query_as(
        "SELECT current_setting('server_encoding'), count(*),
            count(*) FILTER (WHERE tablename = '_sqlx_migrations') > 0
         FROM pg_tables WHERE schemaname = current_schema()",
    )
    .fetch_one(&mut connection)
    .await?;
    if encoding != "UTF8" {
        return Err(OpenError::Encoding(encoding));
    } else if migrated {
        schema::check(&sqlx::query_scalar(schema::APPLIED).fetch_all(&mut connection).await?)?;
    } else if objects > 0 {
        return Err(OpenError::Foreign);
    }
    Ok(connection.close().await?)
}
