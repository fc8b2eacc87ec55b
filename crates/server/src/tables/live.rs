//! Tables in memory: loading one, adding to it, and telling those who follow it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::SeqCst},
    },
    time::Duration,
};

use thinnai_service::{
    Appended, Entry, Platform, Player, Reacted, Refusal, Reply, ServerMessage, Table, TableId,
    Version, play_due,
};
use tokio::{
    sync::{OwnedMutexGuard, broadcast, watch},
    task::AbortHandle,
    time::{sleep, timeout},
};

use super::{
    cache::TableCache,
    logs::{delete, load},
};
use crate::{
    audience::Audience,
    cluster::news::{News, NewsSender},
    db::{Database, Statement},
    faults::damaged,
    rooms::{Live, Room, Rooms, Visit},
    time::{RETRY, sleep_until},
};

/// The server that stored the last move gets this long to play the next before another tries. It is
/// a little over `master`'s longest search. Both would otherwise search, and one would be wasted.
pub(crate) const HEAD_START: Duration = Duration::from_secs(3);
/// A connection that falls further behind than this misses some announcements.
const ANNOUNCEMENTS_KEPT: usize = 8;
const MISMATCH: &str = "its row in `tables` has another version than its entries";

/// Sole use of a room's table. It is empty until the table is loaded, and is emptied whenever the
/// table may differ from what is stored.
pub(crate) type TableGuard = OwnedMutexGuard<Option<Table>>;

#[derive(Clone)]
pub(crate) struct TableRooms {
    pub rooms: Arc<Rooms<LiveTable>>,
    shared: Arc<Shared>,
}

struct Shared {
    db: Database,
    news: NewsSender,
    audience: Arc<Audience>,
    cache: TableCache,
}

pub(crate) struct LiveTable {
    table: Arc<tokio::sync::Mutex<Option<Table>>>,
    /// The latest version known to be stored, which may not have been read yet. It is 0 until the
    /// database has been looked at.
    known: AtomicU32,
    /// Whether another server stored that version.
    moved_elsewhere: AtomicBool,
    log_changed: watch::Sender<()>,
    announcements: broadcast::Sender<Announcement>,
    shared: Arc<Shared>,
}

#[derive(Clone)]
enum Announcement {
    Reacted(Reacted),
    /// The computer cannot move, for this reason.
    Trouble(Refusal),
}

/// Counts one connection as present at a table, and tells it what happens there.
pub(crate) struct Follower {
    _visit: Visit<LiveTable>,
    log_changed: watch::Receiver<()>,
    presence_changed: watch::Receiver<()>,
    announcements: broadcast::Receiver<Announcement>,
}

impl TableRooms {
    pub fn new(db: Database, news: NewsSender, audience: Arc<Audience>, away_after: u32) -> Self {
        let rooms = Rooms::new(news.clone(), away_after);
        Self { rooms, shared: Arc::new(Shared { db, news, audience, cache: TableCache::new() }) }
    }

    pub fn open(&self, id: &TableId) -> Arc<Room<LiveTable>> {
        self.rooms.open(id, || LiveTable {
            table: Arc::new(self.shared.cache.take(id).into()),
            known: AtomicU32::new(0),
            moved_elsewhere: AtomicBool::new(false),
            log_changed: watch::Sender::new(()),
            announcements: broadcast::Sender::new(ANNOUNCEMENTS_KEPT),
            shared: self.shared.clone(),
        })
    }
}

impl Live for LiveTable {
    type Id = TableId;

    fn close(&self, id: &TableId) {
        if let Some(table) = self.table.try_lock().ok().and_then(|mut slot| slot.take()) {
            self.shared.cache.keep(id, table);
        }
    }
}

impl Room<LiveTable> {
    /// Waits for sole use of the table, and loads it if need be. With `latest`, it looks in the
    /// database even if it has heard of no newer version.
    pub async fn lock(&self, latest: bool) -> Result<TableGuard, Refusal> {
        let mut slot = self.table.clone().lock_owned().await;
        let (known, loaded) = (self.known(), slot.as_ref().map_or(0, Table::version));
        if latest || known == 0 || loaded == 0 || loaded < known {
            // The future is boxed, or every connection's task would be large enough to hold it.
            let stored = Box::pin(load(&self.shared.db, &self.id, &mut slot)).await?;
            if known == 0 || stored < known {
                self.known.compare_exchange(known, stored, SeqCst, SeqCst).ok();
            }
            self.hear_of(stored);
        }
        Ok(slot)
    }

    /// Stores entries, and only then tells this server's followers and the other servers.
    pub async fn append(
        &self,
        mut slot: TableGuard,
        entries: Vec<Entry>,
        rewrites: Vec<Statement>,
    ) -> Result<Appended, Refusal> {
        let (id, Shared { db, news, audience, .. }) = (&self.id, &*self.shared);
        let permit = db.writer.reserve()?;
        // The table goes back in its slot only once stored. After any failure it is read afresh.
        let mut table = slot.take().ok_or(Refusal::Unavailable)?;
        let before = table.summary().clone();
        for entry in &entries {
            table.apply(entry.clone()).map_err(|error| damaged(id, error))?;
        }
        let after = table.summary();
        let appended = permit.append(id, &entries, &table, Some(&before), rewrites).await?;
        self.moved_elsewhere.store(appended == Appended::Raced, SeqCst);
        if appended == Appended::Stored {
            self.known.fetch_max(table.version(), SeqCst);
            news.tell(|| News::Stored(id.clone(), table.version()));
            let gone = before.listed_by().iter().filter(|it| !after.listed_by().contains(it));
            audience.tell(gone);
            audience.tell_of(after);
            *slot = Some(table);
        } else if load(db, id, &mut None).await? == before.version() {
            // No other entry got in first, so trying again would fail for ever.
            return Err(damaged(id, MISMATCH));
        }
        self.log_changed.send_replace(());
        Ok(appended)
    }

    /// Other servers are not told. They find the table gone when they next check its version.
    pub async fn delete(&self, mut slot: TableGuard) -> Result<Appended, Refusal> {
        let (id, Shared { db, audience, .. }) = (&self.id, &*self.shared);
        let table = slot.take().ok_or(Refusal::Unavailable)?;
        let deleted = delete(db, id, table.summary().mark()).await?;
        audience.tell_of(table.summary());
        if !deleted && load(db, id, &mut None).await == Ok(table.version()) {
            return Err(damaged(id, MISMATCH));
        }
        self.log_changed.send_replace(());
        Ok(Appended::from(deleted))
    }

    pub fn look_again(&self) {
        self.log_changed.send_replace(());
    }

    pub fn known(&self) -> Version {
        self.known.load(SeqCst)
    }

    /// Notes that a version is stored.
    pub fn hear_of(&self, version: Version) {
        if self.known.fetch_max(version, SeqCst) < version {
            self.moved_elsewhere.store(true, SeqCst);
            self.log_changed.send_replace(());
        }
    }

    /// Unloads the table, because the database has lost some or all of its entries.
    pub async fn forget_table(&self) {
        *self.table.lock().await = None;
        self.log_changed.send_replace(());
    }

    /// Shows a reaction on every server.
    pub fn announce(&self, reacted: Reacted) {
        self.shared.news.tell(|| News::Reacted(reacted.clone()));
        self.show(reacted);
    }

    pub fn show(&self, reacted: Reacted) {
        self.announcements.send(Announcement::Reacted(reacted)).ok();
    }

    /// The player has seen the table at version `seen`.
    pub fn follow(
        self: &Arc<Self>,
        player: &Player,
        seen: Version,
        start: impl FnOnce() -> AbortHandle,
    ) -> Follower {
        let mut follower = Follower {
            _visit: self.visit(player, start),
            log_changed: self.log_changed.subscribe(),
            presence_changed: self.watch_presence(),
            announcements: self.announcements.subscribe(),
        };
        // Another server's move may have been heard of since the table was read.
        if self.known() > seen {
            follower.log_changed.mark_changed();
        }
        follower
    }

    /// Plays what is due whenever the table changes. Each move is itself a change, so a run of the
    /// computer's moves is played one at a time.
    pub async fn keep_playing(&self, server: &impl Platform) {
        let mut changed = self.log_changed.subscribe();
        loop {
            // A change cancels any search in progress, since that is for an earlier version.
            tokio::select! {
                _ = changed.changed() => {}
                () = Box::pin(self.play_until_done(server)) => drop(changed.changed().await),
            }
        }
    }

    async fn play_until_done(&self, server: &impl Platform) {
        if self.moved_elsewhere.load(SeqCst) {
            let mut presence_changed = self.watch_presence();
            let others_gone = async {
                while self.has_visitors_elsewhere() {
                    presence_changed.changed().await.ok();
                }
            };
            timeout(HEAD_START, others_gone).await.ok();
        }
        let mut told = false;
        loop {
            let refusal = match play_due(server, &self.id).await {
                Ok(None) => return,
                Ok(Some(deadline)) => {
                    sleep_until(deadline).await;
                    continue;
                }
                Err(refusal) => refusal,
            };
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

impl Follower {
    /// Waits for a message to pass on. It gives none for a change that may call for an update.
    pub async fn next(&mut self) -> Option<ServerMessage> {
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
