//! Knowing a device by its cookie, and making sure that the page using it is ours.

use axum::http::{HeaderMap, header};
use cookie::{Cookie, SameSite, time::Duration};
use thinnai_service::Device;

const COOKIE: &str = "thinnai_device";
/// This is the longest life that browsers allow. Every connection renews the cookie.
const COOKIE_LIFE: Duration = Duration::days(400);

type Secret = [u8; 32];

/// Returns the device behind a request, and the `Set-Cookie` value to answer with. A request with
/// no cookie is from a new device.
pub(crate) fn identify(headers: &HeaderMap) -> Result<(Device, String), getrandom::Error> {
    let mut secret = Secret::default();
    match presented_secret(headers) {
        Some(known) => secret = known,
        None => getrandom::fill(&mut secret)?,
    }
    let cookie = Cookie::build((COOKIE, hex::encode(secret)))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(text(headers, header::ORIGIN).is_some_and(|origin| origin.starts_with("https://")))
        .max_age(COOKIE_LIFE);
    Ok((Device::holding(&secret), cookie.to_string()))
}

fn presented_secret(headers: &HeaderMap) -> Option<Secret> {
    // Other sites' cookies on this host may hold any bytes, and must not hide ours.
    let lines = headers.get_all(header::COOKIE).iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .filter(|cookie| cookie.name() == COOKIE)
        .find_map(|cookie| hex::FromHex::from_hex(cookie.value()).ok())
}

/// Whether a browser's request comes from a page of this same host, or of its public address.
/// Browsers always send `Origin` with a WebSocket, so a request without one is from a program,
/// which brings its own cookie.
pub(crate) fn origin_is_ours(headers: &HeaderMap, public_url: Option<&str>) -> bool {
    if !headers.contains_key(header::ORIGIN) {
        return true;
    }
    let Some(origin) = text(headers, header::ORIGIN) else { return false };
    let is_public = public_url.is_some_and(|url| url.starts_with(&format!("{origin}/")));
    match (origin.split_once("://"), text(headers, header::HOST)) {
        (Some(("http" | "https", origin)), Some(host)) => {
            is_public || origin.eq_ignore_ascii_case(host)
        }
        _ => false,
    }
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}
