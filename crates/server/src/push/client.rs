//! One exchange with a push service (RFC 8030), allowing for the habits of each.

use std::{sync::OnceLock, time::Duration};

use axum::{
    body::Bytes,
    http::{Request, Response, StatusCode, header},
};
use http_body_util::{BodyExt, Full};
use hyper::body::Body;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use rustls::ClientConfig;
use thinnai_service::{Refusal, TableId};
use tokio::time::timeout;
use url::Url;
use web_push_native::WebPushBuilder;

use crate::{authorities::system_authorities, faults::unavailable};

/// How long a push service has to answer, and then to say why it refused.
const PATIENCE: Duration = Duration::from_secs(10);
const REASON_PATIENCE: Duration = Duration::from_secs(2);
/// How long a push service keeps a message for a device that is switched off.
const KEPT_FOR: Duration = Duration::from_secs(3 * 24 * 60 * 60);
/// Google keeps only four topics for a device, and throttles the messages that have one.
const WITHOUT_TOPICS: [&str; 2] = [".google.com", ".googleapis.com"];
/// About this many bytes of a reason are read, and this many characters of it are logged.
const REASON_READ: usize = 4096;
const REASON_LOGGED: usize = 300;
/// A word of an address that is this long may be the device's secret.
const SHORTEST_SECRET: usize = 8;

pub(crate) enum Answer {
    Accepted,
    /// The subscription has expired.
    Gone,
    Refused,
    /// It may go later, though not within this many milliseconds.
    Later(u64),
}

/// This client follows no redirect, and uses no proxy.
type Https = Client<HttpsConnector<HttpConnector>, Full<Bytes>>;

/// The system's certificates are read only when there is something to send.
#[derive(Default)]
pub(crate) struct PushClient(OnceLock<Result<Https, rustls::Error>>);

pub(crate) fn request(
    (url, builder): (&Url, WebPushBuilder),
    authorization: String,
    table: &TableId,
    body: Vec<u8>,
) -> Result<Request<Vec<u8>>, Refusal> {
    let mut request = builder.with_valid_duration(KEPT_FOR).build(body).map_err(unavailable)?;
    let host = url.host_str().unwrap_or_default();
    // A message that is still waiting for the device gives way to a later one of its table.
    let topic = (!WITHOUT_TOPICS.iter().any(|domain| host.ends_with(domain)))
        .then(|| ("topic", table.to_string()));
    let always = [("authorization", authorization), ("urgency", "high".to_owned())];
    for (name, value) in always.into_iter().chain(topic) {
        request.headers_mut().insert(name, value.try_into().map_err(unavailable)?);
    }
    Ok(request)
}

impl PushClient {
    /// Sends a request that was made for this address, and logs any failure.
    pub async fn send(&self, url: &Url, request: Request<Vec<u8>>) -> Answer {
        let post = async {
            let client = self.0.get_or_init(connect).as_ref().map_err(ToString::to_string)?;
            let answer = timeout(PATIENCE, client.request(request.map(Full::from))).await;
            answer.or(Err("it did not answer"))?.map_err(|error| format!("{error:?}"))
        };
        // The address itself is a secret, so only its host is logged.
        let service = url.authority();
        let response = match post.await {
            Ok(response) if response.status().is_success() => return Answer::Accepted,
            Ok(response) => response,
            Err(error) => {
                tracing::warn!(service, error, "a push service could not be reached");
                return Answer::Later(0);
            }
        };
        let (status, wait) = (response.status(), retry_after(&response).unwrap_or(0));
        let reason = reason(url, response).await;
        tracing::warn!(
            service,
            status = status.as_u16(),
            reason,
            "a push service refused a message"
        );
        match status {
            StatusCode::NOT_FOUND | StatusCode::GONE => Answer::Gone,
            // Microsoft's service answers 406 to a sender that it is throttling.
            StatusCode::TOO_MANY_REQUESTS | StatusCode::NOT_ACCEPTABLE => Answer::Later(wait),
            _ if status.is_server_error() => Answer::Later(wait),
            _ => Answer::Refused,
        }
    }
}

fn connect() -> Result<Https, rustls::Error> {
    #[expect(deprecated, reason = "the database's TLS uses ring, so no second library is built")]
    let provider = rustls::crypto::ring::default_provider();
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(system_authorities())
        .with_no_client_auth();
    let tls = HttpsConnectorBuilder::new().with_tls_config(config).https_only();
    Ok(Client::builder(TokioExecutor::new()).build(tls.enable_http1().build()))
}

/// In milliseconds.
fn retry_after<B>(response: &Response<B>) -> Option<u64> {
    let seconds: u64 = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok()?;
    Some(seconds.saturating_mul(1000))
}

/// The start of what a service says of a failure, without any secret of the address that it repeats.
/// Microsoft's says it in a header, and the others in the body.
async fn reason(url: &Url, response: Response<impl Body<Data = Bytes> + Unpin>) -> String {
    let (head, mut body) = response.into_parts();
    let described = head.headers.get("x-wns-error-description");
    let mut said = described.map_or_else(Vec::new, |it| [it.as_bytes(), b" "].concat());
    let read = async {
        while said.len() < REASON_READ {
            let Some(Ok(frame)) = body.frame().await else { break };
            said.extend(frame.into_data().unwrap_or_default());
        }
    };
    timeout(REASON_PATIENCE, read).await.ok();
    let address = [url.path(), url.query().unwrap_or_default()];
    let words = address.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    let secrets = words.filter(|word| word.len() >= SHORTEST_SECRET);
    let said = String::from_utf8_lossy(&said).into_owned();
    let said = secrets.fold(said, |said, secret| said.replace(secret, "…"));
    said.trim().chars().take(REASON_LOGGED).collect()
}

#[cfg(test)]
mod tests {
    use p256::SecretKey;

    use super::*;

    #[test]
    fn no_topic_goes_to_googles_hosts() {
        let key = SecretKey::from_slice(&[1; 32]).unwrap().public_key();
        let table = TableId::from("cd4d74df63654ed615ad".to_owned());
        for (host, has_topic) in [
            ("fcm.googleapis.com", false),
            ("jmt17.google.com", false),
            ("updates.push.services.mozilla.com", true),
            ("web.push.apple.com", true),
            ("wns2-par02p.notify.windows.com", true),
        ] {
            let url = Url::parse(&format!("https://{host}/a")).unwrap();
            let builder = WebPushBuilder::new(url.as_str().parse().unwrap(), key, [0; 16].into());
            let request = request((&url, builder), "vapid".to_owned(), &table, vec![0]).unwrap();
            let topic = request.headers().get("topic").map(|it| it.to_str().unwrap());
            assert_eq!(topic, has_topic.then_some(table.as_str()), "{host}");
        }
    }

    #[tokio::test]
    async fn a_reason_is_short_and_leaves_out_the_devices_address() {
        let url = Url::parse("https://push.example.org/send/Secret123?token=Hush4567%2b").unwrap();
        for (header, body, expected) in [
            ("", r#"{"reason":"BadJwtToken"}"#.to_owned(), r#"{"reason":"BadJwtToken"}"#),
            ("Ttl value conflicts", String::new(), "Ttl value conflicts"),
            ("", "no /send/Secret123?token=Hush4567+\n".to_owned(), "no /send/…?token=…+"),
            ("", "ழ".repeat(100_000), &"ழ".repeat(REASON_LOGGED)),
        ] {
            let response = Response::builder().header("X-WNS-Error-Description", header);
            assert_eq!(reason(&url, response.body(Full::from(body)).unwrap()).await, expected);
        }
    }
}
