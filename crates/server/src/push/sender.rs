//! Sending the outbox's notifications by Web Push (RFC 8030), apart from everything that moves wait
//! for. One may go twice after a crash, and then replaces itself.

use std::{sync::Arc, time::Duration};

use thinnai_service::{Push, PushEndpoint, Refusal};
use tokio::{task::JoinSet, time::sleep};

use super::{
    client::{Answer, PushClient, request},
    endpoint,
    key::PushKey,
    outbox::{Claimed, claim, particulars},
};
use crate::{
    db::{Database, Statement},
    faults::unavailable,
    ops::metrics::METRICS,
    players::people::has_muted,
    settings::Settings,
    time::now,
};

const PERIOD: Duration = Duration::from_millis(250);
const MOST_IN_FLIGHT: usize = 128;
/// A claim lasts this many milliseconds, which is longer than a try can take.
const LEASE: u64 = 15_000;
const MOST_TRIES: u32 = 8;
/// The waits between tries begin at this many milliseconds, and grow four times each.
const FIRST_WAIT: u64 = 1000;
const LONGEST_WAIT: u64 = 60 * 60 * 1000;

enum Outcome {
    Sent,
    /// The table no longer wants the player, or the device is no longer subscribed.
    Needless,
    Refused,
    Expired(PushEndpoint),
    /// It may go later, though not within this many milliseconds.
    Failed(u64),
}

struct Sender {
    db: Database,
    key: Arc<PushKey>,
    settings: Settings,
    client: PushClient,
}

pub(crate) async fn keep_sending(db: Database, key: Arc<PushKey>, settings: Settings) {
    let grace = 1000 * u64::from(settings.notify_after);
    let sender = Arc::new(Sender { db: db.clone(), key, settings, client: PushClient::default() });
    let mut in_flight = JoinSet::new();
    loop {
        sleep(PERIOD).await;
        let done = std::iter::from_fn(|| in_flight.try_join_next());
        let outcomes: Vec<_> = done.flatten().flatten().collect();
        // Whatever the database does not take now is tried again when its claim runs out.
        if !outcomes.is_empty() {
            db.change(outcomes).await.ok();
        }
        let (ripe, room) = (now().saturating_sub(grace), MOST_IN_FLIGHT - in_flight.len());
        for claimed in claim(&db, ripe, ripe + LEASE, room as u32).await.unwrap_or_default() {
            in_flight.spawn(sender.clone().deliver(claimed));
        }
    }
}

impl Sender {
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
        let Self { db, key, settings, .. } = self;
        let Claimed { table, alert, .. } = claimed;
        let Some((subscription, summary)) = particulars(db, claimed).await? else {
            return Ok(Outcome::Needless);
        };
        let is_muted = match summary.asker_of(&alert.player) {
            Some(asker) => has_muted(db, &alert.player, asker).await?,
            None => false,
        };
        let Some(notice) = summary.notice(alert).filter(|_| !is_muted) else {
            return Ok(Outcome::Needless);
        };
        // A host that was allowed when the device subscribed may be so no longer.
        let Some((url, builder)) = endpoint::open(&subscription, &settings.push_hosts) else {
            return Ok(Outcome::Expired(subscription));
        };
        let push = Push { table: table.clone(), language: subscription.language.clone(), notice };
        let body = serde_json::to_vec(&push).map_err(unavailable)?;
        let subject = subject(settings.public_url.as_deref(), &subscription.site);
        let authorization = key.authorize(db, &url, &subject).await?;
        let request = request((&url, builder), authorization, table, body)?;
        Ok(match self.client.send(&url, request).await {
            Answer::Accepted => Outcome::Sent,
            Answer::Gone => Outcome::Expired(subscription),
            Answer::Refused => Outcome::Refused,
            Answer::Later(wait) => Outcome::Failed(wait),
        })
    }
}

/// Apple refuses a subject that is not a real HTTPS address.
fn subject(public_url: Option<&str>, site: &str) -> String {
    let public = public_url.filter(|url| url.starts_with("https://"));
    public.map_or_else(|| format!("https://{site}/"), str::to_owned)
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
