//! One table in memory: holding it, visiting it, and playing what is due while anyone is there.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use thinnai_service::{
    Appended, Device, Entry, Hold, Presence, Reacted, Refusal, Reply, ServerMessage, Table,
    TableId, play_due,
};
use tokio::{
    sync::{OwnedMutexGuard, broadcast, watch},
    task::AbortHandle,
    time::sleep,
};

use crate::{
    faults::{damaged, unavailable},
    rooms::{Rooms, now},
};

pub(crate) const RETRY: Duration = Duration::from_secs(1);
/// A connection that falls further behind than this misses some.
const ANNOUNCEMENTS_KEPT: usize = 8;

pub(crate) struct Room {
    id: TableId,
    /// Empty until loaded, and again whenever the database may know better.
    table: Arc<tokio::sync::Mutex<Option<Table>>>,
    log_changed: watch::Sender<()>,
    presence_changed: watch::Sender<()>,
    announcements: broadcast::Sender<Announcement>,
    visitors: Mutex<Visitors>,
    rooms: Rooms,
}

struct Visitors {
    presence: Presence,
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
    pub fn new(id: TableId, rooms: Rooms) -> Self {
        Self {
            id,
            table: Arc::default(),
            log_changed: watch::Sender::new(()),
            presence_changed: watch::Sender::new(()),
            announcements: broadcast::Sender::new(ANNOUNCEMENTS_KEPT),
            visitors: Mutex::new(Visitors { presence: rooms.nobody_present(), player: None }),
            rooms,
        }
    }

    pub async fn hold(self: Arc<Self>) -> Result<Held, Refusal> {
        let mut slot = self.table.clone().lock_owned().await;
        if slot.is_none() {
            *slot = Some(self.rooms.load(&self.id).await?);
        }
        Ok(Held { slot, room: self })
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
                () = self.play_until_done() => drop(changed.changed().await),
            }
        }
    }

    async fn play_until_done(&self) {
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
        let start = || tokio::spawn(room.clone().keep_playing()).abort_handle();
        visitors.player.get_or_insert_with(start);
        room.presence_changed.send_replace(());
        Visit {
            room: room.clone(),
            device: device.clone(),
            log_changed: room.log_changed.subscribe(),
            presence_changed: room.presence_changed.subscribe(),
            announcements: room.announcements.subscribe(),
        }
    }

    fn announce(&self, reacted: Reacted) {
        self.room.announcements.send(Announcement::Reacted(reacted)).ok();
    }

    /// In a task of its own, so that a write is seen through even if its caller is dropped.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        tokio::spawn(self.store(entry)).await.map_err(unavailable)?
    }
}

impl Held {
    async fn store(mut self, entry: Entry) -> Result<Appended, Refusal> {
        let Room { id, log_changed, rooms, .. } = &*self.room;
        // The table goes back in its slot only once stored. After any failure it is read afresh.
        let mut table = self.slot.take().ok_or(Refusal::Unavailable)?;
        table.apply(entry.clone()).map_err(|error| damaged(id, error))?;
        let appended = rooms.store().append(id, &entry, &table).await.map_err(unavailable)?;
        if appended == Appended::Stored {
            *self.slot = Some(table);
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
        let mut visitors = self.room.visitors();
        visitors.presence.leave(&self.device, now());
        let empty = visitors.presence.is_empty();
        if let Some(player) = visitors.player.take_if(|_| empty) {
            player.abort();
        }
        self.room.presence_changed.send_replace(());
    }
}
