//! The rooms that are open on this server, and who is at each table on other servers. A room stays
//! open only while someone follows or holds its table.

use std::{
    collections::HashMap,
    ops::Deref,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use thinnai_service::{Player, Presence, TableId};

use crate::{
    audience::Audience,
    cluster::news::{NewsSender, PeerId},
    db::Store,
    tables::{
        cache::TableCache,
        live::{Room, Subscription},
    },
    time::now,
};

pub(crate) struct Rooms {
    pub store: Store,
    pub news: NewsSender,
    pub audience: Arc<Audience>,
    cache: TableCache,
    started_at: u64,
    /// How many milliseconds someone must be gone to count as away.
    away_after: u64,
    /// No [`OpenRoom`] may be dropped while this is locked, because dropping one locks it too.
    registry: Mutex<Registry>,
}

/// These are under one lock, so that a new room neither misses an arrival nor counts it twice.
#[derive(Default)]
struct Registry {
    open: HashMap<TableId, Weak<OpenRoom>>,
    /// Who is following each table on other servers, whether or not it is open here.
    elsewhere: HashMap<TableId, Vec<(PeerId, Player)>>,
    /// Who has left each table lately, and when. A room that is opened afterwards needs to know.
    departures: HashMap<TableId, HashMap<Player, u64>>,
}

/// A room that is listed in [`Rooms`]. Dropping it takes it off the list, and caches its table.
pub(crate) struct OpenRoom {
    room: Room,
    rooms: Arc<Rooms>,
}

/// A player's stay in a room, which lasts until this is dropped.
pub(crate) struct Visit {
    pub room: Arc<OpenRoom>,
    pub player: Player,
    pub subscription: Subscription,
}

impl Rooms {
    pub fn new(store: Store, news: NewsSender, away_after_seconds: u32) -> Arc<Self> {
        let (cache, registry) = (TableCache::new(), Mutex::default());
        let away_after = 1000 * u64::from(away_after_seconds);
        let audience = Audience::new(news.clone());
        Arc::new(Self { store, news, audience, cache, started_at: now(), away_after, registry })
    }

    /// Returns a table's room, which is opened if need be.
    pub fn open(self: &Arc<Self>, id: &TableId) -> Arc<OpenRoom> {
        let mut registry = self.registry.lock();
        registry.room(id).unwrap_or_else(|| {
            let mut presence = Presence::new(self.started_at, self.away_after);
            let departed = registry.departures.get(id).into_iter().flatten();
            departed.for_each(|(player, &at)| presence.leave(player, at));
            let others = registry.elsewhere.get(id).into_iter().flatten();
            others.for_each(|(_, player)| presence.arrive(player));
            let (store, news) = (self.store.clone(), self.news.clone());
            let audience = self.audience.clone();
            let room = Room::new(id.clone(), self.cache.take(id), presence, store, news, audience);
            let room = Arc::new(OpenRoom { room, rooms: self.clone() });
            registry.open.insert(id.clone(), Arc::downgrade(&room));
            room
        })
    }

    fn note_departure(&self, id: &TableId, player: &Player) {
        self.registry
            .lock()
            .departures
            .entry(id.clone())
            .or_default()
            .insert(player.clone(), now());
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

    pub fn all(&self) -> Vec<Weak<OpenRoom>> {
        self.registry.lock().open.values().cloned().collect()
    }

    pub fn if_open(&self, id: &TableId, act: impl FnOnce(&Room)) {
        let room = self.registry.lock().room(id);
        room.inspect(|room| act(room));
    }

    pub fn arrive_elsewhere(&self, peer: PeerId, id: TableId, player: Player) {
        let mut registry = self.registry.lock();
        let room = registry.room(&id);
        registry.elsewhere.entry(id).or_default().push((peer, player.clone()));
        drop(registry);
        room.inspect(|room| room.change_presence(|presence| presence.arrive(&player)));
    }

    pub fn leave_elsewhere(&self, peer: PeerId, id: &TableId, player: &Player) {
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
        self.audience.tell_everyone_here();
        let mut gone = Vec::new();
        for (id, others) in &self.registry.lock().elsewhere {
            let theirs = others.iter().filter(|(server, _)| *server == peer);
            gone.extend(theirs.map(|(_, player)| (id.clone(), player.clone())));
        }
        gone.iter().for_each(|(id, player)| self.leave_elsewhere(peer, id, player));
    }
}

impl Registry {
    fn room(&self, id: &TableId) -> Option<Arc<OpenRoom>> {
        self.open.get(id)?.upgrade()
    }
}

impl Deref for OpenRoom {
    type Target = Room;

    fn deref(&self) -> &Room {
        &self.room
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        if let Some(table) = self.take_table() {
            self.rooms.cache.keep(&self.id, table);
        }
        let open = &mut self.rooms.registry.lock().open;
        // A new room may have been opened for this table already.
        if open.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.id);
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.rooms.note_departure(&self.room.id, &self.player);
        self.room.leave(&self.player);
    }
}
