//! Keeping the tables that devices have sent.

use thinnai_table::{Entry, Mark, Player, Refusal, TableId, Version};

pub trait KeepsUploads {
    /// Whether a device's table was here, and has been deleted. After a backup is restored, a table
    /// may be missing for another reason, and its device then sends it again.
    async fn was_removed(&self, id: &TableId) -> Result<bool, Refusal>;

    /// A table's entries, beginning with this version's.
    async fn entries_from(&self, id: &TableId, first: Version) -> Result<Vec<Entry>, Refusal>;

    /// The latest of a player's finished games that were played on devices, the latest first.
    async fn finished_on_devices(
        &self,
        player: &Player,
        most: u32,
    ) -> Result<Vec<(TableId, Mark)>, Refusal>;
}
