//! Connecting to PostgreSQL.

use std::time::Duration;

use sqlx::{
    ConnectOptions, Connection, PgConnection, PgPool, Postgres,
    postgres::{PgConnectOptions, PgListener},
};

use super::{
    connecting::{LONGEST_QUERY, LONGEST_WAIT, READERS, bounded, pool_of},
    postgres_url,
    schema::{self, OpenError},
};

/// A connection that has been idle for longer than this is pinged before it is used.
const SURELY_ALIVE: Duration = Duration::from_millis(500);
const CHANNEL: &str = "thinnai";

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

/// The way to LISTEN and to NOTIFY, each of which uses a connection of its own.
#[derive(Clone)]
pub(crate) struct PeerChannel(PgConnectOptions);

impl PeerChannel {
    pub(crate) fn beside(pool: &PgPool) -> Self {
        // News is of no use after a crash, so it need not wait for the disk.
        Self(
            PgConnectOptions::clone(&pool.connect_options())
                .options([("synchronous_commit", "off")]),
        )
    }

    pub async fn listen(&self) -> sqlx::Result<PgListener> {
        bounded(async {
            let pool = pool_of(1).max_lifetime(None).connect_lazy_with(self.0.clone());
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await.map(|()| listener)
        })
        .await
    }

    /// Sends these packets in order. The connection is left in `kept` for next time, unless it
    /// fails.
    pub async fn notify(
        &self,
        kept: &mut Option<PgConnection>,
        packets: Vec<String>,
    ) -> sqlx::Result<()> {
        let mut connection = match kept.take() {
            Some(connection) => connection,
            None => bounded(self.0.connect()).await?,
        };
        let notify = sqlx::query("SELECT pg_notify($1, packet) FROM unnest($2) AS packet");
        bounded(notify.bind(CHANNEL).bind(packets).execute(&mut connection)).await?;
        *kept = Some(connection);
        Ok(())
    }
}
