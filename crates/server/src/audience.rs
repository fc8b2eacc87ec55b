//! The connections on this server, by device and by player, so that each can be told when its
//! player's games change, or its device becomes someone else's.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
};

use parking_lot::Mutex;
use thinnai_service::{Device, GatheringId, Identity, Owner, Player, Summary};
use tokio::sync::Notify;

use crate::{
    cluster::news::{News, NewsSender},
    db::{Database, Queried, statement::statement},
};

/// The number of changes that have been made to players.
pub(crate) type Edition = u64;

pub(crate) struct Audience {
    /// A device's hash is also the id of its own player, so one map serves for both.
    lines: Mutex<HashMap<Owner, Vec<Arc<Line>>>>,
    /// Every device that changed up to this edition has been told.
    told: AtomicU64,
    /// This is notified when another server has changed a device.
    pub devices_changed: Notify,
    news: NewsSender,
}

struct Line {
    /// A gathering listens too, and has no device.
    device: Option<Device>,
    /// The latest edition at which the device is known to have changed.
    edition: AtomicU64,
    device_changed: Notify,
    games_changed: Notify,
}

/// One connection's place in the audience, until it is dropped.
pub(crate) struct Listener {
    audience: Arc<Audience>,
    line: Arc<Line>,
    ids: Vec<Owner>,
    /// The edition of the identity that the connection goes by, once it has one.
    edition: Edition,
}

impl Audience {
    pub fn new(news: NewsSender) -> Arc<Self> {
        let (lines, told, devices_changed) = Default::default();
        Arc::new(Self { lines, told, devices_changed, news })
    }

    /// Call this before reading who the device is, so that no change falls between the two.
    pub fn listen(self: &Arc<Self>, device: &Device) -> Listener {
        self.listen_for(Owner::Player(device.own_player()), Some(device.clone()))
    }

    pub fn listen_to_gathering(self: &Arc<Self>, id: &GatheringId) -> Listener {
        self.listen_for(Owner::Gathering(id.clone()), None)
    }

    fn listen_for(self: &Arc<Self>, owner: Owner, device: Option<Device>) -> Listener {
        let (edition, device_changed, games_changed) = Default::default();
        let line = Arc::new(Line { device, edition, device_changed, games_changed });
        let mut listener =
            Listener { audience: self.clone(), line, ids: Vec::new(), edition: Edition::MAX };
        listener.add(owner);
        listener
    }

    /// Tells these players, on every server, that their games have changed.
    pub fn tell<'a>(&self, players: impl IntoIterator<Item = &'a Player>) {
        players.into_iter().for_each(|player| self.tell_one(Owner::Player(player.clone())));
    }

    pub fn tell_gathering(&self, id: &GatheringId) {
        self.tell_one(Owner::Gathering(id.clone()));
    }

    /// Tells whoever lists a table that it has changed, and its gathering if it has one.
    pub fn tell_of(&self, table: &Summary) {
        self.tell(table.listed_by());
        table.gathering().inspect(|id| self.tell_gathering(id));
    }

    fn tell_one(&self, owner: Owner) {
        self.tell_here(&owner);
        self.news.tell(|| News::GamesChanged(owner));
    }

    pub fn tell_here(&self, owner: &Owner) {
        let lines = self.lines.lock();
        lines.get(owner).into_iter().flatten().for_each(|line| line.games_changed.notify_one());
    }

    /// This is for when another server's news may have been missed.
    pub fn tell_everyone_here(&self) {
        self.lines.lock().values().flatten().for_each(|line| line.games_changed.notify_one());
    }

    /// Tells every server that some devices have changed. This one's connections know at once.
    pub async fn announce_devices(&self, db: &Database) {
        self.news.tell(|| News::DevicesChanged);
        // If this fails, the next periodic check does it.
        self.check_devices(db).await.ok();
    }

    pub async fn check_devices(&self, db: &Database) -> Queried<()> {
        let changed = changed_devices(db, self.told.load(SeqCst)).await?;
        let lines = self.lines.lock();
        for (device, edition) in &changed {
            let theirs = lines.get(&Owner::Player(device.own_player())).into_iter().flatten();
            for line in theirs.filter(|line| line.device.as_ref() == Some(device)) {
                line.edition.fetch_max(*edition, SeqCst);
                line.device_changed.notify_one();
            }
        }
        self.told.fetch_max(changed.iter().map(|&(_, at)| at).max().unwrap_or(0), SeqCst);
        Ok(())
    }
}

impl Listener {
    fn add(&mut self, id: Owner) {
        if !self.ids.contains(&id) {
            self.ids.push(id.clone());
            self.audience.lines.lock().entry(id).or_default().push(self.line.clone());
        }
    }

    pub fn go_by(&mut self, identity: &Identity, edition: Edition) {
        identity.ids().for_each(|id| self.add(Owner::Player(id.clone())));
        self.edition = edition;
    }

    /// Whether the device has joined another player, or been signed out, since it was identified.
    pub fn is_stale(&self) -> bool {
        self.line.edition.load(SeqCst) > self.edition
    }

    pub async fn until_stale(&self) {
        while !self.is_stale() {
            self.line.device_changed.notified().await;
        }
    }

    pub async fn until_games_change(&self) {
        self.line.games_changed.notified().await;
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut lines = self.audience.lines.lock();
        for id in &self.ids {
            let Some(theirs) = lines.get_mut(id) else { continue };
            theirs.retain(|line| !Arc::ptr_eq(line, &self.line));
            if theirs.is_empty() {
                lines.remove(id);
            }
        }
    }
}

/// Returns the devices whose identity has changed since an edition, with when it did.
async fn changed_devices(db: &Database, since: Edition) -> Queried<Vec<(Device, Edition)>> {
    let sql = "SELECT device, edition FROM devices WHERE edition > $1";
    let rows: Vec<(String, i64)> = db.rows(statement!(sql, since)).await?;
    Ok(rows.into_iter().map(|(device, edition)| (device.into(), edition as Edition)).collect())
}
