//! PostgreSQL's LISTEN and NOTIFY.

use sqlx::{
    ConnectOptions, PgConnection,
    postgres::{PgConnectOptions, PgListener},
};

use crate::db::{
    Database,
    connecting::{bounded, pool_of},
    pool::Pool,
};

const CHANNEL: &str = "thinnai";

/// The way to LISTEN and to NOTIFY, each of which uses a connection of its own.
#[derive(Clone)]
pub(crate) struct PeerChannel(PgConnectOptions);

impl PeerChannel {
    /// Only PostgreSQL has one.
    pub fn beside(db: &Database) -> Option<Self> {
        let Pool::Postgres(pool) = &db.readers else { return None };
        let options = PgConnectOptions::clone(&pool.connect_options());
        // News is of no use after a crash, so it need not wait for the disk.
        Some(Self(options.options([("synchronous_commit", "off")])))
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
