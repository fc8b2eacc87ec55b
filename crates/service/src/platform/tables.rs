//! Keeping tables.

use thinnai_table::{Entry, Player, Presence, Refusal, Table, TableId};

use crate::Reacted;

pub trait KeepsTables {
    type Hold: Hold;

    /// The tables that have this short code now.
    async fn with_code(&self, _code: &str) -> Result<Vec<TableId>, Refusal> {
        Ok(Vec::new())
    }

    /// Stores a new table's first entry, unless the table already exists.
    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal>;

    /// Waits until nothing else on this platform is using the table.
    async fn hold(&self, id: &TableId) -> Result<Self::Hold, Refusal>;

    /// Holds the table like [`hold`](Self::hold), and first reads whatever another platform has stored,
    /// even if no notice of that has come yet.
    async fn hold_latest(&self, id: &TableId) -> Result<Self::Hold, Refusal> {
        self.hold(id).await
    }

    /// Makes a table here of a game that a server runs, as it was last known, and returns its id.
    async fn carry_on(&self, _: &TableId) -> Result<TableId, Refusal> {
        Err(Refusal::NoSuchTable)
    }

    /// For how many milliseconds since a time nobody could have moved, because no platform was up.
    async fn downtime(&self, _since: u64) -> Result<u64, Refusal> {
        Ok(0)
    }
}

/// A lock on a table, which lasts until it is dropped.
pub trait Hold: Sized {
    /// A guard that counts a player as present until it is dropped.
    type Visit;

    fn table(&self) -> &Table;

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T;

    fn visit(&self, player: &Player) -> Self::Visit;

    /// Tells everyone who is following the table. Nothing is stored.
    fn announce(&self, reacted: Reacted);

    /// Stores an entry durably as the next version. Only then may anyone see its effect.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        self.append_all(vec![entry]).await
    }

    /// Stores one or more entries in the same way, all together.
    async fn append_all(self, entries: Vec<Entry>) -> Result<Appended, Refusal>;

    /// Deletes the table for good, unless something has been added to it meanwhile.
    async fn delete(self) -> Result<Appended, Refusal>;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Someone else changed the stored table first. Hold the table again, and decide again.
    Raced,
}

impl From<bool> for Appended {
    fn from(is_stored: bool) -> Self {
        if is_stored { Self::Stored } else { Self::Raced }
    }
}
