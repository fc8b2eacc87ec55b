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
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::memory_budget::{Account, MemoryBudget};
use crate::{
    address_counts::{AddressCounts, Counted},
    search::pool::SearchPool,
    settings::Settings,
};

/// Each connection has quotas of its own, so that one client cannot use up what its whole household
/// or class shares.
const CONNECTION_MESSAGES: Quota = Quota::per_second(count(100)).allow_burst(count(500));
const CONNECTION_REACTIONS: Quota = Quota::per_minute(count(30)).allow_burst(count(5));

/// Every this many bytes of a message count as one more message.
const BYTES_A_MESSAGE: usize = 4096;
/// This many HTTP connections are allowed beyond the limits on WebSockets, so that whoever is at a
/// limit can still fetch the page.
const SPARE_CONNECTIONS: usize = 64;
const MEMORY_BUDGET: usize = 64 << 20;

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a quota is not zero")
}

pub(crate) struct Limiter {
    messages: DefaultKeyedRateLimiter<IpAddr>,
    tables: DefaultKeyedRateLimiter<IpAddr>,
    codes: DefaultKeyedRateLimiter<IpAddr>,
    by_address: AddressCounts,
    free_connections: Arc<Semaphore>,
    memory: Arc<MemoryBudget>,
    proxies: Vec<IpNet>,
    max_messages: NonZeroU32,
    max_tables: NonZeroU32,
    max_connections: usize,
    max_total_connections: usize,
    max_watchers: usize,
    pool: SearchPool,
}

/// A connection's allowance. It counts against its address until dropped.
pub(crate) struct ConnectionAllowance {
    limiter: Arc<Limiter>,
    counted: Counted,
    _permit: OwnedSemaphorePermit,
    messages: DefaultDirectRateLimiter,
    reactions: DefaultDirectRateLimiter,
}

impl Limiter {
    pub fn new(settings: &Settings, pool: SearchPool) -> Self {
        let max_total_connections =
            Semaphore::MAX_PERMITS.min(settings.max_total_connections.get() as usize);
        Self {
            messages: RateLimiter::keyed(Quota::per_second(settings.max_messages)),
            tables: RateLimiter::keyed(Quota::per_hour(settings.max_tables)),
            codes: RateLimiter::keyed(Quota::per_hour(settings.max_codes)),
            by_address: AddressCounts::default(),
            free_connections: Arc::new(Semaphore::new(max_total_connections)),
            memory: MemoryBudget::new(MEMORY_BUDGET),
            proxies: settings.trust_proxy.clone(),
            max_messages: settings.max_messages,
            max_tables: settings.max_tables,
            max_connections: settings.max_connections.get() as usize,
            max_total_connections,
            max_watchers: settings.max_watchers as usize,
            pool,
        }
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Result<ConnectionAllowance, Refusal> {
        let counted = self.by_address.add_within(subscriber(peer), self.max_connections);
        let counted = counted.ok_or(Refusal::TooManyConnections)?;
        let permit = self.free_connections.clone().try_acquire_owned();
        Ok(ConnectionAllowance {
            limiter: self.clone(),
            counted,
            _permit: permit.or(Err(Refusal::TooManyConnections))?,
            messages: RateLimiter::direct(CONNECTION_MESSAGES),
            reactions: RateLimiter::direct(CONNECTION_REACTIONS),
        })
    }

    /// How many WebSockets are open.
    pub fn open_connections(&self) -> usize {
        self.max_total_connections - self.free_connections.available_permits()
    }

    pub fn open_account(&self, peer: IpAddr) -> Arc<Account> {
        self.memory.open(subscriber(peer))
    }

    /// How many connections there may be that are not WebSockets.
    pub fn room_for_http(&self) -> usize {
        SPARE_CONNECTIONS + self.free_connections.available_permits()
    }

    /// How many of those one address may have. A trusted proxy has no limit, since it serves many.
    pub fn room_for_http_from(&self, peer: IpAddr) -> usize {
        if self.proxies.iter().any(|network| network.contains(&peer.to_canonical())) {
            return usize::MAX;
        }
        let open = self.by_address.count(subscriber(peer));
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

/// Returns the address that limits are counted against. Over IPv6, one subscriber has a whole /64.
pub(crate) fn subscriber(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

impl Allowance for ConnectionAllowance {
    fn spend(&self, expense: Expense) -> Result<(), Refusal> {
        let Self { limiter, counted: Counted { address, .. }, .. } = self;
        let too_fast = |until| Refusal::TooFast { seconds: seconds(until) };
        match expense {
            // A long message counts as several, but is let through if the quota has even one left.
            Expense::Message(bytes) => {
                let spend =
                    || self.messages.check().and_then(|()| limiter.messages.check_key(address));
                spend().map_err(too_fast)?;
                (0..bytes / BYTES_A_MESSAGE).try_for_each(|_| spend()).ok();
                Ok(())
            }
            // Each entry costs its address the message that would have made it on the server.
            Expense::Entries(entries) => {
                spend_many(&limiter.messages, limiter.max_messages, address, entries)
                    .map_err(too_fast)
            }
            Expense::Reaction => self.reactions.check().map_err(too_fast),
            Expense::Tables(tables) => {
                spend_many(&limiter.tables, limiter.max_tables, address, tables)
                    .map_err(|until| Refusal::TooManyTables { seconds: seconds(until) })
            }
            Expense::Code => (limiter.codes.check_key(address))
                .map_err(|until| Refusal::TooManyCodes { seconds: seconds(until) }),
            Expense::Searches if limiter.pool.is_full() => Err(Refusal::Busy),
            Expense::Watcher(watching) if watching >= limiter.max_watchers => {
                Err(Refusal::TooManyWatchers)
            }
            Expense::Searches | Expense::Watcher(_) => Ok(()),
        }
    }
}

/// More than the whole allowance costs just that, or no wait would be long enough.
fn spend_many(
    limiter: &DefaultKeyedRateLimiter<IpAddr>,
    whole: NonZeroU32,
    address: &IpAddr,
    count: usize,
) -> Result<(), NotUntil<Instant>> {
    let count = NonZeroU32::new(count.min(whole.get() as usize) as u32);
    count.and_then(|count| limiter.check_key_n(address, count).ok()).unwrap_or(Ok(()))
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
