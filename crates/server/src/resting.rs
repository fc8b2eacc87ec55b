//! Long games that nobody has open. Without these, each request about one would replay its whole log.

use std::sync::{Mutex, MutexGuard, PoisonError};

use quick_cache::{Weighter, unsync::Cache};
use thinnai_service::{Table, TableId, Version};

/// A shorter log is read about as quickly as its last entry alone.
const SHORTEST: Version = 100;
/// About 15 MB.
const ENTRIES_KEPT: u64 = 500_000;
const USUAL_COUNT: usize = 1000;

pub(crate) struct Resting(Mutex<Cache<TableId, Table, ByEntries>>);

struct ByEntries;

impl Weighter<TableId, Table> for ByEntries {
    fn weight(&self, _: &TableId, table: &Table) -> u64 {
        table.version().into()
    }
}

impl Resting {
    pub fn new() -> Self {
        Self(Mutex::new(Cache::with_weighter(USUAL_COUNT, ENTRIES_KEPT, ByEntries)))
    }

    pub fn keep(&self, id: &TableId, table: Table) {
        if table.version() >= SHORTEST {
            self.lock().insert(id.clone(), table);
        }
    }

    /// What is stored may have changed since it was kept.
    pub fn take(&self, id: &TableId) -> Option<Table> {
        self.lock().remove(id).map(|(_, table)| table)
    }

    fn lock(&self) -> MutexGuard<'_, Cache<TableId, Table, ByEntries>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
