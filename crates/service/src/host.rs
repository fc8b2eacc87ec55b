use thinnai_table::{Device, Entry, Refusal, Seed, Table, TableId};

use crate::Thought;

/// The world outside the rules: storage, the time, randomness and somewhere to think.
#[allow(async_fn_in_trait, reason = "a host in a Web Worker has futures that are not Send")]
pub trait Host {
    type Hold: Hold;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn fresh_seed(&self) -> Result<Seed, Refusal>;

    /// Stores a new table's first entry, unless the table already exists.
    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal>;

    /// Waits until nothing else on this host is using the table.
    async fn hold(&self, id: &TableId) -> Result<Self::Hold, Refusal>;

    /// Runs a search somewhere that it holds up nothing else. Dropping the future may stop it.
    async fn think(&self, thought: Thought) -> Result<Option<String>, Refusal>;

    /// A device's games in progress, the latest played first.
    async fn unfinished(&self, device: &Device) -> Result<Vec<TableId>, Refusal>;
}

/// Sole use of a table, until dropped.
#[allow(async_fn_in_trait, reason = "as for Host")]
pub trait Hold {
    fn table(&self) -> &Table;

    /// Stores an entry durably as the next version. Only then may anyone see its effect.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal>;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Another host made that version first. Hold the table again, and decide again.
    Raced,
}
