use thinnai_table::{
    Entry, GatheringId, LevelScore, Person, Player, Presence, Refusal, Secret, Summary, Table,
    TableId, Version,
};

use crate::{BotJob, ListedGathering, Meeting, Notebooks, Offerer, Reacted};

/// What the service needs from outside itself: storage, the time, randomness and somewhere to run
/// searches. Whatever it says of a player covers their aliases too.
#[allow(async_fn_in_trait, reason = "a platform in a Web Worker has futures that are not Send")]
pub trait Platform {
    type Hold: Hold;

    /// Whether this runs on the players' own device.
    const OFFLINE: bool = false;

    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    fn fresh_secret(&self) -> Result<Secret, Refusal>;

    /// Where other devices can reach this platform, if it knows.
    fn address(&self) -> Option<String>;

    /// Stores a new table's first entry, unless the table already exists.
    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal>;

    /// Waits until nothing else on this platform is using the table.
    async fn hold(&self, id: &TableId) -> Result<Self::Hold, Refusal>;

    /// Holds the table like [`hold`](Self::hold), and first reads whatever another platform has stored,
    /// even if no notice of that has come yet.
    async fn hold_latest(&self, id: &TableId) -> Result<Self::Hold, Refusal> {
        self.hold(id).await
    }

    /// Runs a bot's search where it holds up nothing else. Dropping the future may stop it.
    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal>;

    /// Some of a player's games, the latest played first.
    async fn tables(&self, player: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal>;

    /// The sum of [`Table::score`] over a player's games.
    async fn scores(&self, player: &Player) -> Result<Vec<LevelScore>, Refusal>;

    /// The tables that have this short code now.
    async fn with_code(&self, code: &str) -> Result<Vec<TableId>, Refusal>;

    /// What is kept of a player's practice.
    async fn notebooks(&self, player: &Player) -> Result<Notebooks, Refusal>;

    /// Replaces the notebooks that were `read` with one, unless they have changed since.
    async fn keep_notebook(
        &self,
        player: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal>;

    // The rest concern other people and other days. The defaults suit a platform that has one player.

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

    /// Everyone else who has a seat in any of a player's games, the latest played first.
    async fn meetings(&self, _: &Player) -> Result<Vec<Meeting>, Refusal> {
        Ok(Vec::new())
    }

    fn site(&self) -> crate::Site {
        crate::Site::default()
    }

    async fn muted(&self, _: &Player) -> Result<Vec<Person>, Refusal> {
        Ok(Vec::new())
    }

    async fn mute(&self, _: &Player, _: &Person, _muted: bool) -> Result<(), Refusal> {
        Err(Refusal::NoServer)
    }

    /// Makes an offer in place of any other that stands for this key. Returns the offer's own key.
    async fn offer(&self, _: Offerer<'_>, _stands_for: &str) -> Result<String, Refusal> {
        Err(Refusal::NoServer)
    }

    async fn cancel_offer(&self, _stands_for: &str) -> Result<(), Refusal> {
        Err(Refusal::NoServer)
    }

    /// The key that an offer's key stands for, while the offer holds.
    async fn offered(&self, _key: &str) -> Result<Option<String>, Refusal> {
        Ok(None)
    }

    async fn gatherings(&self, _: &Player) -> Result<Vec<ListedGathering>, Refusal> {
        Ok(Vec::new())
    }

    /// The gathering that has this short code now, and the key that the code stands for.
    async fn gathering_with_code(&self, _: &str) -> Result<Option<(GatheringId, String)>, Refusal> {
        Ok(None)
    }

    /// For how many milliseconds since a time nobody could have moved, because no platform was up.
    async fn downtime(&self, _since: u64) -> Result<u64, Refusal> {
        Ok(0)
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

/// A lock on a table, which lasts until it is dropped.
#[allow(async_fn_in_trait, reason = "as for Platform")]
pub trait Hold {
    /// A guard that counts a player as present until it is dropped.
    type Visit;

    fn table(&self) -> &Table;

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T;

    fn visit(&self, player: &Player) -> Self::Visit;

    /// Tells everyone who is following the table. Nothing is stored.
    fn announce(&self, reacted: Reacted);

    /// Stores an entry durably as the next version. Only then may anyone see its effect.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal>;

    /// Deletes the table for good, unless something has been added to it meanwhile.
    async fn delete(self) -> Result<Appended, Refusal>;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Someone else changed the stored table first. Hold the table again, and decide again.
    Raced,
}

/// The things that a platform may ration.
#[derive(Clone, Copy, Debug)]
pub enum Expense {
    /// A message of this many bytes.
    Message(usize),
    Reaction,
    /// This many tables at once, or none of them.
    Tables(usize),
    /// A table at which the computer searches.
    Searches,
    /// A try at a short code, or at a link to a player.
    Code,
    /// A place for a watcher, when this many are watching already.
    Watcher(usize),
}

/// What one connection may still spend.
pub trait Allowance {
    fn spend(&self, expense: Expense) -> Result<(), Refusal>;
}
