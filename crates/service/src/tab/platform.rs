//! A tab as the service's platform.

use thinnai_table::{Entry, Player, Presence, Refusal, Secret, Table, TableId};

use super::{
    browser::{Browser, News},
    tables::{Locked, Tab, Visit, original_of, spare_of},
};
use crate::{
    Allowance, Appended, BotJob, Expense, Hold, KeepsOffers, KeepsPeople, KeepsTables, Platform,
    Reacted,
};

impl<B: Browser> Platform for Tab<B> {
    const ON_DEVICE: bool = true;

    fn now(&self) -> u64 {
        self.browser().now()
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        self.browser().fresh_secret()
    }

    fn address(&self) -> Option<String> {
        None
    }

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal> {
        self.browser().think(job).await
    }
}

/// Nothing is rationed, since the device is the player's own.
impl<B> Allowance for Tab<B> {
    fn spend(&self, _: Expense) -> Result<(), Refusal> {
        Ok(())
    }
}

impl<B> KeepsPeople for Tab<B> {}

impl<B> KeepsOffers for Tab<B> {}

impl<B: Browser> KeepsTables for Tab<B> {
    type Hold = Locked<B>;

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let locked = self.open(id).await?;
        if locked.log.table().is_none() {
            locked.append(first).await?;
        }
        Ok(())
    }

    async fn hold(&self, id: &TableId) -> Result<Locked<B>, Refusal> {
        let locked = self.open_surely(id).await?;
        let is_playable = locked.log.table().is_some() && original_of(id).is_none();
        is_playable.then_some(locked).ok_or(Refusal::NoSuchTable)
    }

    async fn carry_on(&self, id: &TableId) -> Result<TableId, Refusal> {
        if id.is_on_device() {
            return self.hold(id).await.map(|_| id.clone());
        }
        let mut spare = self.open_surely(&spare_of(id)).await?;
        let played_at = spare.log.table().ok_or(Refusal::NoSuchTable)?.updated_at();
        let carried = spare.fork(Vec::new()).await?;
        self.note_removal(id, self.now().max(played_at)).await;
        self.browser().tell(News::Played);
        Ok(carried)
    }
}

impl<B: Browser> Tab<B> {
    /// The game is kept after all if it has been played anywhere since this time.
    async fn note_removal(&self, id: &TableId, at: u64) {
        if self.ledger().await.listing.is_some() {
            self.amend(|ledger| {
                let known = ledger.sent.remove(id).map_or(0, |sent| sent.there.at);
                ledger.removed.insert(id.clone(), at.max(known));
            })
            .await;
        }
    }
}

impl<B: Browser> Hold for Locked<B> {
    type Visit = Visit;

    fn table(&self) -> &Table {
        self.log.table().expect("only a game that has begun is held")
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        let mut presence = Presence::new(0, 0);
        presence.arrive(&Player::on_device());
        read(&presence)
    }

    fn visit(&self, _: &Player) -> Visit {
        self.visit.clone()
    }

    /// Nobody else is at the table to tell.
    fn announce(&self, _: Reacted) {}

    async fn append_all(mut self, entries: Vec<Entry>) -> Result<Appended, Refusal> {
        let appended = self.log.append(entries, self.tab.browser()).await?;
        self.tab.browser().tell(News::Played);
        Ok(appended)
    }

    /// The removal is noted first, or a tab that was closed half way would fetch the game again.
    async fn delete(mut self) -> Result<Appended, Refusal> {
        // The page tidies untouched games away by itself, and another device may have begun this one.
        let now = if self.table().is_untouched() { 0 } else { self.tab.now() };
        self.tab.note_removal(&self.log.id, now.max(self.table().updated_at())).await;
        let deleted = self.log.delete(self.tab.browser()).await?;
        self.tab.browser().tell(News::Played);
        Ok(deleted)
    }
}
