//! What one address, and one connection, may use.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::Instant,
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use ipnet::IpNet;
use thinnai_service::{Allowance, Expense, Refusal};

use crate::{
    Settings,
    backlog::{Account, Backlog},
    census::{Census, Counted},
    metrics::METRICS,
    thinkers::Thinkers,
};

/// So that one client cannot use up what its whole household or class shares.
const CONNECTION_MESSAGES: Quota = Quota::per_second(count(100)).allow_burst(count(500));
const CONNECTION_REACTIONS: Quota = Quota::per_minute(count(30)).allow_burst(count(5));

const BYTES_A_MESSAGE: usize = 4096;
/// Beyond the limits on WebSockets, so that whoever is at a limit can still fetch the page.
const SPARE_CONNECTIONS: usize = 64;
const BACKLOG_BYTES: usize = 64 << 20;

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a quota is not zero")
}

pub(crate) struct Limiter {
    messages: DefaultKeyedRateLimiter<IpAddr>,
    tables: DefaultKeyedRateLimiter<IpAddr>,
    codes: DefaultKeyedRateLimiter<IpAddr>,
    connections: Census,
    backlog: Arc<Backlog>,
    proxies: Vec<IpNet>,
    max_connections: usize,
    max_total_connections: usize,
    max_watchers: usize,
    thinkers: Thinkers,
}

/// A connection's allowance. It counts against its address until dropped.
pub(crate) struct Admitted {
    limiter: Arc<Limiter>,
    counted: Counted,
    messages: DefaultDirectRateLimiter,
    reactions: DefaultDirectRateLimiter,
}

impl Limiter {
    pub fn new(settings: &Settings, thinkers: Thinkers) -> Self {
        Self {
            messages: RateLimiter::keyed(Quota::per_second(settings.max_messages)),
            tables: RateLimiter::keyed(Quota::per_hour(settings.max_tables)),
            codes: RateLimiter::keyed(Quota::per_hour(settings.max_codes)),
            connections: Census::default(),
            backlog: Backlog::new(BACKLOG_BYTES),
            proxies: settings.trust_proxy.clone(),
            max_connections: settings.max_connections.get() as usize,
            max_total_connections: settings.max_total_connections.get() as usize,
            max_watchers: settings.max_watchers as usize,
            thinkers,
        }
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Result<Admitted, Refusal> {
        let counted = (self.connections.add_within(subscriber(peer), self.max_connections))
            .filter(|_| open_connections() < self.max_total_connections)
            .ok_or(Refusal::TooManyConnections)?;
        METRICS.connections.inc();
        Ok(Admitted {
            limiter: self.clone(),
            counted,
            messages: RateLimiter::direct(CONNECTION_MESSAGES),
            reactions: RateLimiter::direct(CONNECTION_REACTIONS),
        })
    }

    pub fn open_account(&self, peer: IpAddr) -> Arc<Account> {
        self.backlog.open(subscriber(peer))
    }

    /// How many connections there may be that are not WebSockets.
    pub fn room_in_lobby(&self) -> usize {
        SPARE_CONNECTIONS + self.max_total_connections.saturating_sub(open_connections())
    }

    /// The same, for one address. A proxy speaks for many.
    pub fn room_in_lobby_for(&self, peer: IpAddr) -> usize {
        if self.proxies.iter().any(|network| network.contains(&peer.to_canonical())) {
            return usize::MAX;
        }
        let open = self.connections.count(subscriber(peer));
        SPARE_CONNECTIONS + self.max_connections.saturating_sub(open)
    }

    /// Forgets the addresses that have their whole allowance again.
    pub fn tidy(&self) {
        for limiter in [&self.messages, &self.tables, &self.codes] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn open_connections() -> usize {
    METRICS.connections.get() as usize
}

/// Over IPv6, one subscriber has a whole /64 of addresses.
pub(crate) fn subscriber(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        METRICS.connections.dec();
    }
}

impl Allowance for Admitted {
    fn spend(&self, expense: Expense) -> Result<(), Refusal> {
        let Self { limiter, counted: Counted { address, .. }, .. } = self;
        let too_fast = |until| Refusal::TooFast { seconds: seconds(until) };
        match expense {
            // A long message counts as several, but is let through if any are left.
            Expense::Message(bytes) => {
                let spend =
                    || self.messages.check().and_then(|()| limiter.messages.check_key(address));
                spend().map_err(too_fast)?;
                (0..bytes / BYTES_A_MESSAGE).try_for_each(|_| spend()).ok();
                Ok(())
            }
            Expense::Reaction => self.reactions.check().map_err(too_fast),
            Expense::Table => (limiter.tables.check_key(address))
                .map_err(|until| Refusal::TooManyTables { seconds: seconds(until) }),
            Expense::Code => (limiter.codes.check_key(address))
                .map_err(|until| Refusal::TooManyCodes { seconds: seconds(until) }),
            Expense::Searches if limiter.thinkers.is_full() => Err(Refusal::Busy),
            Expense::Watcher(watching) if watching >= limiter.max_watchers => {
                Err(Refusal::TooManyWatchers)
            }
            Expense::Searches | Expense::Watcher(_) => Ok(()),
        }
    }
}

fn seconds(until: NotUntil<Instant>) -> u32 {
    until.wait_time_from(Instant::now()).as_secs() as u32 + 1
}

#[cfg(test)]
mod tests {
    use super::subscriber;

    #[test]
    fn an_address_is_one_ipv4_address_or_one_ipv6_network() {
        let same =
            |a: &str, b: &str| subscriber(a.parse().unwrap()) == subscriber(b.parse().unwrap());
        assert!(same("2001:db8:0:1::1", "2001:db8:0:1:ffff::2"));
        assert!(!same("2001:db8:0:1::1", "2001:db8:0:2::1"));
        assert!(same("::ffff:192.0.2.1", "192.0.2.1"));
        assert!(!same("::ffff:192.0.2.1", "::ffff:192.0.2.2"));
    }
}
