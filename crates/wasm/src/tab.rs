//! The tables of one tab, as the service's platform.

use std::{
    cell::RefCell,
    collections::HashMap,
    rc::Rc,
    sync::{Arc, Weak},
};

use futures_channel::mpsc::UnboundedSender;
use futures_util::lock::{Mutex, OwnedMutexGuard};
use thinnai_service::{
    Appended, BotJob, Entry, Hold, KeepsLists, KeepsOffers, KeepsPeople, KeepsPractice,
    KeepsTables, LevelScore, Notebooks, Platform, Player, Presence, Priority, Reacted, Refusal,
    Secret, Table, TableFilter, TableId,
};

use crate::{
    js::{self, LogStore, NotebookStore, SearchPool, json, strings},
    searches::{QUICK, in_haste},
    table_log::{Summary, TableLog, player},
};

/// The id of the search for the computer's move. It cannot clash, since no request's id is empty.
pub const BOT_JOB_ID: &str = "";

/// Something that the tab must deal with.
pub enum Event {
    Message(String),
    /// This tab has added to a log.
    Changed,
    ChangedElsewhere(TableId),
    RemovedElsewhere(TableId),
    SaveAgain,
}

pub struct Tab {
    store: LogStore,
    notebook: NotebookStore,
    pub pool: SearchPool,
    events: UnboundedSender<Event>,
    /// A log is in memory while it is held, followed or unsaved.
    logs: RefCell<HashMap<TableId, Weak<Mutex<TableLog>>>>,
    unsaved: RefCell<HashMap<TableId, Arc<Mutex<TableLog>>>>,
}

#[derive(Clone)]
pub struct SharedTab(pub Rc<Tab>);

pub struct HeldTable {
    log: OwnedMutexGuard<TableLog>,
    visit: Visit,
    tab: Rc<Tab>,
}

#[derive(Clone)]
pub struct Visit {
    table: TableId,
    log: Arc<Mutex<TableLog>>,
}

impl SharedTab {
    pub fn new(
        store: LogStore,
        notebook: NotebookStore,
        pool: SearchPool,
        events: UnboundedSender<Event>,
    ) -> Self {
        let (logs, unsaved) = Default::default();
        Self(Rc::new(Tab { store, notebook, pool, events, logs, unsaved }))
    }

    async fn lock(&self, id: &TableId) -> HeldTable {
        let log = {
            let mut logs = self.0.logs.borrow_mut();
            logs.retain(|_, log| log.strong_count() > 0);
            logs.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
                let log = Arc::new(Mutex::new(TableLog::new(id.clone())));
                logs.insert(id.clone(), Arc::downgrade(&log));
                log
            })
        };
        let visit = Visit { table: id.clone(), log: log.clone() };
        HeldTable { log: log.lock_owned().await, visit, tab: self.0.clone() }
    }

    pub async fn note_change_elsewhere(&self, id: &TableId) {
        self.lock(id).await.log.behind = true;
    }

    pub async fn note_removal_elsewhere(&self, id: &TableId) {
        let mut held = self.lock(id).await;
        held.log.forget();
        held.keep_if_unsaved();
    }

    fn unsaved(&self) -> Vec<TableId> {
        self.0.unsaved.borrow().keys().cloned().collect()
    }

    pub async fn save_again(&self) {
        for id in self.unsaved() {
            let mut held = self.lock(&id).await;
            if held.log.save(&self.0.store).await == Appended::Raced {
                self.0.store.overtaken(id.as_str());
            }
            held.keep_if_unsaved();
        }
    }

    /// Returns every table's summary, with the latest played first.
    async fn stored_summaries(&self) -> Vec<Summary> {
        let stored = self.0.store.summaries().await.map(strings).unwrap_or_default();
        let mut all: Vec<Summary> =
            stored.iter().filter_map(|text| serde_json::from_str(text).ok()).collect();
        for id in self.unsaved() {
            all.retain(|each| each.table != id);
            all.extend(self.lock(&id).await.log.summary());
        }
        all.sort_by_key(|each| std::cmp::Reverse(each.updated_at));
        all
    }
}

impl Platform for SharedTab {
    const OFFLINE: bool = true;

    fn now(&self) -> u64 {
        js::now() as u64
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        let mut bytes = [0; 32];
        js::fill_at_random(&mut bytes).or(Err(Refusal::Unavailable))?;
        Ok(Secret::new(bytes))
    }

    fn address(&self) -> Option<String> {
        None
    }

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal> {
        if job.priority() == Priority::Quick {
            return Ok(job.run(&QUICK));
        }
        let chosen = self.0.pool.think(BOT_JOB_ID, &json(&job)).await;
        // If no search Worker can be started, a hasty move made here is better than none.
        Ok(chosen.map_or_else(|_| in_haste(&job), |action| action.as_string()))
    }
}

impl KeepsTables for SharedTab {
    type Hold = HeldTable;

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let mut held = self.lock(id).await;
        held.log.catch_up(&self.0.store).await?;
        if held.log.table().is_none() {
            held.append(first).await?;
        }
        Ok(())
    }

    async fn hold(&self, id: &TableId) -> Result<HeldTable, Refusal> {
        let mut held = self.lock(id).await;
        held.log.catch_up(&self.0.store).await?;
        // If storage could not be read, the game may well be there.
        let absence = if held.log.behind { Refusal::Unavailable } else { Refusal::NoSuchTable };
        held.log.table().ok_or(absence)?;
        Ok(held)
    }
}

impl KeepsLists for SharedTab {
    async fn tables(&self, _: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal> {
        let (finished, skip, take) = match filter {
            TableFilter::Unhelped => return Ok(Vec::new()),
            TableFilter::InProgress { skip } => (Some(false), skip, TableFilter::PAGE_IN_PROGRESS),
            TableFilter::Finished { skip, take } => (Some(true), skip, take),
            TableFilter::All { skip, take } => (None, skip, take),
        };
        let mut all = self.stored_summaries().await;
        if finished.is_none() {
            all.sort_by(|a, b| a.table.as_str().cmp(b.table.as_str()));
        }
        let matching = all.into_iter().filter(|each| finished.is_none_or(|it| each.finished == it));
        Ok(matching.skip(skip as usize).take(take as usize).map(|each| each.table).collect())
    }

    async fn scores(&self, _: &Player) -> Result<Vec<LevelScore>, Refusal> {
        let mut sums: Vec<LevelScore> = Vec::new();
        for Summary { table, mut score, score_holds, .. } in self.stored_summaries().await {
            if score.is_some()
                && !score_holds
                && let Ok(held) = self.hold(&table).await
            {
                score = held.table().score(&player());
            }
            let Some(score) = score else { continue };
            match sums.iter_mut().find(|sum| (sum.game, &sum.bot) == (score.game, &score.bot)) {
                Some(sum) => {
                    sum.won += score.won;
                    sum.drawn += score.drawn;
                    sum.lost += score.lost;
                }
                None => sums.push(score),
            }
        }
        Ok(sums)
    }
}

impl KeepsPractice for SharedTab {
    async fn notebooks(&self, _: &Player) -> Result<Notebooks, Refusal> {
        let stored = self.0.notebook.read_notebook().await.or(Err(Refusal::Unavailable))?;
        Ok(stored.as_string().map(|text| (player(), 0, text)).into_iter().collect())
    }

    async fn keep_notebook(
        &self,
        _: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal> {
        let was = read.first().map(|(.., was)| was.clone());
        let is_kept = self.0.notebook.replace(was, text).await.or(Err(Refusal::Unavailable))?;
        Ok(Appended::from(is_kept.is_truthy()))
    }
}

impl KeepsPeople for SharedTab {}

impl KeepsOffers for SharedTab {}

impl HeldTable {
    fn keep_if_unsaved(&self) {
        let mut unsaved = self.tab.unsaved.borrow_mut();
        if self.log.is_saved() {
            unsaved.remove(&self.visit.table);
        } else {
            unsaved.insert(self.visit.table.clone(), self.visit.log.clone());
        }
    }
}

impl Hold for HeldTable {
    type Visit = Visit;

    fn table(&self) -> &Table {
        self.log.table().expect("only a game that has begun is held")
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        let mut presence = Presence::new(0, 0);
        presence.arrive(&player());
        read(&presence)
    }

    fn visit(&self, _: &Player) -> Visit {
        self.visit.clone()
    }

    /// Offline there is nobody else at the table to tell.
    fn announce(&self, _: Reacted) {}

    async fn append(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let appended = self.log.append(entry, &self.tab.store).await?;
        self.keep_if_unsaved();
        self.tab.events.unbounded_send(Event::Changed).ok();
        Ok(appended)
    }

    async fn delete(mut self) -> Result<Appended, Refusal> {
        let deleted = self.log.delete(&self.tab.store).await?;
        self.keep_if_unsaved();
        Ok(deleted)
    }
}
