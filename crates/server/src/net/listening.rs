//! Taking connections. `axum::serve` would take any number, and let each say nothing for ever.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request, serve::Listener};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{Instant, timeout},
};

use super::{http_connections::HttpConnections, limits::Limiter};

/// Browsers send a few kilobytes of headers at most. Each connection could otherwise hold 400 kB.
const LONGEST_HEADERS: usize = 64 * 1024;

/// Accepts connections until told to stop. Each connection keeps a clone of `stopping` until it has
/// finished, which is how the server knows when all have.
pub(crate) async fn serve(
    mut listener: TcpListener,
    router: Router,
    limiter: Arc<Limiter>,
    idle_timeout: Duration,
    mut stopping: watch::Receiver<()>,
) {
    let mut connections = HttpConnections::default();
    loop {
        let (socket, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            _ = stopping.changed() => return connections.close(),
        };
        let (requests, last_request) = watch::channel(Instant::now());
        let serving =
            answer(socket, peer, router.clone(), idle_timeout, requests, stopping.clone());
        connections.admit(&limiter, peer.ip(), last_request, serving).await;
    }
}

/// Answers requests, noting the time of each, until the connection ends or becomes a WebSocket.
async fn answer(
    socket: TcpStream,
    peer: SocketAddr,
    router: Router,
    idle_timeout: Duration,
    requests: watch::Sender<Instant>,
    mut stopping: watch::Receiver<()>,
) {
    // Moves are small and wanted at once, so they must not wait to be batched.
    socket.set_nodelay(true).ok();
    let (router, mut last_request) = (TowerToHyperService::new(router), requests.subscribe());
    let service = service_fn(move |mut request: Request<_>| {
        requests.send_replace(Instant::now());
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle_timeout).max_buf_size(LONGEST_HEADERS);
    let mut connection = pin!(http.serve_connection(TokioIo::new(socket), service).with_upgrades());
    // Hyper has no limit on how long a response may go unread. This allows the client time to read
    // one, and then to send its next request.
    let stalled =
        async { while let Ok(Ok(())) = timeout(2 * idle_timeout, last_request.changed()).await {} };
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        () = stalled => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
