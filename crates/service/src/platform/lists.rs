//! Finding a player's games, and keeping how far they have looked.

use thinnai_games::Position;
use thinnai_table::{LevelScore, Player, Refusal, Summary, TableId, Version};

use crate::ListedGathering;

/// The defaults suit a platform that has one player.
pub trait KeepsLists {
    /// Some of a player's games, the latest played first.
    async fn tables(&self, player: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal>;

    /// The sum of [`Table::score`] over a player's games.
    async fn scores(&self, player: &Player) -> Result<Vec<LevelScore>, Refusal>;

    /// A page of a player's games in progress and those whose end they have yet to see, each with its
    /// summary if one is stored.
    async fn summaries(
        &self,
        player: &Player,
        skip: u32,
    ) -> Result<Vec<(TableId, Option<Summary>)>, Refusal> {
        let tables = self.tables(player, TableFilter::InProgress { skip }).await?;
        Ok(tables.into_iter().map(|table| (table, None)).collect())
    }

    /// The positions that a server has said a player may not be helped with.
    async fn withheld_elsewhere(&self) -> Vec<Position> {
        Vec::new()
    }

    async fn gatherings(&self, _: &Player) -> Result<Vec<ListedGathering>, Refusal> {
        Ok(Vec::new())
    }

    /// The last version of a table that a player is known to have seen.
    async fn last_look(&self, _: &Player, _: &TableId) -> Result<Option<Version>, Refusal> {
        Ok(None)
    }

    async fn note_look(&self, _: &Player, _: &TableId, _: Look) -> Result<(), Refusal> {
        Ok(())
    }
}

/// A player needs no notification of this version or an earlier one.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub version: Version,
    /// Whether it matters later how far they had got.
    pub is_kept: bool,
    pub saw_end: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum TableFilter {
    /// A page of the games in progress. The first has those that are calling the player.
    InProgress {
        skip: u32,
    },
    /// The first such page of the games for which [`Table::is_unhelped`] is true.
    Unhelped,
    Finished {
        skip: u32,
        take: u32,
    },
    /// Every game, in an order that playing does not change.
    All {
        skip: u32,
        take: u32,
    },
}

impl TableFilter {
    pub const PAGE_IN_PROGRESS: u32 = 100;

    /// The `skip` of the page after one that held this many games in progress, if there may be one.
    pub(crate) fn next_in_progress(skip: u32, found: usize) -> Option<u32> {
        skip.checked_add(Self::PAGE_IN_PROGRESS)
            .filter(|_| found == Self::PAGE_IN_PROGRESS as usize)
    }
}
