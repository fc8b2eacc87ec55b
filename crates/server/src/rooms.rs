//! The tables in memory, as the service's host. A room stays only while someone follows or holds it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use thinnai_service::{
    BotJob, Device, Entry, Host, LevelScore, Limits, Presence, Refusal, Secret, Table, TableFilter,
    TableId, Version,
};

use crate::{
    Settings, Store,
    answers::Answers,
    faults::{damaged, failed, unavailable},
    metrics::METRICS,
    peers::{PeerId, Peers},
    resting::Resting,
    room::{Held, Room},
    store::{ends_with, replay},
    thinkers::{DEADLINE, Thinkers},
};

#[derive(Clone)]
pub(crate) struct Rooms(Arc<Shared>);

struct Shared {
    store: Store,
    peers: Peers,
    thinkers: Thinkers,
    answers: Answers,
    resting: Resting,
    settings: Settings,
    started_at: u64,
    tables: Mutex<Tables>,
}

/// Under one lock, so that a new room neither misses an arrival nor counts it twice.
#[derive(Default)]
struct Tables {
    open: HashMap<TableId, Weak<Room>>,
    /// Who is following each table on other servers, whether or not it is open here.
    elsewhere: HashMap<TableId, Vec<(PeerId, Device)>>,
    /// Who has left each table lately, and when, for a room that is opened afterwards.
    departures: HashMap<TableId, HashMap<Device, u64>>,
}

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

impl Rooms {
    pub fn new(store: Store, peers: Peers, thinkers: Thinkers, settings: Settings) -> Self {
        Self(Arc::new(Shared {
            store,
            peers,
            thinkers,
            answers: Answers::new(),
            resting: Resting::new(),
            settings,
            started_at: now(),
            tables: Mutex::default(),
        }))
    }

    pub fn peers(&self) -> &Peers {
        &self.0.peers
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    pub fn thinkers(&self) -> &Thinkers {
        &self.0.thinkers
    }

    pub fn answers(&self) -> &Answers {
        &self.0.answers
    }

    pub fn resting(&self) -> &Resting {
        &self.0.resting
    }

    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    fn enter(&self, id: &TableId) -> Arc<Room> {
        let mut tables = self.lock();
        tables.room(id).unwrap_or_else(|| {
            let mut presence = Presence::new(self.0.started_at, self.away_after());
            let departed = tables.departures.get(id).into_iter().flatten();
            departed.for_each(|(device, &at)| presence.leave(device, at));
            let others = tables.elsewhere.get(id).into_iter().flatten();
            others.for_each(|(_, device)| presence.arrive(device));
            let room = Arc::new(Room::new(id.clone(), presence, self.clone()));
            tables.open.insert(id.clone(), Arc::downgrade(&room));
            room
        })
    }

    fn away_after(&self) -> u64 {
        1000 * u64::from(self.settings().away_after)
    }

    pub fn note_departure(&self, id: &TableId, device: &Device) {
        self.lock().departures.entry(id.clone()).or_default().insert(device.clone(), now());
    }

    pub fn forget_old_departures(&self) {
        let cutoff = now().saturating_sub(self.away_after());
        self.lock().departures.retain(|_, devices| {
            devices.retain(|_, at| *at > cutoff);
            !devices.is_empty()
        });
    }

    pub fn forget(&self, id: &TableId) {
        let open = &mut self.lock().open;
        // Someone may have entered a new room for this table already.
        if open.get(id).is_some_and(|room| room.strong_count() == 0) {
            open.remove(id);
        }
    }

    pub fn count(&self) -> usize {
        self.lock().open.len()
    }

    pub fn all(&self) -> Vec<Weak<Room>> {
        self.lock().open.values().cloned().collect()
    }

    pub fn if_open(&self, id: &TableId, act: impl FnOnce(&Room)) {
        let room = self.lock().room(id);
        room.inspect(|room| act(room));
    }

    pub fn arrive_elsewhere(&self, peer: PeerId, id: TableId, device: Device) {
        let mut tables = self.lock();
        let room = tables.room(&id);
        tables.elsewhere.entry(id).or_default().push((peer, device.clone()));
        drop(tables);
        room.inspect(|room| room.change_presence(|presence| presence.arrive(&device)));
    }

    pub fn leave_elsewhere(&self, peer: PeerId, id: &TableId, device: &Device) {
        self.note_departure(id, device);
        let mut tables = self.lock();
        let Some(others) = tables.elsewhere.get_mut(id) else { return };
        let is_it = |(server, each): &(PeerId, Device)| (*server, each) == (peer, device);
        let Some(place) = others.iter().position(is_it) else { return };
        others.swap_remove(place);
        if others.is_empty() {
            tables.elsewhere.remove(id);
        }
        let room = tables.room(id);
        drop(tables);
        room.inspect(|room| room.change_presence(|presence| presence.leave(device, now())));
    }

    pub fn forget_visitors_of(&self, peer: PeerId) {
        let mut gone = Vec::new();
        for (id, others) in &self.lock().elsewhere {
            let theirs = others.iter().filter(|(server, _)| *server == peer);
            gone.extend(theirs.map(|(_, device)| (id.clone(), device.clone())));
        }
        gone.iter().for_each(|(id, device)| self.leave_elsewhere(peer, id, device));
    }

    /// No room may be dropped while this is held, because dropping one takes it too.
    fn lock(&self) -> MutexGuard<'_, Tables> {
        self.0.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the table in `slot` up to what is stored, and returns the version reached.
    pub async fn read_on(
        &self,
        id: &TableId,
        slot: &mut Option<Table>,
    ) -> Result<Version, Refusal> {
        let read = async |after| {
            let rows = self.store().log(id, after).await.map_err(failed)?;
            METRICS.entries_read.inc_by(rows.len() as u64);
            Ok::<_, Refusal>(rows)
        };
        // Its last entry is read again, to see that the game has not been removed or restored.
        let mut rows = read(slot.as_ref().map_or(0, |table| table.version() - 1)).await?;
        match slot {
            Some(table) if rows.first().is_some_and(|row| ends_with(table, row)) => {
                rows.remove(0);
            }
            Some(_) => {
                *slot = None;
                rows = read(0).await?;
            }
            None => {}
        }
        let table = replay(slot.take(), &rows).map_err(|error| damaged(id, error))?;
        Ok(slot.insert(table.ok_or(Refusal::NoSuchTable)?).version())
    }
}

impl Tables {
    fn room(&self, id: &TableId) -> Option<Arc<Room>> {
        self.open.get(id)?.upgrade()
    }
}

impl Host for Rooms {
    type Hold = Held;

    fn now(&self) -> u64 {
        now()
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(unavailable)?;
        Ok(Secret::new(bytes))
    }

    fn address(&self) -> Option<String> {
        self.settings().public_url.clone()
    }

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let table = Table::replay([first.clone()]).map_err(|error| damaged(id, error))?;
        self.store().writer().place()?.append(id, &first, &table).await.map(drop)
    }

    async fn hold(&self, id: &TableId) -> Result<Held, Refusal> {
        self.enter(id).hold(false).await
    }

    async fn hold_latest(&self, id: &TableId) -> Result<Held, Refusal> {
        self.enter(id).hold(true).await
    }

    async fn think(&self, thought: BotJob) -> Result<Option<String>, Refusal> {
        let (pace, asked) = (thought.pace(), Instant::now());
        // A hint that nobody else is waiting behind may take its time, but a move may not.
        let think = move |limits: &Limits| {
            let stop = || (limits.stop)() || asked.elapsed() >= DEADLINE;
            thought.run(&Limits { stop: &stop, ..*limits })
        };
        self.thinkers().run(pace, think).await
    }

    async fn tables(&self, device: &Device, shelf: TableFilter) -> Result<Vec<TableId>, Refusal> {
        self.store().tables(device, shelf).await.map_err(failed)
    }

    async fn scores(&self, device: &Device) -> Result<Vec<LevelScore>, Refusal> {
        self.store().scores(device).await.map_err(failed)
    }

    async fn with_code(&self, code: &str) -> Result<Vec<TableId>, Refusal> {
        self.store().with_code(code).await.map_err(failed)
    }
}
