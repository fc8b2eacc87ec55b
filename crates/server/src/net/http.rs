//! The routes: the web app's files, the socket, the health check and the metrics.

use std::{
    borrow::Cow,
    net::SocketAddr,
    sync::{Arc, LazyLock},
};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use thinnai_service::Caller;
use tokio::sync::watch;

use super::{connection, cookies, first_page::POLICY, limits::Limiter, proxy, socket};
use crate::{
    ops::{
        health::Health,
        metrics::{self, METRICS},
    },
    server::Server,
};

static CONTENT_SECURITY_POLICY: LazyLock<String> =
    LazyLock::new(|| format!("{POLICY}; frame-ancestors 'none'"));
const LONGEST_HOST: usize = 260;
/// A file's compressed copies end in these, with the smaller first. Plain HTTP gets only gzip.
pub const ENCODINGS: [&str; 2] = ["br", "gzip"];

/// A file of the built web app.
pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: String,
}

/// Finds a file of the web app by its relative path.
pub type Assets = fn(&str) -> Option<Asset>;

#[derive(Clone)]
pub(crate) struct App {
    pub server: Server,
    pub limiter: Arc<Limiter>,
    pub health: Arc<Health>,
    pub assets: Assets,
    /// `index.html` with this server's own name and address.
    pub first_page: Bytes,
    pub stopping: watch::Sender<()>,
}

pub(crate) fn router(app: App) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/ws", get(upgrade))
        .route("/", get(file))
        .route("/{*path}", get(file))
        .layer(map_response(protect))
        .with_state(app)
}

/// The metrics have a listener of their own, so that they cannot be read at the players' address.
pub(crate) fn metrics_router(App { server, limiter, .. }: App) -> Router {
    let report = async move || {
        let text = METRICS.report(
            limiter.open_connections(),
            server.tables.rooms.count(),
            &server.pool.loads(),
        );
        ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], text)
    };
    Router::new().route("/metrics", get(report))
}

async fn health(State(app): State<App>) -> Response {
    let answer = match app.health.is_good(&app.server.db).await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "The database cannot be written to.\n"),
    };
    ([(header::CACHE_CONTROL, "no-store")], answer).into_response()
}

async fn upgrade(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Response {
    let Ok((accepted, upgrade)) = socket::handshake(&mut request) else {
        let why = "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.\n";
        return (StatusCode::BAD_REQUEST, why).into_response();
    };
    let (headers, settings) = (request.headers(), &app.server.settings);
    if !cookies::origin_is_ours(headers, settings.public_url.as_deref()) {
        let why = "The page's Origin is not this server. A proxy must pass on the Host header.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let Ok((device, cookie)) = cookies::identify(headers) else {
        return (StatusCode::SERVICE_UNAVAILABLE, "No source of randomness.\n").into_response();
    };
    let address = proxy::client_address(peer.ip(), headers, &settings.trust_proxy);
    let site = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let caller = Caller { device, site: site.chars().take(LONGEST_HOST).collect(), follower: None };
    connection::accept(
        upgrade,
        app.server,
        &app.limiter,
        app.stopping.subscribe(),
        caller,
        address,
    );
    ([(header::SET_COOKIE, cookie)], accepted).into_response()
}

async fn file(State(app): State<App>, uri: Uri, asked: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    // A chat app may escape a link's `#`. What follows it can hold a key, so it must not be logged.
    if let Some(fragment) = path.strip_prefix("%23") {
        let page = app.server.settings.public_url.as_deref().unwrap_or("/");
        let redirect = Redirect::to(&format!("{page}#{fragment}"));
        return ([(header::CACHE_CONTROL, "no-store")], redirect).into_response();
    }
    let Some(asset) = (app.assets)(path) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    let compressed = (ENCODINGS.into_iter().filter(|encoding| accepts(&asked, encoding)))
        .find_map(|encoding| Some((encoding, (app.assets)(&format!("{path}.{encoding}"))?)));
    let encoding = compressed.as_ref().map(|&(encoding, _)| [(header::CONTENT_ENCODING, encoding)]);
    let bytes = compressed.map_or(asset.bytes, |(_, copy)| copy.bytes);
    // The service worker checks `index.html` against its hash, so only `/` is altered.
    let body = if uri.path() == "/" { app.first_page.into() } else { Body::from(bytes) };
    // Files under assets/ have their content's hash in their name.
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type.as_str()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    (headers, encoding, body).into_response()
}

/// A client that gives its encodings weights gets the plain file, which is always allowed.
fn accepts(asked: &HeaderMap, encoding: &str) -> bool {
    let accepted = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.is_some_and(|list| list.split(',').any(|each| each.trim() == encoding))
}

async fn protect(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY.as_str()),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
