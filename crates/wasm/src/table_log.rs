//! One table and its log, kept in step with storage. What cannot be stored stays in memory.

use serde::{Deserialize, Serialize};
use thinnai_service::{Appended, Entry, LevelScore, Player, Refusal, Table, TableId};

use crate::js::{LogStore, json, strings};

/// A summary is stored beside each log, so that the lists of games need not replay every log.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub table: TableId,
    pub updated_at: u64,
    pub finished: bool,
    pub score: Option<LevelScore>,
    /// The first release also scored games that do not count. Its summaries lack this field,
    /// so their scores must be worked out again.
    #[serde(default)]
    pub score_holds: bool,
}

pub struct TableLog {
    id: TableId,
    /// The whole log is kept, so that it can be written again if the browser clears its storage.
    entries: Vec<String>,
    /// How many of the entries are in storage.
    saved: usize,
    /// There is no table while the log is empty.
    table: Option<Table>,
    /// Whether storage may have entries that have not been read.
    pub behind: bool,
}

/// A browser's storage has only the one player.
pub fn player() -> Player {
    Player::holding(b"offline")
}

fn after(table: Option<Table>, entry: Entry) -> Result<Table, Refusal> {
    Table::after(table, entry).or(Err(Refusal::Damaged))
}

fn summary(id: &TableId, table: &Table) -> Summary {
    Summary {
        table: id.clone(),
        updated_at: table.updated_at(),
        finished: table.outcome().is_some(),
        score: table.score(&player()),
        score_holds: true,
    }
}

impl TableLog {
    pub fn new(id: TableId) -> Self {
        Self { id, entries: Vec::new(), saved: 0, table: None, behind: true }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn summary(&self) -> Option<Summary> {
        Some(summary(&self.id, self.table.as_ref()?))
    }

    pub fn is_saved(&self) -> bool {
        self.saved == self.entries.len()
    }

    /// Reads what is new in storage. A game with unsaved moves ignores other tabs' moves.
    pub async fn catch_up(&mut self, storage: &LogStore) -> Result<(), Refusal> {
        if !self.behind || !self.is_saved() {
            return Ok(());
        }
        // The storage itself tells the page when it fails.
        let Ok(read) = storage.read(self.id.as_str(), self.saved).await else { return Ok(()) };
        let (fresh, mut table) = (strings(read), self.table.clone());
        for text in &fresh {
            table = Some(after(table, serde_json::from_str(text).or(Err(Refusal::Damaged))?)?);
        }
        self.entries.extend(fresh);
        (self.table, self.saved, self.behind) = (table, self.entries.len(), false);
        Ok(())
    }

    pub async fn append(&mut self, entry: Entry, storage: &LogStore) -> Result<Appended, Refusal> {
        let (in_step, text) = (self.is_saved(), json(&entry));
        let earlier = self.table.replace(after(self.table.clone(), entry)?);
        self.entries.push(text);
        // After losing a race, the caller reads the winner's entry and decides again. It cannot do
        // that if earlier entries are unsaved or storage is unreadable, so then this entry stands.
        if self.save(storage).await == Appended::Raced && in_step && !self.behind {
            self.entries.pop();
            (self.table, self.behind) = (earlier, true);
            return Ok(Appended::Raced);
        }
        Ok(Appended::Stored)
    }

    pub async fn delete(&mut self, storage: &LogStore) -> Result<Appended, Refusal> {
        // A game that could never be stored can still be got rid of.
        match storage.remove(self.id.as_str(), self.entries.len()).await {
            Ok(removed) if removed.is_falsy() && self.is_saved() => {
                self.behind = true;
                return Ok(Appended::Raced);
            }
            Err(_) if self.saved > 0 => return Err(Refusal::Unavailable),
            _ => self.forget(),
        }
        Ok(Appended::Stored)
    }

    /// Empties the log of a game that has been deleted, so that it is not written again.
    pub fn forget(&mut self) {
        *self = Self { behind: false, ..Self::new(self.id.clone()) };
    }

    /// Tries to store the rest of the log. Unless another tab has got there first, play may go on
    /// as though the log had been stored.
    pub async fn save(&mut self, storage: &LogStore) -> Appended {
        let summary = json(&self.summary());
        while !self.is_saved() {
            let rest = self.entries[self.saved..].to_vec();
            let written = storage.write(self.id.as_str(), self.saved, rest, &summary).await;
            match written.ok().and_then(|answer| answer.as_string()).as_deref() {
                Some("stored") => self.saved = self.entries.len(),
                Some("raced") => return Appended::Raced,
                Some("gap") if self.saved > 0 => self.saved = 0,
                _ => break,
            }
        }
        Appended::Stored
    }
}
