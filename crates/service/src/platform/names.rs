//! Finding a name in what is kept, and taking it out.

use thinnai_gathering as gathering;
use thinnai_table::{Entry, GatheringId, Player, Refusal, Table, TableId, Trail, Version};

use super::tables::{Appended, KeepsTables};

/// Some of a log's entries, in order, each with its version.
pub type Excerpt<E = Entry> = Vec<(Version, E)>;

pub trait ErasesNames: KeepsTables {
    /// The games whose logs name a player by this id.
    async fn tables_naming(&self, id: &Player) -> Result<Vec<TableId>, Refusal>;

    async fn gatherings_naming(&self, player: &Player) -> Result<Vec<GatheringId>, Refusal>;

    /// A log's readable entries. Unless it is `whole`, it may have only those that a [`Trail`] needs.
    async fn excerpt(&self, id: &TableId, whole: bool) -> Result<Excerpt, Refusal>;

    /// The entries of a gathering that may hold names.
    async fn gathering_excerpt(
        &self,
        id: &GatheringId,
    ) -> Result<Excerpt<gathering::Entry>, Refusal>;

    /// Replaces some entries and adds one, all together.
    async fn rewrite(&self, hold: Self::Hold, erasure: Erasure<'_>) -> Result<Appended, Refusal>;

    /// Replaces entries of a game that cannot be read, and drops what was worked out from them.
    async fn rewrite_damaged(&self, id: &TableId, changed: Excerpt) -> Result<(), Refusal>;

    async fn rewrite_gathering(
        &self,
        id: &GatheringId,
        changed: Excerpt<gathering::Entry>,
    ) -> Result<(), Refusal>;

    /// Deletes what is kept of a player outside games, and their name where others have copied it.
    async fn erase_copies(&self, player: &Player, trail: &Trail) -> Result<(), Refusal>;
}

/// What takes a player's name out of one game.
pub struct Erasure<'a> {
    pub player: &'a Player,
    pub changed: Excerpt,
    /// The table as the changed log makes it.
    pub table: Table,
    pub entry: Entry,
}
