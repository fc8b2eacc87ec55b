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
use thinnai_service::{Identity, Player, Summary};
use tokio::sync::Notify;

use crate::{
    cluster::news::{News, NewsSender},
    db::Store,
    device::Device,
    players::devices::Edition,
};

pub(crate) struct Audience {
    /// A device's hash is also the id of its own player, so one map serves for both.
    lines: Mutex<HashMap<Player, Vec<Arc<Line>>>>,
    /// Every device that changed up to this edition has been told.
    told: AtomicU64,
    /// This is notified when another server has changed a device.
    pub devices_changed: Notify,
    news: NewsSender,
}

struct Line {
    device: Device,
    /// The latest edition at which the device is known to have changed.
    edition: AtomicU64,
    device_changed: Notify,
    games_changed: Notify,
}

/// One connection's place in the audience, until it is dropped.
pub(crate) struct Listener {
    audience: Arc<Audience>,
    line: Arc<Line>,
    ids: Vec<Player>,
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
        let (edition, device_changed, games_changed) = Default::default();
        let line =
            Arc::new(Line { device: device.clone(), edition, device_changed, games_changed });
        let mut listener =
            Listener { audience: self.clone(), line, ids: Vec::new(), edition: Edition::MAX };
        listener.add(&device.own_player());
        listener
    }

    /// Tells these players, on every server, that their games have changed.
    pub fn tell<'a>(&self, players: impl IntoIterator<Item = &'a Player>) {
        for player in players {
            self.tell_here(player);
            self.news.tell(|| News::GamesChanged(player.clone()));
        }
    }

    /// Tells whoever lists a table that it has changed, and its gathering if it has one.
    pub fn tell_of(&self, table: &Summary) {
        let gathering = table.gathering().filter(|_| !table.is_refereed()).map(|it| it.referee());
        self.tell(table.listed_by().iter().chain(&gathering));
    }

    /// A gathering listens as a device of its own would, under the id that it has as a referee.
    pub fn listen_as(self: &Arc<Self>, referee: &Player) -> Listener {
        self.listen(&referee.as_str().to_owned().into())
    }

    pub fn tell_here(&self, player: &Player) {
        let lines = self.lines.lock();
        lines.get(player).into_iter().flatten().for_each(|line| line.games_changed.notify_one());
    }

    /// This is for when another server's news may have been missed.
    pub fn tell_everyone_here(&self) {
        self.lines.lock().values().flatten().for_each(|line| line.games_changed.notify_one());
    }

    /// Tells every server that some devices have changed. This one's connections know at once.
    pub async fn announce_devices(&self, store: &Store) {
        self.news.tell(|| News::DevicesChanged);
        // If this fails, the next periodic check does it.
        self.check_devices(store).await.ok();
    }

    pub async fn check_devices(&self, store: &Store) -> sqlx::Result<()> {
        let changed = store.changed_devices(self.told.load(SeqCst)).await?;
        let lines = self.lines.lock();
        for (device, edition) in &changed {
            let theirs = lines.get(&device.own_player()).into_iter().flatten();
            for line in theirs.filter(|line| line.device == *device) {
                line.edition.fetch_max(*edition, SeqCst);
                line.device_changed.notify_one();
            }
        }
        self.told.fetch_max(changed.iter().map(|&(_, at)| at).max().unwrap_or(0), SeqCst);
        Ok(())
    }
}

impl Listener {
    fn add(&mut self, id: &Player) {
        if !self.ids.contains(id) {
            self.ids.push(id.clone());
            self.audience.lines.lock().entry(id.clone()).or_default().push(self.line.clone());
        }
    }

    pub fn go_by(&mut self, identity: &Identity, edition: Edition) {
        identity.ids().for_each(|id| self.add(id));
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
