//! The Worker that keeps a tab's tables, as the service's browser.

use futures_channel::mpsc::UnboundedSender;
use thinnai_service::{
    BotJob, Browser, LogChange, News, Priority, Refusal, Secret, Server, Spot, TableId, Written,
};

use crate::{
    js::{self, LogStore, Page, SearchPool, ValueStore, json, strings},
    searches::{QUICK, in_haste},
};

/// The id of the search for the computer's move. It cannot clash, since no request's id is empty.
pub const BOT_JOB_ID: &str = "";

/// Something that the tab must deal with.
pub enum Event {
    Message(String),
    /// This tab has added to a log.
    Played,
    /// The server has changed a table in this tab.
    Synced,
    ChangedElsewhere(TableId),
    RemovedElsewhere(TableId),
    SaveAgain,
    Withhold(Spot),
}

pub struct Worker {
    pub logs: LogStore,
    pub values: ValueStore,
    pub pool: SearchPool,
    pub page: Page,
    pub events: UnboundedSender<Event>,
}

impl Browser for Worker {
    fn now(&self) -> u64 {
        js::now() as u64
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        let mut bytes = [0; 32];
        js::fill_at_random(&mut bytes).or(Err(Refusal::Unavailable))?;
        Ok(Secret::new(bytes))
    }

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal> {
        if job.priority() == Priority::Quick {
            return Ok(job.run(&QUICK));
        }
        let chosen = self.pool.think(BOT_JOB_ID, &json(&job)).await;
        // If no search Worker can be started, a hasty move made here is better than none.
        Ok(chosen.map_or_else(|_| in_haste(&job), |action| action.as_string()))
    }

    async fn read_log(&self, table: &TableId) -> Result<Vec<String>, Refusal> {
        self.logs.read(table.as_str()).await.map(strings).or(Err(Refusal::Unavailable))
    }

    async fn summaries(&self) -> Result<Vec<String>, Refusal> {
        self.logs.summaries().await.map(strings).or(Err(Refusal::Unavailable))
    }

    async fn write_logs(&self, changes: &[LogChange]) -> Result<Written, Refusal> {
        let written = self.logs.write(&json(&changes)).await;
        match written.ok().and_then(|answer| answer.as_string()).as_deref() {
            Some("stored") => Ok(Written::Stored),
            Some("raced") => Ok(Written::Raced),
            Some("missing") => Ok(Written::Missing),
            _ => Err(Refusal::Unavailable),
        }
    }

    async fn values(&self, keys: &[&str]) -> Result<Vec<Option<String>>, Refusal> {
        let read = self.values.read_values(&json(&keys)).await.ok().and_then(|it| it.as_string());
        read.and_then(|text| serde_json::from_str(&text).ok()).ok_or(Refusal::Unavailable)
    }

    async fn replace_values(
        &self,
        keys: &[&str],
        was: &[Option<String>],
        now: &[Option<String>],
    ) -> Result<bool, Refusal> {
        let is_kept = self.values.replace(&json(&(keys, was, now))).await;
        is_kept.map(|it| it.is_truthy()).or(Err(Refusal::Unavailable))
    }

    fn tell(&self, news: News) {
        match news {
            News::Played => {
                self.events.unbounded_send(Event::Played).ok();
                self.page.played();
            }
            News::Synced => drop(self.events.unbounded_send(Event::Synced)),
            News::Moved { table, at } => self.page.moved(table.as_str(), at.as_str()),
            News::Overtaken(table) => self.logs.overtaken(table.as_str()),
        }
    }
}

impl Server for Worker {
    async fn ask(&self, request: String) -> Option<String> {
        self.page.ask_server(&request).await.as_string()
    }
}
