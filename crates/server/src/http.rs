//! The routes: the web app's files, the socket and the health check.

use std::{borrow::Cow, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::sync::watch;
use tower_http::compression::CompressionLayer;

use crate::{connection, device, limits::Limiter, rooms::Rooms};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// Requests are tiny, and the default buffer costs 128 kB a socket.
const READ_BUFFER: usize = 2048;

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
    pub assets: Assets,
    pub stopping: watch::Sender<()>,
}

pub(crate) fn router(app: App) -> Router {
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/ws", get(socket))
        .fallback(get(file).layer(CompressionLayer::new()))
        .layer(map_response(protect))
        .with_state(app)
}

async fn socket(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !device::origin_is_ours(&headers, app.rooms.settings().public_url.as_deref()) {
        let why = "The page's Origin is not this server. A proxy must pass on the Host header.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let Ok((device, cookie)) = device::identify(&headers) else {
        return (StatusCode::SERVICE_UNAVAILABLE, "No source of randomness.\n").into_response();
    };
    let stopping = app.stopping.subscribe();
    let admitted = app.limiter.admit(peer.ip());
    let upgraded = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(connection::LONGEST_MESSAGE)
        .max_message_size(connection::LONGEST_MESSAGE)
        .on_upgrade(|socket| connection::run(socket, app.rooms, device, admitted, stopping));
    ([(header::SET_COOKIE, cookie)], upgraded).into_response()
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
