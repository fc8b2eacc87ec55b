//! The memory that connections hold in messages on their way. A client can keep that held by not
//! reading, or by never finishing what it sends, so it has one limit for the whole server.

use std::{
    cmp::Reverse,
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use tokio::sync::Notify;

use crate::metrics::METRICS;

pub(crate) struct Backlog {
    most_bytes: usize,
    accounts_opened: AtomicU64,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    total: usize,
    /// By number, the accounts that hold anything, and how much.
    held: HashMap<u64, (Arc<Account>, usize)>,
}

/// One connection's part.
pub(crate) struct Account {
    backlog: Arc<Backlog>,
    number: u64,
    address: IpAddr,
    is_closed: AtomicBool,
    closed: Notify,
}

/// Some bytes, which count until it is dropped.
pub(crate) struct Charge {
    account: Arc<Account>,
    bytes: usize,
}

impl Backlog {
    pub fn new(most_bytes: usize) -> Arc<Self> {
        Arc::new(Self { most_bytes, accounts_opened: AtomicU64::new(0), ledger: Mutex::default() })
    }

    pub fn open(self: &Arc<Self>, address: IpAddr) -> Arc<Account> {
        Arc::new(Account {
            backlog: self.clone(),
            number: self.accounts_opened.fetch_add(1, Relaxed),
            address,
            is_closed: AtomicBool::new(false),
            closed: Notify::new(),
        })
    }

    fn lock(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger {
    /// Of the address that holds the most, the account that does; of equals, the oldest.
    fn take_greediest(&mut self) -> Option<Arc<Account>> {
        let mut by_address = HashMap::<_, usize>::new();
        for (account, bytes) in self.held.values() {
            *by_address.entry(account.address).or_default() += bytes;
        }
        let (&number, _) = self.held.iter().max_by_key(|(number, (account, bytes))| {
            (by_address.get(&account.address), *bytes, Reverse(**number))
        })?;
        let (account, bytes) = self.held.remove(&number)?;
        self.total -= bytes;
        Some(account)
    }
}

impl Account {
    pub fn charge(self: &Arc<Self>, bytes: usize) -> Charge {
        let mut charge = Charge { account: self.clone(), bytes: 0 };
        charge.raise_to(bytes);
        charge
    }

    /// Completes when the connection must be dropped to make room.
    pub async fn closed(&self) {
        self.closed.notified().await;
    }
}

impl Charge {
    pub fn raise_to(&mut self, bytes: usize) {
        let Some(more) = bytes.checked_sub(self.bytes).filter(|&more| more > 0) else { return };
        let Account { backlog, number, is_closed, .. } = &*self.account;
        let mut ledger = backlog.lock();
        if is_closed.load(Relaxed) {
            return;
        }
        self.bytes = bytes;
        ledger.total += more;
        ledger.held.entry(*number).or_insert_with(|| (self.account.clone(), 0)).1 += more;
        while ledger.total > backlog.most_bytes
            && let Some(account) = ledger.take_greediest()
        {
            METRICS.count_eviction("memory");
            account.is_closed.store(true, Relaxed);
            account.closed.notify_one();
        }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        let Ledger { total, held } = &mut *self.account.backlog.lock();
        // A closed account has been written off whole.
        let Some((_, bytes)) = held.get_mut(&self.account.number) else { return };
        *total -= self.bytes;
        *bytes -= self.bytes;
        if *bytes == 0 {
            held.remove(&self.account.number);
        }
    }
}

#[test]
fn room_is_made_at_the_cost_of_the_address_that_holds_the_most() {
    let backlog = Backlog::new(100);
    let accounts = [1, 2, 2, 2, 3].map(|address| backlog.open([192, 0, 2, address].into()));
    let closed = || accounts.each_ref().map(|account| account.is_closed.load(Relaxed));
    drop(accounts[4].charge(100));
    let mut charges: Vec<_> =
        accounts.iter().zip([40, 5, 25, 25]).map(|(it, n)| it.charge(n)).collect();
    assert_eq!(closed(), [false; 5]);
    charges.push(accounts[4].charge(10));
    assert_eq!(closed(), [false, false, true, false, false]);
    charges.push(accounts[2].charge(90));
    charges[4].raise_to(30);
    assert_eq!(closed(), [false, false, true, false, false]);
    drop(charges);
    assert!(backlog.lock().total == 0 && backlog.lock().held.is_empty());
}
