//! The native host: HTTP, WebSocket and storage around the service. Internal to Thinnai.

mod connection;
mod database;
mod device;
mod http;
mod rooms;
mod store;
mod thinkers;

use std::{io, time::Duration};

use axum::serve::ListenerExt;
use tokio::{net::TcpListener, sync::watch};

pub use database::OpenError;
pub use http::{Asset, Assets};
pub use store::Store;

/// How long open connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

/// Serves until `stop` completes, then lets commands in hand finish and closes the database.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    assets: Assets,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (stopping, mut told) = watch::channel(());
    let rooms = rooms::Rooms::new(store.clone());
    let router = http::router(http::App { rooms, assets, stopping: stopping.clone() });
    // Moves are small and wanted at once, so they must not wait to be batched.
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    let serving = axum::serve(listener, router).with_graceful_shutdown(async move {
        told.changed().await.ok();
    });
    let serving = tokio::spawn(serving.into_future());

    stop.await;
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
