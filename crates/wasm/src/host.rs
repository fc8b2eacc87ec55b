//! The tables of one tab, as the service's host.

use std::{
    cell::RefCell,
    collections::HashMap,
    rc::Rc,
    sync::{Arc, Weak},
};

use futures_channel::mpsc::UnboundedSender;
use futures_util::lock::{Mutex, OwnedMutexGuard};
use thinnai_service::{
    Appended, BotJob, Device, Entry, Hold, Host, LevelScore, Pace, Presence, Reacted, Refusal,
    Secret, Table, TableFilter, TableId,
};

use crate::{
    connection::Event,
    game::{Game, Summary, device},
    json,
    outside::{self, Outside, strings},
    work::QUICK,
};

/// No request has an empty id, so this names the computer's own search.
pub const THOUGHT: &str = "";

pub struct Tab {
    pub outside: Outside,
    events: UnboundedSender<Event>,
    /// A game is in memory while it is held, followed or unsaved.
    games: RefCell<HashMap<TableId, Weak<Mutex<Game>>>>,
    unsaved: RefCell<HashMap<TableId, Arc<Mutex<Game>>>>,
}

#[derive(Clone)]
pub struct Browser(pub Rc<Tab>);

pub struct Held {
    game: OwnedMutexGuard<Game>,
    visit: Visit,
    tab: Rc<Tab>,
}

#[derive(Clone)]
pub struct Visit {
    table: TableId,
    game: Arc<Mutex<Game>>,
}

impl Browser {
    pub fn new(outside: Outside, events: UnboundedSender<Event>) -> Self {
        Self(Rc::new(Tab {
            outside,
            events,
            games: RefCell::default(),
            unsaved: RefCell::default(),
        }))
    }

    async fn lock(&self, id: &TableId) -> Held {
        let game = {
            let mut games = self.0.games.borrow_mut();
            games.retain(|_, game| game.strong_count() > 0);
            games.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
                let game = Arc::new(Mutex::new(Game::new(id.clone())));
                games.insert(id.clone(), Arc::downgrade(&game));
                game
            })
        };
        let visit = Visit { table: id.clone(), game: game.clone() };
        Held { game: game.lock_owned().await, visit, tab: self.0.clone() }
    }

    pub async fn note_change_elsewhere(&self, id: &TableId) {
        self.lock(id).await.game.behind = true;
    }

    pub async fn note_removal_elsewhere(&self, id: &TableId) {
        let mut held = self.lock(id).await;
        held.game.forget();
        held.keep_if_unsaved();
    }

    fn unsaved(&self) -> Vec<TableId> {
        self.0.unsaved.borrow().keys().cloned().collect()
    }

    pub async fn save_again(&self) {
        let storage = self.0.outside.storage();
        for id in self.unsaved() {
            let mut held = self.lock(&id).await;
            if held.game.save(&storage).await == Appended::Raced {
                storage.overtaken(id.as_str());
            }
            held.keep_if_unsaved();
        }
    }

    /// The latest played first.
    async fn summaries(&self) -> Vec<Summary> {
        let stored = self.0.outside.storage().summaries().await.map(strings).unwrap_or_default();
        let mut all: Vec<Summary> =
            stored.iter().filter_map(|text| serde_json::from_str(text).ok()).collect();
        for id in self.unsaved() {
            all.retain(|each| each.table != id);
            all.extend(self.lock(&id).await.game.summary());
        }
        all.sort_by_key(|each| std::cmp::Reverse(each.updated_at));
        all
    }
}

impl Host for Browser {
    type Hold = Held;

    const OFFLINE: bool = true;

    fn now(&self) -> u64 {
        outside::now() as u64
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        let mut bytes = [0; 32];
        outside::fill_at_random(&mut bytes).or(Err(Refusal::Unavailable))?;
        Ok(Secret::new(bytes))
    }

    fn address(&self) -> Option<String> {
        None
    }

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let mut held = self.lock(id).await;
        held.game.catch_up(&self.0.outside.storage()).await?;
        if held.game.table().is_none() {
            held.append(first).await?;
        }
        Ok(())
    }

    async fn hold(&self, id: &TableId) -> Result<Held, Refusal> {
        let mut held = self.lock(id).await;
        held.game.catch_up(&self.0.outside.storage()).await?;
        // If storage could not be read, the game may well be there.
        let absence = if held.game.behind { Refusal::Unavailable } else { Refusal::NoSuchTable };
        held.game.table().ok_or(absence)?;
        Ok(held)
    }

    async fn think(&self, thought: BotJob) -> Result<Option<String>, Refusal> {
        if thought.pace() == Pace::Quick {
            return Ok(thought.run(&QUICK));
        }
        let chosen = self.0.outside.think(THOUGHT, &json(&thought)).await;
        // With no second Worker to be had, a hasty move is better than none.
        Ok(chosen.map_or_else(|_| crate::work::in_haste(&thought), |action| action.as_string()))
    }

    async fn tables(&self, _: &Device, shelf: TableFilter) -> Result<Vec<TableId>, Refusal> {
        let (finished, skip, take) = match shelf {
            TableFilter::Unhelped => return Ok(Vec::new()),
            TableFilter::InProgress => (false, 0, TableFilter::MOST_IN_PROGRESS),
            TableFilter::Finished { skip, take } => (true, skip, take),
        };
        let shelved = self.summaries().await.into_iter().filter(|each| each.finished == finished);
        Ok(shelved.skip(skip as usize).take(take as usize).map(|each| each.table).collect())
    }

    async fn scores(&self, _: &Device) -> Result<Vec<LevelScore>, Refusal> {
        let mut sums: Vec<LevelScore> = Vec::new();
        for Summary { table, mut score, score_holds, .. } in self.summaries().await {
            if score.is_some()
                && !score_holds
                && let Ok(held) = self.hold(&table).await
            {
                score = held.table().score(&device());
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

    async fn with_code(&self, _: &str) -> Result<Vec<TableId>, Refusal> {
        Ok(Vec::new())
    }
}

impl Held {
    fn keep_if_unsaved(&self) {
        let mut unsaved = self.tab.unsaved.borrow_mut();
        if self.game.is_saved() {
            unsaved.remove(&self.visit.table);
        } else {
            unsaved.insert(self.visit.table.clone(), self.visit.game.clone());
        }
    }
}

impl Hold for Held {
    type Visit = Visit;

    fn table(&self) -> &Table {
        self.game.table().expect("only a game that has begun is held")
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        let mut presence = Presence::new(0, 0);
        presence.arrive(&device());
        read(&presence)
    }

    fn visit(&self, _: &Device) -> Visit {
        self.visit.clone()
    }

    /// There is nobody else to tell.
    fn announce(&self, _: Reacted) {}

    async fn append(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let appended = self.game.append(entry, &self.tab.outside.storage()).await?;
        self.keep_if_unsaved();
        self.tab.events.unbounded_send(Event::Changed).ok();
        Ok(appended)
    }

    async fn delete(mut self) -> Result<Appended, Refusal> {
        let deleted = self.game.delete(&self.tab.outside.storage()).await?;
        self.keep_if_unsaved();
        Ok(deleted)
    }
}
