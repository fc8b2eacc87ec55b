//! One table and its log, kept in step with storage. What cannot be stored stays in memory.

use serde::{Deserialize, Serialize};
use thinnai_table::{Entry, LevelScore, Mark, Player, Refusal, Table, TableId, Version};

use super::browser::{Browser, LogChange, Written};
use crate::Appended;

/// A summary is stored beside each log, so that the lists of games need not replay every log.
#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    pub table: TableId,
    pub updated_at: u64,
    pub finished: bool,
    pub score: Option<LevelScore>,
    /// The first release also scored games that do not count. Its summaries lack this field,
    /// so their scores must be worked out again.
    #[serde(default)]
    pub score_holds: bool,
    #[serde(default)]
    pub version: Version,
    #[serde(default)]
    pub untouched: bool,
}

impl Summary {
    pub fn mark(&self) -> Mark {
        Mark { version: self.version, at: self.updated_at }
    }
}

pub(super) struct TableLog {
    pub id: TableId,
    /// The whole log is kept, so that it can be written again if the browser clears its storage.
    entries: Vec<String>,
    /// How many of the entries are in storage.
    saved: usize,
    /// There is no table while the log is empty.
    table: Option<Table>,
    /// Whether storage may have entries that have not been read.
    pub behind: bool,
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what a tab stores is plain data")
}

pub(super) fn read_entry(text: &str) -> Result<Entry, Refusal> {
    serde_json::from_str(text).or(Err(Refusal::Damaged))
}

fn after(table: Option<Table>, entry: Entry) -> Result<Table, Refusal> {
    Table::after(table, entry).or(Err(Refusal::Damaged))
}

impl TableLog {
    pub fn unread(id: TableId) -> Self {
        Self { id, entries: Vec::new(), saved: 0, table: None, behind: true }
    }

    /// A log that is taken to be stored.
    pub fn of(id: TableId, entries: Vec<String>) -> Result<Self, Refusal> {
        let table = entries
            .iter()
            .try_fold(None, |table, text| after(table, read_entry(text)?).map(Some))?;
        Ok(Self { id, saved: entries.len(), entries, table, behind: false })
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn entries(&self) -> &[String] {
        &self.entries
    }

    pub fn summary(&self) -> Option<Summary> {
        self.table.as_ref().map(|table| Summary {
            table: self.id.clone(),
            updated_at: table.updated_at(),
            finished: table.outcome().is_some(),
            score: table.score(&Player::on_device()),
            score_holds: true,
            version: table.version(),
            untouched: table.is_untouched(),
        })
    }

    pub fn is_saved(&self) -> bool {
        self.saved == self.entries.len()
    }

    /// Reads the log again if need be. A game with unsaved moves ignores other tabs' moves.
    pub async fn catch_up(&mut self, browser: &impl Browser) -> Result<(), Refusal> {
        if !self.behind || !self.is_saved() {
            return Ok(());
        }
        // The storage itself tells the page when it fails.
        let Ok(stored) = browser.read_log(&self.id).await else { return Ok(()) };
        if !stored.is_empty() {
            *self = Self::of(self.id.clone(), stored)?;
        }
        self.behind = false;
        Ok(())
    }

    pub async fn append(
        &mut self,
        entries: Vec<Entry>,
        browser: &impl Browser,
    ) -> Result<Appended, Refusal> {
        let (in_step, length) = (self.is_saved(), self.entries.len());
        let texts: Vec<_> = entries.iter().map(json).collect();
        let later = entries
            .into_iter()
            .try_fold(self.table.clone(), |table, it| after(table, it).map(Some))?;
        let earlier = std::mem::replace(&mut self.table, later);
        self.entries.extend(texts);
        // After losing a race, the caller reads the winner's entry and decides again. It cannot do
        // that if earlier entries are unsaved or storage is unreadable, so then this entry stands.
        if self.save(browser).await == Appended::Raced && in_step && !self.behind {
            self.entries.truncate(length);
            (self.table, self.behind) = (earlier, true);
            return Ok(Appended::Raced);
        }
        Ok(Appended::Stored)
    }

    /// Tries to store the rest of the log. Unless another tab has got there first, play may go on
    /// as though the log had been stored.
    pub async fn save(&mut self, browser: &impl Browser) -> Appended {
        while !self.is_saved() {
            match browser.write_logs(&[self.change_to(self)]).await {
                Ok(Written::Stored) => self.saved = self.entries.len(),
                Ok(Written::Raced) => return Appended::Raced,
                Ok(Written::Missing) => self.saved = 0,
                Err(_) => break,
            }
        }
        Appended::Stored
    }

    /// Stores another log in place of this one, together with a new table if there is a `fork`.
    pub async fn replace(
        &mut self,
        entries: Vec<String>,
        fork: Option<&Self>,
        browser: &impl Browser,
    ) -> Result<Appended, Refusal> {
        let next = Self::of(self.id.clone(), entries)?;
        loop {
            let mut changes = vec![self.change_to(&next)];
            changes.extend(fork.map(|fork| Self::unread(fork.id.clone()).change_to(fork)));
            match browser.write_logs(&changes).await? {
                Written::Stored => break,
                Written::Missing => self.saved = 0,
                Written::Raced => {
                    self.behind = true;
                    return Ok(Appended::Raced);
                }
            }
        }
        *self = next;
        Ok(Appended::Stored)
    }

    pub async fn delete(&mut self, browser: &impl Browser) -> Result<Appended, Refusal> {
        // A game that could never be stored can still be got rid of.
        match self.replace(Vec::new(), None, browser).await {
            Ok(Appended::Raced) if self.is_saved() => return Ok(Appended::Raced),
            Err(refusal) if self.saved > 0 => return Err(refusal),
            _ => self.forget(),
        }
        Ok(Appended::Stored)
    }

    /// Deletes whatever is stored, even if it cannot be replayed.
    pub async fn erase(&mut self, browser: &impl Browser) -> Result<(), Refusal> {
        let entries = browser.read_log(&self.id).await?;
        let mut stored = Self { saved: entries.len(), entries, ..Self::unread(self.id.clone()) };
        let is_erased = stored.replace(Vec::new(), None, browser).await? == Appended::Stored;
        is_erased.then(|| self.forget()).ok_or(Refusal::Stale)
    }

    /// Empties the log of a game that has been deleted, so that it is not written again.
    pub fn forget(&mut self) {
        *self = Self { behind: false, ..Self::unread(self.id.clone()) };
    }

    /// What turns the stored part of this log into the whole of another.
    fn change_to(&self, next: &Self) -> LogChange {
        let stored = &self.entries[..self.saved];
        let keep = stored.iter().zip(&next.entries).take_while(|(old, new)| old == new).count();
        LogChange {
            table: self.id.clone(),
            length: stored.len(),
            last: stored.last().cloned(),
            keep,
            entries: next.entries[keep..].to_vec(),
            summary: next.summary().as_ref().map(json),
        }
    }
}
