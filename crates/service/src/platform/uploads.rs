//! Keeping the tables that devices have sent.

use thinnai_table::{Entry, Mark, Player, Refusal, TableId, Version};

pub trait KeepsUploads {
    /// If a device's table was here and has been deleted, this is the time of its last entry.
    async fn removed_as_of(&self, id: &TableId) -> Result<Option<u64>, Refusal>;

    /// A table's entries, beginning with this version's.
    async fn entries_from(&self, id: &TableId, first: Version) -> Result<Vec<Entry>, Refusal>;

    /// The latest of a player's finished games that were played on devices, the latest first.
    async fn finished_on_devices(
        &self,
        player: &Player,
        most: u32,
    ) -> Result<Vec<(TableId, Mark)>, Refusal>;
}
