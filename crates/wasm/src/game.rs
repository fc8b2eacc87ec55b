//! One table and its log, kept in step with storage. What cannot be stored stays in memory.

use serde::{Deserialize, Serialize};
use thinnai_service::{Appended, Device, Entry, LevelScore, Refusal, Table, TableId};

use crate::{
    json,
    outside::{Storage, strings},
};

/// What the lists of games need, so that they need not replay every log. It is stored.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub table: TableId,
    pub updated_at: u64,
    pub finished: bool,
    pub score: Option<LevelScore>,
    /// The first release also scored games that do not count. Its summaries lack this.
    #[serde(default)]
    pub score_holds: bool,
}

pub struct Game {
    id: TableId,
    /// The whole of it, to be written again if the browser throws its storage away.
    log: Vec<String>,
    /// How much of the log is in storage.
    saved: usize,
    /// None while the log is empty.
    table: Option<Table>,
    /// Whether storage may have more.
    pub behind: bool,
}

/// A browser's storage has only the one device.
pub fn device() -> Device {
    Device::holding(b"offline")
}

fn after(table: Option<Table>, entry: Entry) -> Result<Table, Refusal> {
    Table::after(table, entry).or(Err(Refusal::Damaged))
}

fn summary(id: &TableId, table: &Table) -> Summary {
    Summary {
        table: id.clone(),
        updated_at: table.updated_at(),
        finished: table.outcome().is_some(),
        score: table.score(&device()),
        score_holds: true,
    }
}

impl Game {
    pub fn new(id: TableId) -> Self {
        Self { id, log: Vec::new(), saved: 0, table: None, behind: true }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn summary(&self) -> Option<Summary> {
        Some(summary(&self.id, self.table.as_ref()?))
    }

    pub fn is_saved(&self) -> bool {
        self.saved == self.log.len()
    }

    /// Reads what is new in storage. A game with unsaved moves keeps to its own line of play.
    pub async fn catch_up(&mut self, storage: &Storage) -> Result<(), Refusal> {
        if !self.behind || !self.is_saved() {
            return Ok(());
        }
        // The storage itself tells the page when it fails.
        let Ok(read) = storage.read(self.id.as_str(), self.saved).await else { return Ok(()) };
        let (fresh, mut table) = (strings(read), self.table.clone());
        for text in &fresh {
            table = Some(after(table, serde_json::from_str(text).or(Err(Refusal::Damaged))?)?);
        }
        self.log.extend(fresh);
        (self.table, self.saved, self.behind) = (table, self.log.len(), false);
        Ok(())
    }

    pub async fn append(&mut self, entry: Entry, storage: &Storage) -> Result<Appended, Refusal> {
        let (in_step, text) = (self.is_saved(), json(&entry));
        let earlier = self.table.replace(after(self.table.clone(), entry)?);
        self.log.push(text);
        // Losing a race means reading the winner's entry. If that failed, this one must stand.
        if self.save(storage).await == Appended::Raced && in_step && !self.behind {
            self.log.pop();
            (self.table, self.behind) = (earlier, true);
            return Ok(Appended::Raced);
        }
        Ok(Appended::Stored)
    }

    pub async fn delete(&mut self, storage: &Storage) -> Result<Appended, Refusal> {
        // A game that could never be stored can still be got rid of.
        match storage.remove(self.id.as_str(), self.log.len()).await {
            Ok(removed) if removed.is_falsy() && self.is_saved() => {
                self.behind = true;
                return Ok(Appended::Raced);
            }
            Err(_) if self.saved > 0 => return Err(Refusal::Unavailable),
            _ => self.forget(),
        }
        Ok(Appended::Stored)
    }

    /// For a game that has been deleted, and so must not be written again.
    pub fn forget(&mut self) {
        *self = Self { behind: false, ..Self::new(self.id.clone()) };
    }

    /// Tries to store the rest of the log. Unless another tab has got there first, play may go on
    /// as though it had been.
    pub async fn save(&mut self, storage: &Storage) -> Appended {
        let summary = json(&self.summary());
        while !self.is_saved() {
            let rest = self.log[self.saved..].to_vec();
            let written = storage.write(self.id.as_str(), self.saved, rest, &summary).await;
            match written.ok().and_then(|answer| answer.as_string()).as_deref() {
                Some("stored") => self.saved = self.log.len(),
                Some("raced") => return Appended::Raced,
                Some("gap") if self.saved > 0 => self.saved = 0,
                _ => break,
            }
        }
        Appended::Stored
    }
}
