//! The native host: HTTP, WebSocket and storage around the service. Internal to Thinnai.

mod answers;
mod backlog;
mod census;
mod connection;
mod device;
mod faults;
mod health;
mod http;
mod limits;
mod line;
mod listening;
mod lobby;
mod metrics;
mod peers;
mod proxy;
mod resting;
mod room;
mod rooms;
mod searches;
mod settings;
mod store;
mod thinkers;
mod turns;
mod upkeep;

use std::{io, sync::Arc, time::Duration};

use tokio::{net::TcpListener, sync::watch, task::JoinSet, time::timeout};

pub use http::{Asset, Assets};
pub use settings::{Keep, Settings};
pub use store::{BackupError, Copied, Location, OpenError, Store, backup};

/// How long commands in hand get to finish once the server is told to stop. It is a little longer
/// than a commit can take.
const GRACE: Duration = Duration::from_secs(7);
/// How long it then takes over its goodbyes to the database.
const PARTING: Duration = Duration::from_secs(2);

pub struct Listeners {
    pub players: TcpListener,
    pub metrics: Option<TcpListener>,
}

/// Serves until `stop` completes, then lets commands in hand finish and closes the database.
pub async fn serve(
    listeners: Listeners,
    store: Store,
    assets: Assets,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (stopping, patience) = (watch::Sender::new(()), settings.patience());
    let thinkers = thinkers::Thinkers::new(settings.max_searches.get() as usize);
    let limiter = Arc::new(limits::Limiter::new(&settings, thinkers.clone()));
    let listen = |listener, router| {
        listening::serve(listener, router, limiter.clone(), patience, stopping.subscribe())
    };
    let (peers, outbox) = peers::Peers::new();
    let rooms = rooms::Rooms::new(store.clone(), peers.clone(), thinkers, settings.clone());

    let mut chores = JoinSet::new();
    chores.spawn(upkeep::hourly(store.clone(), limiter.clone(), settings));
    chores.spawn(upkeep::check_versions(rooms.clone()));
    chores.spawn(upkeep::rescore(rooms.clone()));
    match store.channel() {
        Some(channel) => {
            let own = getrandom::u64().map_err(io::Error::other)?;
            chores.spawn(peers::join(channel, own, outbox, rooms.clone()).await);
        }
        None => drop(outbox),
    }
    if let Some(listener) = listeners.metrics {
        chores.spawn(listen(listener, http::metrics_router(rooms.clone())));
    }

    let health = Arc::default();
    let app =
        http::App { rooms, limiter: limiter.clone(), health, assets, stopping: stopping.clone() };
    chores.spawn(listen(listeners.players, http::router(app)));

    stop.await;
    tracing::info!(connections = metrics::METRICS.connections.get(), "stopping");
    stopping.send_replace(());
    let drained = timeout(GRACE, stopping.closed()).await;
    let parting = async {
        peers.flush().await;
        chores.shutdown().await;
        store.close().await;
    };
    timeout(PARTING, parting).await.ok();
    tracing::info!(drained = drained.is_ok(), "stopped");
    Ok(())
}
