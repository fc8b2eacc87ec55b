//! Sending the outbox's notifications by Web Push (RFC 8030), apart from everything that moves wait
//! for. One may go twice after a crash, and then replaces itself.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    http::{Request, Response, StatusCode, header},
};
use http_body_util::Full;
use hyper::body::Incoming;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use thinnai_service::{Push, Refusal};
use tokio::{
    sync::OnceCell,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    faults::{failed, unavailable},
    host::ServerHost,
    metrics::METRICS,
    store::{Statement, outbox::Claimed},
    subscription::Subscription,
    time::now,
};

const PERIOD: Duration = Duration::from_millis(250);
const MOST_IN_FLIGHT: usize = 128;
/// How long a push service has to answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// A claim lasts this many milliseconds, which is longer than a try can take.
const LEASE: u64 = 15_000;
const MOST_TRIES: u32 = 8;
/// The waits between tries begin at this many milliseconds, and grow four times each.
const FIRST_WAIT: u64 = 1000;
const LONGEST_WAIT: u64 = 60 * 60 * 1000;
/// How long a push service keeps a message for a device that is switched off.
const KEPT_FOR: Duration = Duration::from_secs(3 * 24 * 60 * 60);

/// This client follows no redirect, and uses no proxy.
type Https = Client<HttpsConnector<HttpConnector>, Full<Bytes>>;

enum Outcome {
    Sent,
    /// The table no longer wants the player, or the device is no longer subscribed.
    Needless,
    Refused,
    Expired(Subscription),
    /// It may go later, though not within this many milliseconds.
    Failed(u64),
}

struct Courier {
    host: ServerHost,
    /// The system's certificates are read only when there is something to send.
    client: OnceCell<Https>,
}

pub(crate) async fn keep_sending(host: ServerHost) {
    let (store, grace) = (host.rooms.store.clone(), 1000 * u64::from(host.settings.notify_after));
    let courier = Arc::new(Courier { host, client: OnceCell::new() });
    let mut in_flight = JoinSet::new();
    loop {
        sleep(PERIOD).await;
        let done = std::iter::from_fn(|| in_flight.try_join_next());
        let outcomes: Vec<_> = done.flatten().flatten().collect();
        // Whatever the database does not take now is tried again when its claim runs out.
        if !outcomes.is_empty() {
            store.change(outcomes).await.ok();
        }
        let (ripe, room) = (now().saturating_sub(grace), MOST_IN_FLIGHT - in_flight.len());
        for claimed in store.claim(ripe, ripe + LEASE, room as u32).await.unwrap_or_default() {
            in_flight.spawn(courier.clone().deliver(claimed));
        }
    }
}

impl Courier {
    /// Returns what to store of the outcome.
    async fn deliver(self: Arc<Self>, claimed: Claimed) -> Vec<Statement> {
        let outcome = self.try_sending(&claimed).await.unwrap_or(Outcome::Failed(0));
        let (name, statements) = match outcome {
            Outcome::Sent => ("sent", vec![claimed.finish()]),
            Outcome::Needless => ("needless", vec![claimed.finish()]),
            Outcome::Refused => ("refused", vec![claimed.finish()]),
            Outcome::Expired(it) => ("expired", vec![claimed.finish(), claimed.unsubscribe(&it)]),
            Outcome::Failed(asked) => match next_wait(claimed.tries, asked) {
                Some(wait) => ("failed", vec![claimed.postpone(now() + wait)]),
                None => ("abandoned", vec![claimed.finish()]),
            },
        };
        METRICS.count_notification(name);
        statements
    }

    async fn try_sending(&self, claimed: &Claimed) -> Result<Outcome, Refusal> {
        let (store, settings) = (&self.host.rooms.store, &self.host.settings);
        let Claimed { table, alert, .. } = claimed;
        let Some((subscription, summary)) = store.particulars(claimed).await.map_err(failed)?
        else {
            return Ok(Outcome::Needless);
        };
        let is_muted = match summary.asker_of(&alert.player) {
            Some(asker) => store.has_muted(&alert.player, asker).await.map_err(failed)?,
            None => false,
        };
        let Some(notice) = summary.notice(alert).filter(|_| !is_muted) else {
            return Ok(Outcome::Needless);
        };
        // A host that was allowed when the device subscribed may be so no longer.
        let Some((url, builder)) = subscription.open(&settings.push_hosts) else {
            return Ok(Outcome::Expired(subscription));
        };
        let push = Push { table: table.clone(), language: subscription.language.clone(), notice };
        let body = serde_json::to_vec(&push).map_err(unavailable)?;
        let mut request = builder.with_valid_duration(KEPT_FOR).build(body).map_err(unavailable)?;
        let subject = subject(settings.public_url.as_deref(), &subscription.site);
        for (name, value) in [
            ("authorization", self.host.push_key.authorize(store, &url, &subject).await?),
            // A message that is still waiting for the device gives way to a later one of its table.
            ("topic", table.to_string()),
            ("urgency", "high".to_owned()),
        ] {
            request.headers_mut().insert(name, value.try_into().map_err(unavailable)?);
        }

        // The address itself is a secret, so only its host is logged.
        let service = url.authority();
        let response = match self.post(request).await {
            Ok(response) => response,
            Err(error) => {
                tracing::warn!(service, error, "a push service could not be reached");
                return Ok(Outcome::Failed(0));
            }
        };
        let status = response.status();
        if !status.is_success() {
            tracing::warn!(service, status = status.as_u16(), "a push service refused a message");
        }
        Ok(match status {
            _ if status.is_success() => Outcome::Sent,
            StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Expired(subscription),
            _ if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                Outcome::Failed(retry_after(&response).unwrap_or(0))
            }
            _ => Outcome::Refused,
        })
    }

    async fn post(&self, request: Request<Vec<u8>>) -> Result<Response<Incoming>, String> {
        let connect = async || {
            #[expect(
                deprecated,
                reason = "the database's TLS uses ring, so no second library is built"
            )]
            let provider = rustls::crypto::ring::default_provider();
            let tls =
                HttpsConnectorBuilder::new().with_provider_and_native_roots(provider)?.https_only();
            std::io::Result::Ok(
                Client::builder(TokioExecutor::new()).build(tls.enable_http1().build()),
            )
        };
        let client = self.client.get_or_try_init(connect).await.map_err(|it| it.to_string())?;
        let answer = timeout(PATIENCE, client.request(request.map(Full::from))).await;
        answer.or(Err("it did not answer"))?.map_err(|error| format!("{error:?}"))
    }
}

/// Apple refuses a subject that is not a real HTTPS address.
fn subject(public_url: Option<&str>, site: &str) -> String {
    let public = public_url.filter(|url| url.starts_with("https://"));
    public.map_or_else(|| format!("https://{site}/"), str::to_owned)
}

/// In milliseconds.
fn retry_after(response: &Response<Incoming>) -> Option<u64> {
    let seconds: u64 = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok()?;
    Some(seconds.saturating_mul(1000))
}

/// How long to wait after this many tries, if there is to be another.
fn next_wait(tries: u32, asked: u64) -> Option<u64> {
    let wait = || FIRST_WAIT * 4u64.pow(tries.saturating_sub(1));
    (tries < MOST_TRIES).then(|| wait().max(asked).min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::{next_wait, subject};

    #[test]
    fn tries_are_few_and_the_waits_between_them_bounded() {
        let seconds: Vec<_> =
            (1..).map_while(|tries| next_wait(tries, 0)).map(|ms| ms / 1000).collect();
        assert_eq!(seconds, [1, 4, 16, 64, 256, 1024, 3600]);
        assert_eq!(
            [30_000, u64::MAX].map(|asked| next_wait(1, asked)),
            [Some(30_000), Some(3_600_000)]
        );
    }

    #[test]
    fn the_subject_is_an_https_address_that_players_use() {
        let public = "https://games.example.org/thinnai/";
        assert_eq!(subject(Some(public), "localhost:8425"), public);
        for unfit in [None, Some("http://192.168.1.2:8425/")] {
            assert_eq!(subject(unfit, "games.example.org"), "https://games.example.org/");
        }
    }
}
