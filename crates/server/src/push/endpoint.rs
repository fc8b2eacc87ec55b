//! Where a device's notifications go. The address comes from a client, so it is held to a list.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use p256::PublicKey;
use thinnai_service::PushEndpoint;
use url::Url;
use web_push_native::WebPushBuilder;

/// The push services of Chrome, Chromium, Firefox, Safari and Edge.
const KNOWN_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
];
const LONGEST_ENDPOINT: usize = 2048;
const LONGEST_LANGUAGE: usize = 16;

/// Returns the address and what encrypts for it, unless nothing may be sent there.
pub(crate) fn open(to: &PushEndpoint, more_hosts: &[String]) -> Option<(Url, WebPushBuilder)> {
    let url = allowed(&to.endpoint, more_hosts)?;
    let bytes = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
    let key = PublicKey::from_sec1_bytes(&bytes(&to.p256dh)?).ok()?;
    let auth = <[u8; 16]>::try_from(bytes(&to.auth)?).ok()?.into();
    // The address is sent as it was checked, so that no other parser's reading of it matters.
    let builder = WebPushBuilder::new(url.as_str().parse().ok()?, key, auth);
    (to.language.len() <= LONGEST_LANGUAGE).then_some((url, builder))
}

/// Returns an address if it is HTTPS, and at a known host or one of `more_hosts`.
fn allowed(endpoint: &str, more_hosts: &[String]) -> Option<Url> {
    let url = Url::parse(endpoint).ok().filter(|_| endpoint.len() <= LONGEST_ENDPOINT)?;
    // The authority has the port unless that is 443, and any user name.
    let authority = url.authority();
    let matches = |host: &str| match host.strip_prefix('*') {
        Some(parent) => authority.ends_with(parent),
        None => authority == host,
    };
    let is_listed =
        KNOWN_HOSTS.into_iter().chain(more_hosts.iter().map(String::as_str)).any(matches);
    (url.scheme() == "https" && !authority.contains('@') && is_listed).then_some(url)
}

/// Reads a host for `--push-hosts`, and spells it as an address's authority is spelled.
pub(crate) fn read_host(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let (star, host) = text.strip_prefix("*.").map_or(("", text), |parent| ("*.", parent));
    let url = Url::parse(&format!("https://{host}")).ok();
    let url = url.filter(|_| !host.contains(['/', '\\', '@', '*', '?', '#']));
    url.map(|url| format!("{star}{}", url.authority()))
        .ok_or("write a host, such as push.example.org, push.example.org:8443 or *.example.org")
}

#[cfg(test)]
mod tests {
    use super::{allowed, read_host};

    #[test]
    fn only_https_to_a_listed_host_is_allowed() {
        let more = ["Push.Example.org:8443", "*.example.net:443"].map(|it| read_host(it).unwrap());
        for (endpoint, is_allowed) in [
            ("https://fcm.googleapis.com/fcm/send/a", true),
            ("https://FCM.googleapis.com:443/wp/a", true),
            ("https://updates.push.services.mozilla.com/wpush/v2/a", true),
            ("https://web.push.apple.com/a", true),
            ("https://wns2-par02p.notify.windows.com/w/?token=a", true),
            ("https://push.example.org:8443/a", true),
            ("https://a.example.net/a", true),
            ("http://fcm.googleapis.com/a", false),
            ("https://fcm.googleapis.com:8443/a", false),
            ("https://fcm.googleapis.com.example.org/a", false),
            ("https://storage.googleapis.com/a", false),
            ("https://notpush.apple.com/a", false),
            ("https://fcm.googleapis.com@example.org/a", false),
            ("https://example.org@web.push.apple.com/a", false),
            ("https://example.org\\.push.apple.com/a", false),
            ("https://example.org/web.push.apple.com", false),
            ("https://example.org#.push.apple.com", false),
            ("https://push.example.org/a", false),
            ("https://127.0.0.1/a", false),
            ("https://[::1]/a", false),
            ("https://localhost/a", false),
            ("file:///a", false),
            ("", false),
            (&format!("https://web.push.apple.com/{}", "a".repeat(2048)), false),
        ] {
            assert_eq!(allowed(endpoint, &more).is_some(), is_allowed, "{endpoint}");
        }
    }

    #[test]
    fn the_flag_takes_hosts_and_nothing_wider() {
        for text in ["", "*", "*.", "*example.org", "https://example.org", "example.org/a", "a@b"] {
            assert!(read_host(text).is_err(), "{text}");
        }
    }
}
