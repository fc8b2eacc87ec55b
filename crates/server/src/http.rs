//! The routes: the web app's files, the socket, the health check and the metrics.

use std::{borrow::Cow, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::sync::watch;
use tower_http::compression::CompressionLayer;

use crate::{
    connection, device,
    health::Health,
    limits::Limiter,
    line,
    metrics::{self, METRICS},
    proxy,
    rooms::Rooms,
};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// A file of the built web app.
pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: String,
}

/// Finds a file of the web app by its relative path.
pub type Assets = fn(&str) -> Option<Asset>;

#[derive(Clone)]
pub(crate) struct App {
    pub rooms: Rooms,
    pub limiter: Arc<Limiter>,
    pub health: Arc<Health>,
    pub assets: Assets,
    pub stopping: watch::Sender<()>,
}

pub(crate) fn router(app: App) -> Router {
    // As a fallback, the files would get a length of 0 for a HEAD that accepts gzip.
    let files = get(file).layer(CompressionLayer::new());
    Router::new()
        .route("/healthz", get(health))
        .route("/ws", get(socket))
        .route("/", files.clone())
        .route("/{*path}", files)
        .layer(map_response(protect))
        .with_state(app)
}

/// For a listener of its own, so that the players' address never shows it.
pub(crate) fn metrics_router(rooms: Rooms) -> Router {
    let report =
        async move || ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], METRICS.report(&rooms));
    Router::new().route("/metrics", get(report))
}

async fn health(State(app): State<App>) -> Response {
    let answer = match app.health.is_good(app.rooms.store()).await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "The database cannot be written to.\n"),
    };
    ([(header::CACHE_CONTROL, "no-store")], answer).into_response()
}

async fn socket(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Response {
    let Ok((accepted, upgrade)) = line::handshake(&mut request) else {
        let why = "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.\n";
        return (StatusCode::BAD_REQUEST, why).into_response();
    };
    let (headers, settings) = (request.headers(), app.rooms.settings());
    if !device::origin_is_ours(headers, settings.public_url.as_deref()) {
        let why = "The page's Origin is not this server. A proxy must pass on the Host header.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let Ok((device, cookie)) = device::identify(headers) else {
        return (StatusCode::SERVICE_UNAVAILABLE, "No source of randomness.\n").into_response();
    };
    let address = proxy::client_address(peer.ip(), headers, &settings.trust_proxy);
    connection::accept(upgrade, app, device, address);
    ([(header::SET_COOKIE, cookie)], accepted).into_response()
}

async fn file(State(app): State<App>, uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(asset) = (app.assets)(path) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    // Files under assets/ have their content's hash in their name.
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers =
        [(header::CONTENT_TYPE, asset.content_type.as_str()), (header::CACHE_CONTROL, caching)];
    (headers, asset.bytes).into_response()
}

async fn protect(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
