//! What a tab needs from its browser.

use serde::Serialize;
use thinnai_table::{Refusal, Secret, TableId};

use crate::BotJob;

/// Its storage is shared by every tab, may fail at any time, and may be cleared with no warning.
pub trait Browser {
    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    fn fresh_secret(&self) -> Result<Secret, Refusal>;

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal>;

    async fn read_log(&self, table: &TableId) -> Result<Vec<String>, Refusal>;

    async fn summaries(&self) -> Result<Vec<String>, Refusal>;

    /// Makes all these changes, or none of them.
    async fn write_logs(&self, changes: &[LogChange]) -> Result<Written, Refusal>;

    /// Reads these values as they are at one moment.
    async fn values(&self, keys: &[&str]) -> Result<Vec<Option<String>>, Refusal>;

    /// Replaces these values together, unless any is no longer what it `was`. Says whether it did.
    async fn replace_values(
        &self,
        keys: &[&str],
        was: &[Option<String>],
        now: &[Option<String>],
    ) -> Result<bool, Refusal>;

    fn tell(&self, news: News);
}

#[derive(Serialize)]
pub struct LogChange {
    pub table: TableId,
    /// How many entries the stored log must have, and what the last of them must be.
    pub length: usize,
    pub last: Option<String>,
    /// How many of them stay, before the new `entries`.
    pub keep: usize,
    pub entries: Vec<String>,
    /// There is none for a log that is deleted.
    pub summary: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Written {
    Stored,
    /// Another tab has changed a log.
    Raced,
    /// A log that should have had entries has none.
    Missing,
}

pub enum News {
    /// The player has changed a table or their practice.
    Played,
    /// The server has changed a table here.
    Synced,
    /// What was played at a table is now at another id, or has been replaced at the same one.
    Moved { table: TableId, at: TableId },
    /// A table's unsaved entries can never be stored, because another tab's have taken their place.
    Overtaken(TableId),
}
