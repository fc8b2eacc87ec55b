//! One limit, for the whole server, on the memory in messages that are being sent or received. A
//! client could otherwise tie memory up by not reading, or by never finishing what it sends.

use std::{
    cmp::Reverse,
    collections::HashMap,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::ops::metrics::METRICS;

pub(crate) struct MemoryBudget {
    most_bytes: usize,
    accounts_opened: AtomicU64,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    total: usize,
    /// Each account that holds anything is here under its number, with the bytes that it holds.
    held: HashMap<u64, (Arc<Account>, usize)>,
}

/// One connection's use of the budget.
pub(crate) struct Account {
    budget: Arc<MemoryBudget>,
    number: u64,
    address: IpAddr,
    is_closed: AtomicBool,
    closed: Notify,
}

/// Some bytes that count against an account until this is dropped.
pub(crate) struct Charge {
    account: Arc<Account>,
    bytes: usize,
}

impl MemoryBudget {
    pub fn new(most_bytes: usize) -> Arc<Self> {
        Arc::new(Self { most_bytes, accounts_opened: AtomicU64::new(0), usage: Mutex::default() })
    }

    pub fn open(self: &Arc<Self>, address: IpAddr) -> Arc<Account> {
        Arc::new(Account {
            budget: self.clone(),
            number: self.accounts_opened.fetch_add(1, Relaxed),
            address,
            is_closed: AtomicBool::new(false),
            closed: Notify::new(),
        })
    }
}

impl Usage {
    /// Removes the largest account of the address that holds the most. In a tie, the oldest goes.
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
        let Account { budget, number, is_closed, .. } = &*self.account;
        let mut usage = budget.usage.lock();
        if is_closed.load(Relaxed) {
            return;
        }
        self.bytes = bytes;
        usage.total += more;
        usage.held.entry(*number).or_insert_with(|| (self.account.clone(), 0)).1 += more;
        while usage.total > budget.most_bytes
            && let Some(account) = usage.take_greediest()
        {
            METRICS.count_eviction("memory");
            account.is_closed.store(true, Relaxed);
            account.closed.notify_one();
        }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        let Usage { total, held } = &mut *self.account.budget.usage.lock();
        // All of a closed account's bytes were taken off the total when it was closed.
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
    let budget = MemoryBudget::new(100);
    let accounts = [1, 2, 2, 2, 3].map(|address| budget.open([192, 0, 2, address].into()));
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
    assert!(budget.usage.lock().total == 0 && budget.usage.lock().held.is_empty());
}
