//! Keeping tables for the service.

use std::sync::Arc;

use thinnai_service::{
    Appended, Entry, Hold, KeepsTables, Player, Presence, Reacted, Refusal, Table, TableId,
};

use super::live::{Follower, LiveTable, TableGuard};
use crate::{
    db::statement::{Statement, statement},
    faults::{damaged, unavailable},
    rooms::Room,
    server::Server,
};

pub(crate) struct HeldTable {
    /// This is dropped before the room, which can cache its table only if that is unlocked.
    slot: TableGuard,
    room: Arc<Room<LiveTable>>,
    server: Server,
}

impl Server {
    async fn lock(&self, id: &TableId, latest: bool) -> Result<HeldTable, Refusal> {
        let room = self.tables.open(id);
        Ok(HeldTable { slot: room.lock(latest).await?, room, server: self.clone() })
    }
}

impl KeepsTables for Server {
    type Hold = HeldTable;

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let table = Table::replay([first.clone()]).map_err(|error| damaged(id, error))?;
        self.db.writer.reserve()?.append(id, &[first], &table, None, Vec::new()).await?;
        self.audience.tell_of(table.summary());
        Ok(())
    }

    async fn hold(&self, id: &TableId) -> Result<HeldTable, Refusal> {
        self.lock(id, false).await
    }

    async fn hold_latest(&self, id: &TableId) -> Result<HeldTable, Refusal> {
        self.lock(id, true).await
    }

    async fn with_code(&self, code: &str) -> Result<Vec<TableId>, Refusal> {
        Ok(self.db.ids(statement!("SELECT id FROM tables WHERE code = $1", code)).await?)
    }

    async fn downtime(&self, since: u64) -> Result<u64, Refusal> {
        Ok(self.uptime.downtime(&self.db, since).await?)
    }
}

impl HeldTable {
    pub fn id(&self) -> &TableId {
        &self.room.id
    }

    /// Stores an entry together with the `rewrites` of the entries before it, which make `table`.
    pub async fn rewrite(
        mut self,
        table: Table,
        rewrites: Vec<Statement>,
        entry: Entry,
    ) -> Result<Appended, Refusal> {
        *self.slot = Some(table);
        self.write(vec![entry], rewrites).await
    }

    /// The write has a task of its own, so that it is seen through even if its caller is dropped.
    async fn write(
        self,
        entries: Vec<Entry>,
        rewrites: Vec<Statement>,
    ) -> Result<Appended, Refusal> {
        let write = async move { self.room.append(self.slot, entries, rewrites).await };
        tokio::spawn(write).await.map_err(unavailable)?
    }
}

impl Hold for HeldTable {
    type Visit = Follower;

    fn table(&self) -> &Table {
        self.slot.as_ref().expect("a table is loaded before it is held")
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        self.room.with_presence(read)
    }

    fn visit(&self, player: &Player) -> Follower {
        let follower = self.room.follow(player, self.table().version(), || {
            let (room, server) = (self.room.clone(), self.server.clone());
            tokio::spawn(async move { room.keep_playing(&server).await }).abort_handle()
        });
        // What is due here was left to a device until its player came.
        if self.table().is_on_device() && self.table().is_member(player) {
            self.room.look_again();
        }
        follower
    }

    fn announce(&self, reacted: Reacted) {
        self.room.announce(reacted);
    }

    async fn append_all(self, entries: Vec<Entry>) -> Result<Appended, Refusal> {
        self.write(entries, Vec::new()).await
    }

    async fn delete(self) -> Result<Appended, Refusal> {
        tokio::spawn(async move { self.room.delete(self.slot).await }).await.map_err(unavailable)?
    }
}
