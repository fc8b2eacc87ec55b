//! Counting what each address has open.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

#[derive(Clone, Default)]
pub(crate) struct Census(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// It counts against its address until dropped.
pub(crate) struct Counted {
    census: Census,
    pub address: IpAddr,
}

impl Census {
    /// Unless the address has `most` already.
    pub fn add_within(&self, address: IpAddr, most: usize) -> Option<Counted> {
        let mut counts = self.lock();
        (counts.get(&address).unwrap_or(&0) < &most).then(|| self.raise(&mut counts, address))
    }

    pub fn add(&self, address: IpAddr) -> Counted {
        self.raise(&mut self.lock(), address)
    }

    fn raise(&self, counts: &mut HashMap<IpAddr, usize>, address: IpAddr) -> Counted {
        *counts.entry(address).or_default() += 1;
        Counted { census: self.clone(), address }
    }

    pub fn count(&self, address: IpAddr) -> usize {
        self.lock().get(&address).copied().unwrap_or(0)
    }

    /// The address that has the most.
    pub fn greediest(&self) -> Option<IpAddr> {
        self.lock().iter().max_by_key(|(_, count)| **count).map(|(address, _)| *address)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.census.lock();
        match counts.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(counts.remove(&self.address)),
        }
    }
}
