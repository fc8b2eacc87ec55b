//! Making one table's log the same here and on the server. The line of play that the server has keeps
//! the table. If a person has played another here, that becomes a game of its own.

use thinnai_table::{Entry, Mark, Player, Refusal, Sender, Table, TableId, Version};

use super::{
    browser::{Browser, News},
    ledger::Sent,
    server::{Line, Server, Setback},
    table_log::{TableLog, json, read_entry},
    tables::{Locked, Tab, original_of},
};
use crate::{
    Appended, Platform,
    sync::messages::{Log, MOST_UPLOADED, SyncAction},
};

/// A log as it was at one moment, with how much of it the server is known to have.
struct Snapshot {
    entries: Vec<String>,
    sent: Option<Sent>,
    is_finished: bool,
}

impl Snapshot {
    fn after(&self) -> Option<Mark> {
        self.sent.map(|sent| sent.there)
    }

    fn unsent(&self) -> &[String] {
        &self.entries[self.sent.map_or(0, |sent| sent.here.version as usize)..]
    }
}

/// The mark of a log's first entries, if it has that many.
fn mark_at(entries: &[String], version: Version) -> Option<Mark> {
    let last = entries.get((version as usize).checked_sub(1)?)?;
    Some(Mark { version, at: read_entry(last).ok()?.at() })
}

fn has_persons_move(entries: &[String]) -> bool {
    entries.iter().any(|text| read_entry(text).is_ok_and(|entry| entry.is_persons_move()))
}

/// Two devices that show one game each play the computer's move, at their own times.
fn are_alike(one: &str, other: &str) -> bool {
    let alike = || Ok::<_, Refusal>(read_entry(one)?.does_the_same_as(&read_entry(other)?));
    one == other || alike() == Ok(true)
}

/// A game that once had a guest could not be sent back as this player's alone.
fn could_be_uploaded(entries: &[String]) -> bool {
    let next = |table, text: &String| Table::after_upload(table, &read_entry(text).ok()?).map(Some);
    entries.iter().try_fold(None, next).is_some()
}

impl<B: Browser> Locked<B> {
    /// Moves what is in this log to a new table, and leaves these entries in its place.
    pub(super) async fn fork(&mut self, entries: Vec<String>) -> Result<TableId, Refusal> {
        let (tab, mut own) = (&self.tab, self.log.entries().to_vec());
        let first: Entry = read_entry(own.first().ok_or(Refusal::NoSuchTable)?)?;
        own[0] = json(&first.with_secrets([tab.fresh_secret()?, tab.fresh_secret()?]));
        let sender = Sender { player: Player::on_device(), id: tab.fresh_secret()?.key("fork") };
        let fork = TableLog::of(TableId::on_device(&sender), own)?;
        if self.log.replace(entries, Some(&fork), tab.browser()).await? == Appended::Raced {
            return Err(Refusal::Stale);
        }
        tab.browser().tell(News::Moved { table: self.log.id.clone(), at: fork.id.clone() });
        Ok(fork.id)
    }
}

impl<B: Browser> Tab<B> {
    async fn snapshot(&self, id: &TableId) -> Result<Snapshot, Refusal> {
        let sent = self.ledger().await.sent.get(id).copied();
        let log = &self.open_surely(id).await?.log;
        let (entries, is_finished) =
            (log.entries().to_vec(), log.summary().is_some_and(|game| game.finished));
        let sent = sent.filter(|sent| mark_at(&entries, sent.here.version) == Some(sent.here));
        Ok(Snapshot { entries, sent, is_finished })
    }

    /// Notes how much of these entries the server has.
    async fn note_sent(&self, id: &TableId, entries: &[String], there: Option<Mark>) {
        let sent =
            there.and_then(|there| Some(Sent { here: mark_at(entries, there.version)?, there }));
        self.amend(|ledger| match sent {
            Some(sent) => drop(ledger.sent.insert(id.clone(), sent)),
            None => drop(ledger.sent.remove(id)),
        })
        .await;
    }

    /// Sends the server what it lacks of a table, and takes what it has more.
    pub(super) async fn reconcile(
        &self,
        line: &Line<'_, impl Server>,
        id: &TableId,
    ) -> Result<(), Setback> {
        loop {
            let own = self.snapshot(id).await?;
            if own.entries.is_empty() {
                return Ok(());
            }
            let entries: Vec<_> = own.unsent().iter().take(MOST_UPLOADED).cloned().collect();
            let is_last = entries.len() == own.unsent().len();
            match line
                .ask(SyncAction::Upload { table: id.clone(), after: own.after(), entries })
                .await
            {
                Ok(mark) => {
                    self.note_sent(id, &own.entries, Some(mark)).await;
                    if is_last {
                        return Ok(());
                    }
                }
                Err(why) if why.is(Refusal::Stale) => self.fetch(line, id).await?,
                // The server has been restored from a backup that is older than the game.
                Err(why) if why.is(Refusal::NoSuchTable) && own.sent.is_some() => {
                    self.note_sent(id, &[], None).await;
                }
                Err(why) if why.is(Refusal::TableRemoved) || why.is(Refusal::NotYourTable) => {
                    // A device that has lost its cookie plays on as a new player. A game that its last
                    // player has finished stays theirs, or it would count twice if the two were joined.
                    let is_wanted =
                        why.is(Refusal::NotYourTable) && (own.sent.is_none() || !own.is_finished);
                    let forks = is_wanted || has_persons_move(own.unsent());
                    self.give_way(id, &own, Vec::new(), forks).await?;
                    self.note_sent(id, &[], None).await;
                    return Ok(());
                }
                Err(why) => return Err(why),
            }
        }
    }

    /// Downloads a table's log, or a spare's, and keeps whatever it has that the log here lacks.
    pub(super) async fn fetch(
        &self,
        line: &Line<'_, impl Server>,
        id: &TableId,
    ) -> Result<(), Setback> {
        let (own, original) = (self.snapshot(id).await?, original_of(id));
        let table = original.clone().unwrap_or_else(|| id.clone());
        let Log { after, entries, mark } =
            line.ask(SyncAction::Download { table, after: own.after() }).await?;
        let known = own.entries.get(..after as usize).ok_or(Refusal::Stale)?;
        let theirs = [known, &entries].concat();
        let alike = own.entries.iter().zip(&theirs).take_while(|(a, b)| are_alike(a, b)).count();
        if original.is_some() && !could_be_uploaded(&theirs) {
            return Err(Refusal::NotYourTable.into());
        } else if alike == theirs.len() && original.is_none() {
            self.note_sent(id, &own.entries, Some(mark)).await;
            return Ok(());
        }
        let forks = original.is_none() && has_persons_move(&own.entries[alike..]);
        self.give_way(id, &own, theirs.clone(), forks).await?;
        if !forks && alike < own.entries.len() {
            self.browser().tell(News::Moved { table: id.clone(), at: id.clone() });
        }
        self.note_sent(id, &theirs, Some(mark)).await;
        Ok(())
    }

    /// Puts the server's entries in place of a log, unless the player has changed that meanwhile.
    async fn give_way(
        &self,
        id: &TableId,
        own: &Snapshot,
        theirs: Vec<String>,
        forks: bool,
    ) -> Result<(), Refusal> {
        let mut locked = self.open_surely(id).await?;
        let is_removed = self.ledger().await.removed.contains_key(id) && !theirs.is_empty();
        if locked.log.entries() != own.entries || is_removed {
            return Err(Refusal::Stale);
        } else if forks {
            locked.fork(theirs).await?;
            self.browser().tell(News::Played);
        } else if locked.log.replace(theirs, None, self.browser()).await? == Appended::Raced {
            return Err(Refusal::Stale);
        }
        self.browser().tell(News::Synced);
        Ok(())
    }
}
