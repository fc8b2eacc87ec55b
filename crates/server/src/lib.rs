//! The server: HTTP, WebSocket and storage around the service. Internal to Thinnai.

mod address_counts;
mod audience;
mod authorities;
mod cluster;
mod db;
mod faults;
mod gatherings;
mod net;
mod ops;
mod players;
mod push;
mod rooms;
mod search;
mod server;
mod settings;
mod tables;
mod time;

use std::{io, sync::Arc, time::Duration};

use futures_util::future::LocalBoxFuture;
use tokio::{net::TcpListener, sync::watch, task::JoinSet, time::timeout};

use cluster::{
    channel::PeerChannel,
    missed, news,
    peers::{self, Here},
};
use net::{first_page::personalised, http, limits, listening};
use ops::{expiry, upgrading};
use players::forgetting_queue;
use push::sender;
use server::Server;

pub use authorities::system_authorities;
pub use db::{Database, Location, OpenError, QueryError};
pub use net::{
    first_page::static_page,
    http::{Asset, Assets, ENCODINGS},
};
pub use ops::{
    backup::{BackupError, Copied, backup},
    moving::{MoveError, copy_to_postgres},
    operator::{Operator, OperatorError, Subject},
    schedule::Backups,
    survey::{Found, Usage},
};
pub use settings::{Keep, Settings, Touches, read_url};

/// How long commands in hand get to finish once the server is told to stop. It is a little longer
/// than a commit can take.
const GRACE: Duration = Duration::from_secs(7);
/// How long the server then has to send its last news to other servers, and close the database.
const CLOSING: Duration = Duration::from_secs(2);

pub struct Listeners {
    pub players: TcpListener,
    pub metrics: Option<TcpListener>,
}

/// Serves until `stop` completes, then lets commands in hand finish and closes the database.
///
/// # Errors
///
/// Fails, on PostgreSQL only, if the system has no randomness for this server's id.
pub fn serve(
    listeners: Listeners,
    db: Database,
    assets: Assets,
    settings: Settings,
    stop: LocalBoxFuture<'_, ()>,
) -> LocalBoxFuture<'_, io::Result<()>> {
    // Without the box, the program's crate would compile the whole server again.
    Box::pin(run(listeners, db, assets, settings, stop))
}

async fn run(
    listeners: Listeners,
    db: Database,
    assets: Assets,
    settings: Settings,
    stop: LocalBoxFuture<'_, ()>,
) -> io::Result<()> {
    // Huge pages keep what searches have freed resident, which raises the peak by tens of megabytes.
    #[cfg(target_os = "linux")]
    rustix::thread::disable_transparent_huge_pages(true).ok();

    let (stopping, idle_timeout) = (watch::Sender::new(()), settings.idle_timeout());
    let (news, outbox) = news::NewsSender::new();
    let server = Server::new(db.clone(), news.clone(), settings);
    let limiter = Arc::new(limits::Limiter::new(&server.settings, server.pool.clone()));
    let listen = |listener, router| {
        listening::serve(listener, router, limiter.clone(), idle_timeout, stopping.subscribe())
    };

    let here = Here {
        tables: server.tables.rooms.clone(),
        gatherings: server.gatherings.rooms.clone(),
        audience: server.audience.clone(),
        news: news.clone(),
    };

    let mut tasks = JoinSet::new();
    tasks.spawn(expiry::hourly(db.clone(), limiter.clone(), server.settings.clone()));
    tasks.spawn(missed::check_versions(db.clone(), here.clone()));
    tasks.spawn(missed::check_devices(db.clone(), server.audience.clone()));
    tasks.spawn(upgrading::upgrade(server.clone()));
    tasks.spawn(forgetting_queue::keep_forgetting(server.clone()));
    tasks.spawn(tables::due::keep_playing(server.clone()));
    tasks.spawn(server.uptime.clone().keep_beating(db.clone()));
    tasks.spawn(sender::keep_sending(db.clone(), server.push_key.clone(), server.settings.clone()));
    match PeerChannel::beside(&db) {
        Some(channel) => {
            let own = getrandom::u64().map_err(io::Error::other)?;
            tasks.spawn(peers::join(channel, own, outbox, here).await);
        }
        None => drop(outbox),
    }

    let page = assets("index.html").map(|page| page.bytes).unwrap_or_default();
    let Settings { touches, public_url, .. } = &server.settings;
    let first_page =
        personalised(&String::from_utf8_lossy(&page), touches, public_url.as_deref()).into();
    let health = Arc::default();
    let app = http::App {
        server,
        limiter: limiter.clone(),
        health,
        assets,
        first_page,
        stopping: stopping.clone(),
    };
    if let Some(listener) = listeners.metrics {
        tasks.spawn(listen(listener, http::metrics_router(app.clone())));
    }
    tasks.spawn(listen(listeners.players, http::router(app)));

    stop.await;
    tracing::info!(connections = limiter.open_connections(), "stopping");
    stopping.send_replace(());
    let drained = timeout(GRACE, stopping.closed()).await;
    let closing = async {
        news.flush().await;
        tasks.shutdown().await;
        db.close().await;
    };
    timeout(CLOSING, closing).await.ok();
    tracing::info!(drained = drained.is_ok(), "stopped");
    Ok(())
}
