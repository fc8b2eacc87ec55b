//! The tables or gatherings that are in memory, each in a room, and who is in each on any server. A
//! room stays open only while someone follows or holds what is in it.

use std::{
    collections::HashMap,
    hash::Hash,
    ops::Deref,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use thinnai_service::{Player, Presence};
use tokio::{sync::watch, task::AbortHandle};

use crate::{
    cluster::news::{News, NewsSender, PeerId, Topic},
    time::now,
};

/// What a room holds.
pub(crate) trait Live {
    type Id: Clone + Eq + Hash + Into<Topic>;

    /// This is called as the room closes, so that what was read can be cached.
    fn close(&self, id: &Self::Id);
}

pub(crate) struct Rooms<T: Live> {
    news: NewsSender,
    started_at: u64,
    /// How many milliseconds someone must be gone to count as away.
    away_after: u64,
    /// No room may be dropped while this is locked, because dropping one locks it too.
    registry: Mutex<Registry<T>>,
}

/// These are under one lock, so that a new room neither misses an arrival nor counts it twice.
struct Registry<T: Live> {
    open: HashMap<T::Id, Weak<Room<T>>>,
    /// Who is in each room on other servers, whether or not it is open here.
    elsewhere: HashMap<T::Id, Vec<(PeerId, Player)>>,
    /// Who has left each room lately, and when. A room that is opened afterwards needs to know.
    departures: HashMap<T::Id, HashMap<Player, u64>>,
}

pub(crate) struct Room<T: Live> {
    pub id: T::Id,
    live: T,
    visitors: Mutex<Visitors>,
    presence_changed: watch::Sender<()>,
    rooms: Arc<Rooms<T>>,
}

struct Visitors {
    /// Who is in the room, on any server.
    presence: Presence,
    /// How many visits there are on this server.
    here: usize,
    /// One task does what is due, however many visits there are.
    task: Option<AbortHandle>,
}

/// A player's stay in a room, which lasts until this is dropped.
pub(crate) struct Visit<T: Live> {
    room: Arc<Room<T>>,
    player: Player,
}

impl<T: Live> Rooms<T> {
    pub fn new(news: NewsSender, away_after_seconds: u32) -> Arc<Self> {
        let (open, elsewhere, departures) = Default::default();
        let registry = Mutex::new(Registry { open, elsewhere, departures });
        let away_after = 1000 * u64::from(away_after_seconds);
        Arc::new(Self { news, started_at: now(), away_after, registry })
    }

    /// Returns a room. If it is not open, it is opened with what `make` gives.
    pub fn open(self: &Arc<Self>, id: &T::Id, make: impl FnOnce() -> T) -> Arc<Room<T>> {
        let mut registry = self.registry.lock();
        registry.room(id).unwrap_or_else(|| {
            let mut presence = Presence::new(self.started_at, self.away_after);
            let departed = registry.departures.get(id).into_iter().flatten();
            departed.for_each(|(player, &at)| presence.leave(player, at));
            let others = registry.elsewhere.get(id).into_iter().flatten();
            others.for_each(|(_, player)| presence.arrive(player));
            let room = Arc::new(Room {
                id: id.clone(),
                live: make(),
                visitors: Mutex::new(Visitors { presence, here: 0, task: None }),
                presence_changed: watch::Sender::new(()),
                rooms: self.clone(),
            });
            registry.open.insert(id.clone(), Arc::downgrade(&room));
            room
        })
    }

    fn note_departure(&self, id: &T::Id, player: &Player) {
        let departures = &mut self.registry.lock().departures;
        departures.entry(id.clone()).or_default().insert(player.clone(), now());
    }

    pub fn forget_old_departures(&self) {
        let cutoff = now().saturating_sub(self.away_after);
        self.registry.lock().departures.retain(|_, players| {
            players.retain(|_, at| *at > cutoff);
            !players.is_empty()
        });
    }

    pub fn count(&self) -> usize {
        self.registry.lock().open.len()
    }

    pub fn all(&self) -> Vec<Weak<Room<T>>> {
        self.registry.lock().open.values().cloned().collect()
    }

    pub fn if_open(&self, id: &T::Id, act: impl FnOnce(&Room<T>)) {
        let room = self.registry.lock().room(id);
        room.inspect(|room| act(room));
    }

    pub fn arrive_elsewhere(&self, peer: PeerId, id: T::Id, player: Player) {
        let mut registry = self.registry.lock();
        let room = registry.room(&id);
        registry.elsewhere.entry(id).or_default().push((peer, player.clone()));
        drop(registry);
        room.inspect(|room| room.change_presence(|presence| presence.arrive(&player)));
    }

    pub fn leave_elsewhere(&self, peer: PeerId, id: &T::Id, player: &Player) {
        self.note_departure(id, player);
        let mut registry = self.registry.lock();
        let Some(others) = registry.elsewhere.get_mut(id) else { return };
        let is_it = |(server, each): &(PeerId, Player)| (*server, each) == (peer, player);
        let Some(index) = others.iter().position(is_it) else { return };
        others.swap_remove(index);
        if others.is_empty() {
            registry.elsewhere.remove(id);
        }
        let room = registry.room(id);
        drop(registry);
        room.inspect(|room| room.change_presence(|presence| presence.leave(player, now())));
    }

    /// Some of that server's news has been missed, or it has died before it could send it.
    pub fn lose_track_of(&self, peer: PeerId) {
        let mut gone = Vec::new();
        for (id, others) in &self.registry.lock().elsewhere {
            let theirs = others.iter().filter(|(server, _)| *server == peer);
            gone.extend(theirs.map(|(_, player)| (id.clone(), player.clone())));
        }
        gone.iter().for_each(|(id, player)| self.leave_elsewhere(peer, id, player));
    }
}

impl<T: Live> Registry<T> {
    fn room(&self, id: &T::Id) -> Option<Arc<Room<T>>> {
        self.open.get(id)?.upgrade()
    }
}

impl<T: Live> Room<T> {
    pub fn with_presence<R>(&self, read: impl FnOnce(&Presence) -> R) -> R {
        read(&self.visitors.lock().presence)
    }

    pub fn watch_presence(&self) -> watch::Receiver<()> {
        self.presence_changed.subscribe()
    }

    pub fn has_visitors_elsewhere(&self) -> bool {
        let visitors = self.visitors.lock();
        visitors.presence.connections() != visitors.here
    }

    fn change_presence(&self, change: impl FnOnce(&mut Presence)) {
        change(&mut self.visitors.lock().presence);
        self.presence_changed.send_replace(());
    }

    /// Counts a player as present. The first visit calls `start` for the task that does what is
    /// due, and the last to leave stops it.
    pub fn visit(
        self: &Arc<Self>,
        player: &Player,
        start: impl FnOnce() -> AbortHandle,
    ) -> Visit<T> {
        let mut visitors = self.visitors.lock();
        visitors.presence.arrive(player);
        visitors.here += 1;
        visitors.task.get_or_insert_with(start);
        self.presence_changed.send_replace(());
        self.rooms.news.tell(|| News::Arrived(self.id.clone().into(), player.clone()));
        Visit { room: self.clone(), player: player.clone() }
    }
}

impl<T: Live> Deref for Room<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.live
    }
}

impl<T: Live> Drop for Room<T> {
    fn drop(&mut self) {
        self.live.close(&self.id);
        let open = &mut self.rooms.registry.lock().open;
        // A new room may have been opened with this id already.
        if open.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.id);
        }
    }
}

impl<T: Live> Drop for Visit<T> {
    fn drop(&mut self) {
        let Self { room, player } = self;
        room.rooms.note_departure(&room.id, player);
        let mut visitors = room.visitors.lock();
        visitors.presence.leave(player, now());
        visitors.here -= 1;
        let is_empty = visitors.here == 0;
        visitors.task.take_if(|_| is_empty).inspect(AbortHandle::abort);
        room.presence_changed.send_replace(());
        room.rooms.news.tell(|| News::Left(room.id.clone().into(), player.clone()));
    }
}
