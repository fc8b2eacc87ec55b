//! The native host: HTTP, WebSocket and storage around the service. Internal to Thinnai.

mod connection;
mod database;
mod device;
mod faults;
mod http;
mod limits;
mod room;
mod rooms;
mod searches;
mod settings;
mod store;
mod thinkers;
mod upkeep;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
use tokio::{net::TcpListener, sync::watch};

pub use database::OpenError;
pub use http::{Asset, Assets};
pub use settings::{Keep, Settings};
pub use store::Store;

/// How long open connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// Serves until `stop` completes, then lets commands in hand finish and closes the database.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    assets: Assets,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (stopping, mut told) = watch::channel(());
    let thinkers = thinkers::Thinkers::new(settings.max_searches.get() as usize);
    let limiter = Arc::new(limits::Limiter::new(&settings, thinkers.clone()));
    let upkeep = tokio::spawn(upkeep::run(store.clone(), limiter.clone(), settings.clone()));
    let rooms = rooms::Rooms::new(store.clone(), thinkers, settings);
    let router = http::router(http::App { rooms, limiter, assets, stopping: stopping.clone() })
        .into_make_service_with_connect_info::<SocketAddr>();
    // Moves are small and wanted at once, so they must not wait to be batched.
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    let serving = axum::serve(listener, router).with_graceful_shutdown(async move {
        told.changed().await.ok();
    });
    let serving = tokio::spawn(serving.into_future());

    stop.await;
    upkeep.abort();
    stopping.send_replace(());
    let drained = tokio::time::timeout(GRACE, async {
        let served = serving.await;
        stopping.closed().await;
        served
    })
    .await;
    store.close().await;
    drained.map_or(Ok(()), |served| served?)
}
