//! Counting what each address has open.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use parking_lot::Mutex;

#[derive(Clone, Default)]
pub(crate) struct AddressCounts(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One open thing, which counts against its address until it is dropped.
pub(crate) struct Counted {
    counts: AddressCounts,
    pub address: IpAddr,
}

impl AddressCounts {
    /// Counts one more for the address, unless it has `most` already.
    pub fn add_within(&self, address: IpAddr, most: usize) -> Option<Counted> {
        let mut counts = self.0.lock();
        (counts.get(&address).unwrap_or(&0) < &most).then(|| self.raise(&mut counts, address))
    }

    pub fn add(&self, address: IpAddr) -> Counted {
        self.raise(&mut self.0.lock(), address)
    }

    fn raise(&self, counts: &mut HashMap<IpAddr, usize>, address: IpAddr) -> Counted {
        *counts.entry(address).or_default() += 1;
        Counted { counts: self.clone(), address }
    }

    pub fn count(&self, address: IpAddr) -> usize {
        self.0.lock().get(&address).copied().unwrap_or(0)
    }

    /// Returns the address that has the most.
    pub fn greediest(&self) -> Option<IpAddr> {
        self.0.lock().iter().max_by_key(|(_, count)| **count).map(|(address, _)| *address)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.counts.0.lock();
        match counts.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(counts.remove(&self.address)),
        }
    }
}
