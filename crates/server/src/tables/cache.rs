//! A cache of long games that nobody has open. Without it, each request about one of them would
//! replay its whole log.

use parking_lot::Mutex;
use quick_cache::{Weighter, unsync::Cache};
use thinnai_service::{Table, TableId, Version};

/// A log shorter than this is not kept, since it is read about as quickly as its last entry alone.
const SHORTEST: Version = 100;
/// This many entries take about 15 MB.
const ENTRIES_KEPT: u64 = 500_000;
const USUAL_COUNT: usize = 1000;

pub(crate) struct TableCache(Mutex<Cache<TableId, Table, ByEntries>>);

struct ByEntries;

impl Weighter<TableId, Table> for ByEntries {
    fn weight(&self, _: &TableId, table: &Table) -> u64 {
        table.version().into()
    }
}

impl TableCache {
    pub fn new() -> Self {
        Self(Mutex::new(Cache::with_weighter(USUAL_COUNT, ENTRIES_KEPT, ByEntries)))
    }

    pub fn keep(&self, id: &TableId, table: Table) {
        if table.version() >= SHORTEST {
            self.0.lock().insert(id.clone(), table);
        }
    }

    /// The caller must check the table against the database, which may have changed since.
    pub fn take(&self, id: &TableId) -> Option<Table> {
        self.0.lock().remove(id).map(|(_, table)| table)
    }
}
