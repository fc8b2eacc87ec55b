//! One gathering in memory: reading it, adding to it, and showing it to those who follow it.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use thinnai_gathering::{Entry, Gathering, GatheringView, Tables};
use thinnai_service::{Appended, GatheringId, Presence, Refusal, TableId};
use tokio::sync::{MutexGuard, watch};

use super::logs::relisted;
use crate::{
    faults::{damaged_gathering, failed},
    rooms::{OpenRoom, Rooms},
    time::now,
};

/// This many halls stay in memory after their last use, so that a run of requests replays no log.
const MOST_KEPT: usize = 16;

#[derive(Default)]
pub(crate) struct Halls(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    open: HashMap<GatheringId, Weak<Hall>>,
    kept: VecDeque<Arc<Hall>>,
}

pub(crate) struct Hall {
    pub id: GatheringId,
    slot: tokio::sync::Mutex<Option<Arc<Gathering>>>,
    /// Chores take turns at this, so that one server does not do each of them twice.
    pub tending: tokio::sync::Mutex<()>,
    /// The latest look at the gathering, or why there can be no more.
    pub scene: watch::Sender<Result<Arc<Scene>, Refusal>>,
    rooms: Arc<Rooms>,
}

/// A gathering and its tables at one moment. It is read once, however many follow it.
pub(crate) struct Scene {
    pub gathering: Arc<Gathering>,
    /// This stays the same allocation for as long as it is unchanged.
    pub view: Arc<GatheringView>,
    pub tables: Tables,
}

/// Sole use of a hall's gathering, as it is stored.
pub(crate) struct HeldGathering<'a> {
    pub gathering: Arc<Gathering>,
    pub due_at: Option<u64>,
    hall: &'a Hall,
    slot: MutexGuard<'a, Option<Arc<Gathering>>>,
}

impl Halls {
    pub fn open(&self, id: &GatheringId, rooms: &Arc<Rooms>) -> Arc<Hall> {
        let Registry { open, kept } = &mut *self.0.lock();
        open.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (slot, tending) = Default::default();
            let scene = watch::Sender::new(Err(Refusal::Unavailable));
            let hall =
                Arc::new(Hall { id: id.clone(), slot, tending, scene, rooms: rooms.clone() });
            kept.truncate(MOST_KEPT - 1);
            kept.push_front(hall.clone());
            open.retain(|_, hall| hall.strong_count() > 0);
            open.insert(id.clone(), Arc::downgrade(&hall));
            hall
        })
    }
}

impl Hall {
    /// Who is at the gathering is kept by a room with no table, which shares that between servers.
    pub fn porch(&self) -> Arc<OpenRoom> {
        self.rooms.open(&TableId::from(format!("porch {}", self.id.as_str())))
    }

    pub fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        self.porch().with_presence(read)
    }

    /// Gatherings change seldom, so the database is asked every time.
    pub async fn hold(&self) -> Result<HeldGathering<'_>, Refusal> {
        let mut slot = self.slot.lock().await;
        let (gathering, due_at) = self.rooms.store.load_gathering(&self.id, &mut slot).await?;
        Ok(HeldGathering { gathering, due_at, hall: self, slot })
    }

    pub async fn read(&self) -> Result<Arc<Gathering>, Refusal> {
        Ok(self.hold().await?.gathering)
    }

    /// Stores the first entry, unless the gathering exists.
    pub async fn found(&self, first: Entry) -> Result<(), Refusal> {
        self.store(None, first).await.map(drop)
    }

    /// Stores an entry, and only then tells anyone. Returns the gathering, unless another got in first.
    async fn store(
        &self,
        before: Option<&Gathering>,
        entry: Entry,
    ) -> Result<Option<Gathering>, Refusal> {
        let Rooms { store, audience, .. } = &*self.rooms;
        let after = Gathering::after(&self.id, before.cloned(), entry.clone());
        let after = after.map_err(|_| damaged_gathering(&self.id))?;
        if !store.append_to_gathering(before, &entry, &after, now()).await.map_err(failed)? {
            return Ok(None);
        }
        audience.tell(relisted(before, &after));
        audience.tell_gathering(&self.id);
        Ok(Some(after))
    }

    pub fn show(&self, gathering: Arc<Gathering>, tables: Tables) {
        if self.scene.is_closed() {
            return;
        }
        let view = self.with_presence(|presence| gathering.view(presence));
        let last = self.scene.borrow().as_ref().ok().map(|scene| scene.view.clone());
        let view = last.filter(|last| **last == view).unwrap_or_else(|| Arc::new(view));
        self.scene.send(Ok(Arc::new(Scene { gathering, view, tables }))).ok();
    }
}

impl HeldGathering<'_> {
    /// If this is dropped midway, the next to hold the gathering reads whatever was stored.
    pub async fn append(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let Some(after) = self.hall.store(Some(&self.gathering), entry).await? else {
            return Ok(Appended::Raced);
        };
        *self.slot = Some(Arc::new(after));
        Ok(Appended::Stored)
    }
}
