//! Gatherings in memory: reading one, adding to it, and showing it to those who follow it.

use std::sync::Arc;

use quick_cache::unsync::Cache;
use thinnai_gathering::{Entry, Gathering, GatheringView, Tables};
use thinnai_service::{Appended, GatheringId, HoldGathering, Presence, Refusal};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::logs::{append_to_gathering, load_gathering, relisted};
use crate::{
    audience::Audience,
    cluster::news::NewsSender,
    db::Database,
    faults::damaged_gathering,
    rooms::{Live, Room, Rooms},
    time::now,
};

/// This many stay in memory after their last use, so that a run of requests replays no log.
const MOST_KEPT: usize = 16;

#[derive(Clone)]
pub(crate) struct GatheringRooms {
    pub rooms: Arc<Rooms<LiveGathering>>,
    shared: Arc<Shared>,
}

struct Shared {
    db: Database,
    audience: Arc<Audience>,
    cache: parking_lot::Mutex<Cache<GatheringId, Arc<Gathering>>>,
}

pub(crate) struct LiveGathering {
    slot: Arc<Mutex<Option<Arc<Gathering>>>>,
    /// Reconciling takes turns at this, so that one server does not do the same work twice.
    pub reconciling: Mutex<()>,
    /// The latest look at the gathering, or why there can be no more.
    pub snapshot: watch::Sender<Result<Arc<Snapshot>, Refusal>>,
    shared: Arc<Shared>,
}

pub(crate) type GatheringRoom = Room<LiveGathering>;

/// A gathering and its tables at one moment. It is read once, however many follow it.
pub(crate) struct Snapshot {
    pub gathering: Arc<Gathering>,
    /// This stays the same allocation for as long as it is unchanged.
    pub view: Arc<GatheringView>,
    pub tables: Tables,
}

/// Sole use of a gathering, as it is stored.
pub(crate) struct HeldGathering {
    pub gathering: Arc<Gathering>,
    pub due_at: Option<u64>,
    /// This is dropped before the room, which can cache its gathering only if that is unlocked.
    slot: OwnedMutexGuard<Option<Arc<Gathering>>>,
    room: Arc<GatheringRoom>,
}

impl GatheringRooms {
    pub fn new(db: Database, news: NewsSender, audience: Arc<Audience>, away_after: u32) -> Self {
        let cache = Cache::new(MOST_KEPT).into();
        Self {
            rooms: Rooms::new(news, away_after),
            shared: Arc::new(Shared { db, audience, cache }),
        }
    }

    pub fn open(&self, id: &GatheringId) -> Arc<GatheringRoom> {
        self.rooms.open(id, || LiveGathering {
            slot: Arc::new(self.shared.cache.lock().remove(id).map(|(_, kept)| kept).into()),
            reconciling: Mutex::default(),
            snapshot: watch::Sender::new(Err(Refusal::Unavailable)),
            shared: self.shared.clone(),
        })
    }
}

impl Live for LiveGathering {
    type Id = GatheringId;

    fn close(&self, id: &GatheringId) {
        if let Some(gathering) = self.slot.try_lock().ok().and_then(|mut slot| slot.take()) {
            self.shared.cache.lock().insert(id.clone(), gathering);
        }
    }
}

impl GatheringRoom {
    /// Gatherings change seldom, so the database is asked every time.
    pub async fn hold(self: &Arc<Self>) -> Result<HeldGathering, Refusal> {
        let mut slot = self.slot.clone().lock_owned().await;
        let (gathering, due_at) = load_gathering(&self.shared.db, &self.id, &mut slot).await?;
        Ok(HeldGathering { gathering, due_at, slot, room: self.clone() })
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
        let Shared { db, audience, .. } = &*self.shared;
        let after = Gathering::after(&self.id, before.cloned(), entry.clone());
        let after = after.map_err(|_| damaged_gathering(&self.id))?;
        if !append_to_gathering(db, before, &entry, &after, now()).await? {
            return Ok(None);
        }
        audience.tell(relisted(before, &after));
        audience.tell_gathering(&self.id);
        Ok(Some(after))
    }

    pub fn show(&self, gathering: Arc<Gathering>, tables: Tables) {
        if self.snapshot.is_closed() {
            return;
        }
        let view = self.with_presence(|presence| gathering.view(presence));
        let last = self.snapshot.borrow().as_ref().ok().map(|snapshot| snapshot.view.clone());
        let view = last.filter(|last| **last == view).unwrap_or_else(|| Arc::new(view));
        self.snapshot.send(Ok(Arc::new(Snapshot { gathering, view, tables }))).ok();
    }
}

impl HoldGathering for HeldGathering {
    fn gathering(&self) -> &Arc<Gathering> {
        &self.gathering
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        self.room.with_presence(read)
    }

    /// If this is dropped midway, the next to hold the gathering reads whatever was stored.
    async fn append(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let Some(after) = self.room.store(Some(&self.gathering), entry).await? else {
            return Ok(Appended::Raced);
        };
        *self.slot = Some(Arc::new(after));
        Ok(Appended::Stored)
    }
}
