//! The tables in memory. A table stays only while someone follows or holds it.

use std::{
    collections::HashMap,
    fmt::Display,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{SystemTime, UNIX_EPOCH},
};

use thinnai_service::{
    Appended, Device, Entry, Hold, Host, Refusal, Seed, Table, TableId, Thought,
};
use tokio::sync::{OwnedMutexGuard, watch};

use crate::{Store, thinkers::Thinkers};

#[derive(Clone)]
pub(crate) struct Rooms {
    store: Store,
    thinkers: Thinkers,
    open: Arc<Mutex<HashMap<TableId, Weak<Room>>>>,
}

pub(crate) struct Room {
    pub id: TableId,
    /// Empty until loaded, and again whenever the database may know better.
    table: Arc<tokio::sync::Mutex<Option<Table>>>,
    pub changed: watch::Sender<()>,
    rooms: Rooms,
}

pub(crate) struct Held {
    slot: OwnedMutexGuard<Option<Table>>,
    room: Arc<Room>,
}

impl Rooms {
    pub fn new(store: Store) -> Self {
        Self { store, thinkers: Thinkers::new(), open: Arc::default() }
    }

    pub fn enter(&self, id: &TableId) -> Arc<Room> {
        let mut open = self.lock();
        open.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id: id.clone(),
                table: Arc::default(),
                changed: watch::Sender::new(()),
                rooms: self.clone(),
            });
            open.insert(id.clone(), Arc::downgrade(&room));
            room
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<TableId, Weak<Room>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn load(&self, id: &TableId) -> Result<Table, Refusal> {
        let rows = self.store.log(id).await.map_err(unavailable)?;
        if rows.is_empty() {
            return Err(Refusal::NoSuchTable);
        }
        // The parser's own words could quote the seed, so only the entry's number is logged.
        let read = |(expected, (version, json)): (i64, (i64, String))| {
            let entry = serde_json::from_str(&json).ok().filter(|_| version == expected);
            entry.ok_or_else(|| damaged(id, format!("entry {expected} is missing or unreadable")))
        };
        let log: Vec<Entry> = (1..).zip(rows).map(read).collect::<Result<_, _>>()?;
        Table::replay(log).map_err(|error| damaged(id, error))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut open = self.rooms.lock();
        // Someone may have entered a new room for this table already.
        if open.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.id);
        }
    }
}

impl Host for Rooms {
    type Hold = Held;

    fn now(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
    }

    fn fresh_seed(&self) -> Result<Seed, Refusal> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(unavailable)?;
        Ok(Seed::new(bytes))
    }

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let table = Table::replay([first.clone()]).map_err(|error| damaged(id, error))?;
        self.store.append(id, &first, &table).await.map(drop).map_err(unavailable)
    }

    async fn hold(&self, id: &TableId) -> Result<Held, Refusal> {
        let room = self.enter(id);
        let mut slot = room.table.clone().lock_owned().await;
        if slot.is_none() {
            *slot = Some(self.load(id).await?);
        }
        Ok(Held { slot, room })
    }

    async fn think(&self, thought: Thought) -> Result<Option<String>, Refusal> {
        self.thinkers.think(thought).await.map_err(unavailable)
    }

    async fn unfinished(&self, device: &Device) -> Result<Vec<TableId>, Refusal> {
        self.store.unfinished(device).await.map_err(unavailable)
    }
}

impl Hold for Held {
    fn table(&self) -> &Table {
        self.slot.as_ref().expect("a table is loaded before it is held")
    }

    /// In a task of its own, so that a write is seen through even if its caller is dropped.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        tokio::spawn(self.store(entry)).await.map_err(unavailable)?
    }
}

impl Held {
    async fn store(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let Room { id, changed, rooms, .. } = &*self.room;
        // The table goes back in its slot only once stored. After any failure it is read afresh.
        let mut table = self.slot.take().ok_or(Refusal::Unavailable)?;
        table.apply(entry.clone()).map_err(|error| damaged(id, error))?;
        let appended = rooms.store.append(id, &entry, &table).await.map_err(unavailable)?;
        if appended == Appended::Stored {
            *self.slot = Some(table);
        }
        changed.send_replace(());
        Ok(appended)
    }
}

fn unavailable(error: impl Display) -> Refusal {
    tracing::error!(%error, "a request was refused");
    Refusal::Unavailable
}

fn damaged(table: &TableId, error: impl Display) -> Refusal {
    tracing::error!(%table, %error, "a table cannot be read");
    Refusal::Damaged
}
