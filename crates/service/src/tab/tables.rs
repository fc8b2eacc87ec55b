//! The tables that a tab has in memory, and locking them.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    rc::Rc,
    sync::{Arc, Weak},
};

use futures_util::lock::{Mutex, OwnedMutexGuard};
use thinnai_table::{Mark, Refusal, TableId};

use super::{
    browser::{Browser, News},
    ledger::{KeptLedger, Ledger},
    server::Setback,
    table_log::{Summary, TableLog},
};
use crate::Appended;

/// A spare is a copy of a game that the server runs, which is kept in case it must be carried on here.
const SPARE: &str = "spare-";

pub(super) fn spare_of(id: &TableId) -> TableId {
    format!("{SPARE}{id}").into()
}

/// The game that this is a spare of, if it is one.
pub(super) fn original_of(id: &TableId) -> Option<TableId> {
    Some(id.as_str().strip_prefix(SPARE)?.to_owned().into())
}

pub struct Tab<B>(pub(super) Rc<Shared<B>>);

pub(super) struct Shared<B> {
    browser: B,
    /// A log is in memory while it is held, followed or unsaved.
    logs: RefCell<HashMap<TableId, Weak<Mutex<TableLog>>>>,
    unsaved: RefCell<BTreeMap<TableId, Arc<Mutex<TableLog>>>>,
    ledger: KeptLedger,
    /// The tables that the server will not take. Each is offered again once it has changed.
    pub refused: RefCell<BTreeMap<TableId, (Mark, Setback)>>,
}

/// Sole use of a log, within this tab.
pub struct Locked<B> {
    pub(super) log: OwnedMutexGuard<TableLog>,
    pub(super) visit: Visit,
    pub(super) tab: Tab<B>,
}

/// This keeps a log in memory.
#[derive(Clone)]
pub struct Visit(Arc<Mutex<TableLog>>);

impl<B> Clone for Tab<B> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<B> Drop for Locked<B> {
    fn drop(&mut self) {
        let mut unsaved = self.tab.0.unsaved.borrow_mut();
        if self.log.is_saved() {
            unsaved.remove(&self.log.id);
        } else {
            unsaved.insert(self.log.id.clone(), self.visit.0.clone());
        }
    }
}

impl<B: Browser> Tab<B> {
    pub fn new(browser: B) -> Self {
        let (logs, unsaved, ledger, refused) = Default::default();
        Self(Rc::new(Shared { browser, logs, unsaved, ledger, refused }))
    }

    pub fn browser(&self) -> &B {
        &self.0.browser
    }

    pub(super) async fn ledger(&self) -> Ledger {
        self.0.ledger.read(self.browser()).await
    }

    pub(super) async fn amend(&self, change: impl Fn(&mut Ledger)) {
        self.0.ledger.amend(self.browser(), change).await;
    }

    async fn lock(&self, id: &TableId) -> Locked<B> {
        let log = {
            let mut logs = self.0.logs.borrow_mut();
            logs.retain(|_, log| log.strong_count() > 0);
            logs.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
                let log = Arc::new(Mutex::new(TableLog::unread(id.clone())));
                logs.insert(id.clone(), Arc::downgrade(&log));
                log
            })
        };
        Locked { log: log.clone().lock_owned().await, visit: Visit(log), tab: self.clone() }
    }

    /// Locks a log, and reads it if need be. It is empty if there is no such table.
    pub(super) async fn open(&self, id: &TableId) -> Result<Locked<B>, Refusal> {
        let mut locked = self.lock(id).await;
        locked.log.catch_up(self.browser()).await?;
        Ok(locked)
    }

    /// Like [`open`](Self::open), but if storage cannot be read the game may well be there.
    pub(super) async fn open_surely(&self, id: &TableId) -> Result<Locked<B>, Refusal> {
        let locked = self.open(id).await?;
        let is_unknown = locked.log.behind && locked.log.table().is_none();
        if is_unknown { Err(Refusal::Unavailable) } else { Ok(locked) }
    }

    pub async fn note_change_elsewhere(&self, id: &TableId) {
        self.lock(id).await.log.behind = true;
    }

    pub async fn note_removal_elsewhere(&self, id: &TableId) {
        self.lock(id).await.log.forget();
    }

    fn unsaved(&self) -> Vec<TableId> {
        self.0.unsaved.borrow().keys().cloned().collect()
    }

    /// Tries again to store whatever could not be stored.
    pub async fn save_again(&self) {
        for id in self.unsaved() {
            if self.lock(&id).await.log.save(self.browser()).await == Appended::Raced {
                self.browser().tell(News::Overtaken(id));
            }
        }
    }

    /// Returns every log's summary, with the latest played first, and whether storage could be read.
    pub(super) async fn all_summaries(&self) -> (Vec<Summary>, Result<(), Refusal>) {
        let stored = self.browser().summaries().await;
        let mut all: Vec<Summary> =
            stored.iter().flatten().filter_map(|text| serde_json::from_str(text).ok()).collect();
        for id in self.unsaved() {
            all.retain(|each| each.table != id);
            all.extend(self.lock(&id).await.log.summary());
        }
        all.sort_by_key(|each| std::cmp::Reverse(each.updated_at));
        (all, stored.map(drop))
    }

    /// Deletes a log without reading it, so that a damaged one goes too.
    pub(super) async fn erase(&self, id: &TableId) -> Result<(), Refusal> {
        self.lock(id).await.log.erase(self.browser()).await
    }
}
