//! One pass at bringing a device and its server into step. It can be cut short anywhere, and several
//! tabs may make one at once.

use serde::{Serialize, de::IgnoredAny};
use thinnai_table::{Mark, Refusal, TableId, withheld_at};
use ts_rs::TS;

use super::{
    browser::{Browser, News},
    ledger::Ledger,
    server::{Line, Server, Setback},
    table_log::Summary,
    tables::{Tab, original_of, spare_of},
};
use crate::practice::messages::Spot;
use crate::sync::messages::{FINISHED_LISTED, Listing, OwnerFate, SyncAction};

/// How things stand after a pass.
#[derive(Debug, Default, Serialize, TS)]
pub struct SyncStatus {
    /// Why the pass stopped early, if it did. The next should then ask for a listing.
    #[ts(as = "Option<Refusal>")]
    pub setback: Option<Setback>,
    /// Whether the device has just dropped its copies, because it has been signed out.
    pub was_signed_out: bool,
    /// How many games have been played or removed since the server last heard of them.
    pub unsent_games: usize,
    pub has_unsent_practice: bool,
    /// The games that the server will not take, and why.
    #[ts(as = "Vec<(TableId, Refusal)>")]
    pub refused: Vec<(TableId, Setback)>,
    /// The unfinished games that could be carried on here, the server's among them.
    pub in_progress: Vec<TableId>,
    /// Whether the player is in a game with other people that is played without help.
    pub has_unhelped: bool,
    /// Whether the player may carry on with a game on another device.
    pub has_other_devices: bool,
}

impl Listing {
    fn mark_of(&self, id: &TableId) -> Option<Mark> {
        let mut all = self.in_progress.iter().chain(&self.finished);
        all.find(|(listed, _)| listed == id).map(|&(_, mark)| mark)
    }

    /// Whether a finished game is too old to be listed.
    fn has_outlived(&self, game: &Summary) -> bool {
        let last = self.finished.get(FINISHED_LISTED - 1);
        let is_older = last.is_some_and(|(_, last)| game.updated_at <= last.at);
        game.finished && is_older && self.mark_of(&game.table).is_none()
    }
}

impl Ledger {
    /// The server's mark for a game, if it has had all of it.
    fn has_sent(&self, game: &Summary) -> Option<Mark> {
        self.sent.get(&game.table).filter(|sent| sent.here == game.mark()).map(|sent| sent.there)
    }
}

impl<B: Browser> Tab<B> {
    /// Unless it `lists`, a pass may only send what has changed here.
    pub async fn sync(&self, server: &impl Server, lists: bool) -> SyncStatus {
        let mut status = SyncStatus::default();
        status.setback = self.pass(server, lists, &mut status.was_signed_out).await.err();
        let (ledger, (games, _)) = (self.ledger().await, self.all_summaries().await);
        status.has_unsent_practice = self.copies().await.is_ok_and(|copies| copies.has_unsent());
        if let Some(listing) = &ledger.listing {
            status.has_unhelped = listing.has_unhelped;
            status.has_other_devices = listing.has_other_devices;
        }
        status.unsent_games = ledger.removed.keys().filter(|id| id.is_on_device()).count();
        for game in games {
            let original = original_of(&game.table);
            if !game.finished {
                status.in_progress.push(original.clone().unwrap_or_else(|| game.table.clone()));
            }
            if original.is_some() {
                continue;
            } else if let Some(why) = self.refusal_of(&game.table, game.mark()) {
                status.refused.push((game.table, why));
            } else {
                status.unsent_games +=
                    usize::from(!game.untouched && ledger.has_sent(&game).is_none());
            }
        }
        status
    }

    /// Refuses help with a position that the player now faces on the server, until its next listing.
    pub async fn withhold(&self, spot: Spot) {
        let Ok(position) = spot.position() else { return };
        let add = |listing: &mut Listing| listing.withheld.extend(withheld_at(position));
        self.amend(|ledger| ledger.listing.iter_mut().for_each(add)).await;
    }

    fn refusal_of(&self, id: &TableId, mark: Mark) -> Option<Setback> {
        self.0.refused.borrow().get(id).filter(|(at, _)| *at == mark).map(|(_, why)| why.clone())
    }

    async fn pass(
        &self,
        server: &impl Server,
        lists: bool,
        was_signed_out: &mut bool,
    ) -> Result<(), Setback> {
        let ledger = self.ledger().await;
        let (mut line, mut listing) = (Line { server, owner: ledger.owner() }, None);
        if lists || line.owner.is_none() || !ledger.removed.is_empty() {
            let listed: Listing = line.ask(SyncAction::List {}).await?;
            *was_signed_out = listed.fate == OwnerFate::SignedOut;
            self.take_listing(&listed, line.owner.is_some()).await?;
            line.owner = Some(listed.owner.clone());
            self.send_removals(&line, listing.insert(listed)).await?;
        }
        // The server drops the practice from a game that it lacks, so none may be sent that is newer
        // than the games.
        let copies = self.copies().await;
        self.reconcile_all(&line, listing.as_ref()).await?;
        let digest = listing.as_ref().and_then(|listing| listing.notebook.as_ref());
        let merged = self.merge_notebooks(&line, copies?, digest).await;
        if let Some(listing) = &listing {
            self.fetch_others(&line, listing).await?;
        }
        merged
    }

    async fn take_listing(&self, listing: &Listing, had_owner: bool) -> Result<(), Refusal> {
        let is_signed_out = listing.fate == OwnerFate::SignedOut;
        if is_signed_out {
            let (games, was_read) = self.all_summaries().await;
            for game in games {
                self.erase(&game.table).await?;
            }
            self.browser().tell(News::Synced);
            was_read?;
        }
        if listing.fate != OwnerFate::Same && had_owner {
            self.disown_notebook(!is_signed_out).await?;
        }
        self.amend(|ledger| {
            if is_signed_out {
                *ledger = Ledger::default();
            }
            ledger.listing = Some(listing.clone());
        })
        .await;
        Ok(())
    }

    /// A game that has been played since it was removed is kept. The others leave the listing.
    async fn send_removals(
        &self,
        line: &Line<'_, impl Server>,
        listing: &mut Listing,
    ) -> Result<(), Setback> {
        for (id, at) in self.ledger().await.removed {
            let here = self.open_surely(&id).await?.log.summary().map(|game| game.mark());
            if here.is_none_or(|mark| mark.at <= at) {
                self.erase(&id).await?;
                match line.ask::<IgnoredAny>(SyncAction::Remove { table: id.clone(), at }).await {
                    Ok(_) => listing.in_progress.retain(|(listed, _)| *listed != id),
                    Err(why) if why.is(Refusal::Stale) => {}
                    Err(why) => return Err(why),
                }
            }
            self.amend(|ledger| ledger.removed.retain(|each, when| (each, *when) != (&id, at)))
                .await;
        }
        Ok(())
    }

    async fn reconcile_all(
        &self,
        line: &Line<'_, impl Server>,
        listing: Option<&Listing>,
    ) -> Result<(), Setback> {
        let (ledger, (games, _)) = (self.ledger().await, self.all_summaries().await);
        for game in games.iter().filter(|game| original_of(&game.table).is_none()) {
            let (id, sent) = (&game.table, ledger.has_sent(game));
            let is_in_step = sent.is_some() && listing.is_none_or(|it| it.mark_of(id) == sent);
            if is_in_step || self.refusal_of(id, game.mark()).is_some() {
                continue;
            }
            match self.reconcile(line, id).await {
                Err(why) if why.is_final() => {
                    self.0.refused.borrow_mut().insert(id.clone(), (game.mark(), why));
                }
                Ok(()) if sent.is_some() && listing.is_some_and(|it| it.has_outlived(game)) => {
                    self.drop_copy(id).await?;
                }
                done => done?,
            }
        }
        Ok(())
    }

    /// Fetches the games in progress that began on other devices, and spares of the server's own.
    async fn fetch_others(
        &self,
        line: &Line<'_, impl Server>,
        listing: &Listing,
    ) -> Result<(), Setback> {
        let (ledger, (games, was_read)) = (self.ledger().await, self.all_summaries().await);
        was_read?;
        for id in games.iter().map(|game| &game.table) {
            if original_of(id).is_some_and(|original| listing.mark_of(&original).is_none()) {
                self.drop_copy(id).await?;
            }
        }
        for (listed, mark) in &listing.in_progress {
            let id = if listed.is_on_device() { listed.clone() } else { spare_of(listed) };
            let is_here = games
                .iter()
                .find(|game| game.table == id)
                .is_some_and(|game| listed.is_on_device() || ledger.has_sent(game) == Some(*mark));
            if is_here
                || ledger.removed.contains_key(listed)
                || self.refusal_of(&id, *mark).is_some()
            {
                continue;
            }
            match self.fetch(line, &id).await {
                Err(why) if why.is_final() || why.is(Refusal::NotYourTable) => {
                    self.0.refused.borrow_mut().insert(id, (*mark, why));
                }
                done => done?,
            }
        }
        Ok(())
    }

    async fn drop_copy(&self, id: &TableId) -> Result<(), Refusal> {
        self.erase(id).await?;
        self.amend(|ledger| ledger.sent.retain(|each, _| each != id)).await;
        Ok(())
    }
}
