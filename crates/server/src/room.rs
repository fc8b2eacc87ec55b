//! One table in memory: holding it, visiting it, and playing what is due while anyone is there.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering::SeqCst},
    },
    time::Duration,
};

use thinnai_service::{
    Appended, Device, Entry, Hold, Presence, Reacted, Refusal, Reply, ServerMessage, Table,
    TableId, Version, play_due,
};
use tokio::{
    sync::{OwnedMutexGuard, broadcast, watch},
    task::AbortHandle,
    time::{sleep, timeout},
};

use crate::{
    faults::{damaged, failed, unavailable},
    peers::News,
    rooms::{Rooms, now},
};

pub(crate) const RETRY: Duration = Duration::from_secs(1);
/// How long the server that made the last move is left to make the next: a little over `master`'s
/// longest thought. Both would otherwise search, and one search would be thrown away.
const DEFERENCE: Duration = Duration::from_secs(3);
/// A connection that falls further behind than this misses some.
const ANNOUNCEMENTS_KEPT: usize = 8;
const MISMATCH: &str = "its row in `tables` has another version than its entries";

pub(crate) struct Room {
    pub id: TableId,
    /// Empty until loaded, and again whenever it may differ from what is stored.
    table: Arc<tokio::sync::Mutex<Option<Table>>>,
    /// The latest version known to be stored, which may be yet to be read. It is 0 until the first look.
    known: AtomicU32,
    /// Whether another server made that version.
    moved_elsewhere: AtomicBool,
    log_changed: watch::Sender<()>,
    presence_changed: watch::Sender<()>,
    announcements: broadcast::Sender<Announcement>,
    visitors: Mutex<Visitors>,
    rooms: Rooms,
}

struct Visitors {
    /// On every server.
    presence: Presence,
    /// On this one.
    here: usize,
    /// The one task that plays what is due, however many are here.
    player: Option<AbortHandle>,
}

#[derive(Clone)]
enum Announcement {
    Reacted(Reacted),
    /// Why the computer is not moving.
    Trouble(Refusal),
}

pub(crate) struct Held {
    slot: OwnedMutexGuard<Option<Table>>,
    room: Arc<Room>,
}

pub(crate) struct Visit {
    room: Arc<Room>,
    device: Device,
    log_changed: watch::Receiver<()>,
    presence_changed: watch::Receiver<()>,
    announcements: broadcast::Receiver<Announcement>,
}

impl Room {
    pub fn new(id: TableId, presence: Presence, rooms: Rooms) -> Self {
        Self {
            table: Arc::new(rooms.resting().take(&id).into()),
            id,
            known: AtomicU32::new(0),
            moved_elsewhere: AtomicBool::new(false),
            log_changed: watch::Sender::new(()),
            presence_changed: watch::Sender::new(()),
            announcements: broadcast::Sender::new(ANNOUNCEMENTS_KEPT),
            visitors: Mutex::new(Visitors { presence, here: 0, player: None }),
            rooms,
        }
    }

    /// With `latest`, it looks in the database even if it has heard of nothing new.
    pub async fn hold(self: Arc<Self>, latest: bool) -> Result<Held, Refusal> {
        let mut slot = self.table.clone().lock_owned().await;
        let (known, loaded) = (self.known(), slot.as_ref().map_or(0, Table::version));
        if latest || known == 0 || loaded == 0 || loaded < known {
            // Boxed, or every connection's task would be large enough to hold it.
            let stored = Box::pin(self.rooms.read_on(&self.id, &mut slot)).await?;
            if known == 0 || stored < known {
                self.known.compare_exchange(known, stored, SeqCst, SeqCst).ok();
            }
            self.hear_of(stored);
        }
        Ok(Held { slot, room: self })
    }

    pub fn known(&self) -> Version {
        self.known.load(SeqCst)
    }

    /// Learns that a version is stored.
    pub fn hear_of(&self, version: Version) {
        if self.known.fetch_max(version, SeqCst) < version {
            self.moved_elsewhere.store(true, SeqCst);
            self.log_changed.send_replace(());
        }
    }

    /// For when the database has less than it had.
    pub async fn forget_table(&self) {
        *self.table.lock().await = None;
        self.log_changed.send_replace(());
    }

    pub fn show(&self, reacted: Reacted) {
        self.announcements.send(Announcement::Reacted(reacted)).ok();
    }

    pub fn change_presence(&self, change: impl FnOnce(&mut Presence)) {
        change(&mut self.visitors().presence);
        self.presence_changed.send_replace(());
    }

    fn visitors(&self) -> MutexGuard<'_, Visitors> {
        self.visitors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each play is itself a change, so a run of computer moves goes one at a time.
    async fn keep_playing(self: Arc<Self>) {
        let mut changed = self.log_changed.subscribe();
        loop {
            // Whatever is being thought about when the table changes belongs to an earlier version.
            tokio::select! {
                _ = changed.changed() => {}
                () = Box::pin(self.play_until_done()) => drop(changed.changed().await),
            }
        }
    }

    async fn play_until_done(&self) {
        if self.moved_elsewhere.load(SeqCst) {
            let alone = || {
                let visitors = self.visitors();
                visitors.presence.connections() == visitors.here
            };
            let mut presence_changed = self.presence_changed.subscribe();
            let others_gone = async {
                while !alone() {
                    presence_changed.changed().await.ok();
                }
            };
            timeout(DEFERENCE, others_gone).await.ok();
        }
        let mut told = false;
        while let Err(refusal) = play_due(&self.rooms, &self.id).await {
            let passing = matches!(refusal, Refusal::Unavailable | Refusal::Busy);
            if !std::mem::replace(&mut told, true) {
                self.announcements.send(Announcement::Trouble(refusal)).ok();
            }
            if !passing {
                return;
            }
            sleep(RETRY).await;
        }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        if let Some(table) = self.table.try_lock().ok().and_then(|mut slot| slot.take()) {
            self.rooms.resting().keep(&self.id, table);
        }
        self.rooms.forget(&self.id);
    }
}

impl Hold for Held {
    type Visit = Visit;

    fn table(&self) -> &Table {
        self.slot.as_ref().expect("a table is loaded before it is held")
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        read(&self.room.visitors().presence)
    }

    fn visit(&self, device: &Device) -> Visit {
        let room = &self.room;
        let mut visitors = room.visitors();
        visitors.presence.arrive(device);
        visitors.here += 1;
        let start = || tokio::spawn(room.clone().keep_playing()).abort_handle();
        visitors.player.get_or_insert_with(start);
        room.presence_changed.send_replace(());
        room.rooms.peers().tell(|| News::Arrived(room.id.clone(), device.clone()));
        let mut log_changed = room.log_changed.subscribe();
        // Another server's move may have been heard of since this table was read.
        if room.known() > self.table().version() {
            log_changed.mark_changed();
        }
        Visit {
            room: room.clone(),
            device: device.clone(),
            log_changed,
            presence_changed: room.presence_changed.subscribe(),
            announcements: room.announcements.subscribe(),
        }
    }

    fn announce(&self, reacted: Reacted) {
        self.room.rooms.peers().tell(|| News::Reacted(reacted.clone()));
        self.room.show(reacted);
    }

    /// In a task of its own, so that a write is seen through even if its caller is dropped.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        tokio::spawn(self.store(entry)).await.map_err(unavailable)?
    }

    async fn delete(self) -> Result<Appended, Refusal> {
        tokio::spawn(self.erase()).await.map_err(unavailable)?
    }
}

impl Held {
    /// Other servers find the table gone when they next check its version.
    async fn erase(mut self) -> Result<Appended, Refusal> {
        let Room { id, log_changed, rooms, .. } = &*self.room;
        let version = self.slot.take().ok_or(Refusal::Unavailable)?.version();
        let deleted = rooms.store().delete(id, version).await.map_err(failed)?;
        if !deleted && rooms.read_on(id, &mut None).await == Ok(version) {
            return Err(damaged(id, MISMATCH));
        }
        log_changed.send_replace(());
        Ok(if deleted { Appended::Stored } else { Appended::Raced })
    }

    async fn store(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let Room { id, known, moved_elsewhere, log_changed, rooms, .. } = &*self.room;
        let place = rooms.store().writer().place()?;
        // The table goes back in its slot only once stored. After any failure it is read afresh.
        let mut table = self.slot.take().ok_or(Refusal::Unavailable)?;
        table.apply(entry.clone()).map_err(|error| damaged(id, error))?;
        let appended = place.append(id, &entry, &table).await?;
        moved_elsewhere.store(appended == Appended::Raced, SeqCst);
        if appended == Appended::Stored {
            known.fetch_max(table.version(), SeqCst);
            rooms.peers().tell(|| News::Stored(id.clone(), table.version()));
            *self.slot = Some(table);
        } else if rooms.read_on(id, &mut None).await? == table.version() - 1 {
            // Nothing got in first, so trying again would never end.
            return Err(damaged(id, MISMATCH));
        }
        log_changed.send_replace(());
        Ok(appended)
    }
}

impl Visit {
    /// Waits for a message to pass on, or for a change that may call for an update.
    pub async fn news(&mut self) -> Option<ServerMessage> {
        tokio::select! {
            _ = self.log_changed.changed() => None,
            _ = self.presence_changed.changed() => None,
            announced = self.announcements.recv() => announced.ok().map(|what| match what {
                Announcement::Reacted(it) => ServerMessage { id: None, reply: Reply::Reacted(it) },
                Announcement::Trouble(refusal) => ServerMessage::trouble(refusal),
            }),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let Self { room, device, .. } = &*self;
        room.rooms.note_departure(&room.id, device);
        let mut visitors = room.visitors();
        visitors.presence.leave(device, now());
        visitors.here -= 1;
        let empty = visitors.here == 0;
        if let Some(player) = visitors.player.take_if(|_| empty) {
            player.abort();
        }
        room.presence_changed.send_replace(());
        room.rooms.peers().tell(|| News::Left(room.id.clone(), device.clone()));
    }
}

#[cfg(test)]
mod tests;
