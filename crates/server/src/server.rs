//! The server as the service's [`Platform`]: it joins the rooms, the store and the search pool.

use std::{ops::Deref, sync::Arc, time::Instant};

use thinnai_gathering::Ticket;
use thinnai_service::{
    Appended, BotJob, Entry, GatheringId, Hold, LevelScore, Limits, ListedGathering, Look, Meeting,
    Notebooks, OFFER_KEY_LENGTH, Offerer, Person, Platform, Player, Presence, Reacted, Refusal,
    Secret, Summary, Table, TableFilter, TableId, Version,
};

use crate::{
    audience::Audience,
    cluster::{news::NewsSender, uptime::Uptime},
    db::{Database, Statement},
    faults::{damaged, failed, unavailable},
    gatherings::live::GatheringRooms,
    players::offers::Offer,
    push::key::PushKey,
    rooms::Room,
    search::{
        cache::SearchCache,
        pool::{DEADLINE, SearchPool},
    },
    settings::Settings,
    tables::live::{Follower, LiveTable, TableGuard, TableRooms},
    time::{LINK_LIFE, now},
};

#[derive(Clone)]
pub(crate) struct Server(Arc<Shared>);

pub(crate) struct Shared {
    pub db: Database,
    pub tables: TableRooms,
    pub gatherings: GatheringRooms,
    pub audience: Arc<Audience>,
    pub uptime: Arc<Uptime>,
    pub pool: SearchPool,
    pub search_cache: SearchCache,
    pub settings: Settings,
    pub push_key: PushKey,
    /// Changes to players take turns at this, so that only another server can make one start again.
    pub changing_players: tokio::sync::Mutex<()>,
}

pub(crate) struct HeldTable {
    /// This is dropped before the room, which can cache its table only if that is unlocked.
    slot: TableGuard,
    room: Arc<Room<LiveTable>>,
    server: Server,
}

impl Server {
    pub fn new(db: Database, news: NewsSender, settings: Settings) -> Self {
        let (audience, away_after) = (Audience::new(news.clone()), settings.away_after);
        Self(Arc::new(Shared {
            tables: TableRooms::new(db.clone(), news.clone(), audience.clone(), away_after),
            gatherings: GatheringRooms::new(db.clone(), news, audience.clone(), away_after),
            db,
            audience,
            uptime: Uptime::new(),
            pool: SearchPool::new(settings.max_searches.get() as usize),
            search_cache: SearchCache::new(),
            settings,
            push_key: PushKey::default(),
            changing_players: tokio::sync::Mutex::default(),
        }))
    }

    /// Makes an offer. Its code works only if it is of a place, in this gathering.
    pub async fn offer_in(
        &self,
        gathering: Option<&GatheringId>,
        offerer: Offerer<'_>,
        stands_for: &str,
    ) -> Result<Ticket, Refusal> {
        let mut key = [0; OFFER_KEY_LENGTH / 2];
        getrandom::fill(&mut key).map_err(unavailable)?;
        let ticket = Ticket { key: hex::encode(key), code: self.fresh_secret()?.code("offer") };
        let (code, expires_at) = (gathering.map(|id| (id, &*ticket.code)), now() + LINK_LIFE);
        let offer = Offer { stands_for, key: &ticket.key, offerer, expires_at, code };
        self.db.add_offer(offer, now()).await.map_err(failed)?;
        Ok(ticket)
    }

    async fn lock(&self, id: &TableId, latest: bool) -> Result<HeldTable, Refusal> {
        let room = self.tables.open(id);
        Ok(HeldTable { slot: room.lock(latest).await?, room, server: self.clone() })
    }
}

impl Deref for Server {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Platform for Server {
    type Hold = HeldTable;

    fn now(&self) -> u64 {
        now()
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(unavailable)?;
        Ok(Secret::new(bytes))
    }

    fn address(&self) -> Option<String> {
        self.settings.public_url.clone()
    }

    fn site(&self) -> thinnai_service::Site {
        self.settings.site()
    }

    async fn create(&self, id: &TableId, first: Entry) -> Result<(), Refusal> {
        let table = Table::replay([first.clone()]).map_err(|error| damaged(id, error))?;
        self.db.writer.reserve()?.append(id, &first, &table, None, Vec::new()).await?;
        self.audience.tell_of(table.summary());
        Ok(())
    }

    async fn hold(&self, id: &TableId) -> Result<HeldTable, Refusal> {
        self.lock(id, false).await
    }

    async fn hold_latest(&self, id: &TableId) -> Result<HeldTable, Refusal> {
        self.lock(id, true).await
    }

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal> {
        let (priority, asked) = (job.priority(), Instant::now());
        // The pool lets a search run on while nothing is waiting behind it. That suits a hint, but
        // a move must keep to its deadline.
        let think = move |limits: &Limits| {
            let stop = || (limits.stop)() || asked.elapsed() >= DEADLINE;
            job.run(&Limits { stop: &stop, ..*limits })
        };
        self.pool.run(priority, think).await
    }

    async fn tables(&self, player: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal> {
        self.db.tables(player, filter).await.map_err(failed)
    }

    async fn scores(&self, player: &Player) -> Result<Vec<LevelScore>, Refusal> {
        self.db.scores(player).await.map_err(failed)
    }

    async fn with_code(&self, code: &str) -> Result<Vec<TableId>, Refusal> {
        self.db.with_code(code).await.map_err(failed)
    }

    async fn notebooks(&self, player: &Player) -> Result<Notebooks, Refusal> {
        self.db.notebooks(player).await.map_err(failed)
    }

    async fn keep_notebook(
        &self,
        player: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal> {
        let is_kept = self.db.keep_notebook(player, read, text).await.map_err(failed)?;
        Ok(if is_kept { Appended::Stored } else { Appended::Raced })
    }

    async fn summaries(
        &self,
        player: &Player,
        skip: u32,
    ) -> Result<Vec<(TableId, Option<Summary>)>, Refusal> {
        self.db.summaries(player, skip).await.map_err(failed)
    }

    async fn meetings(&self, player: &Player) -> Result<Vec<Meeting>, Refusal> {
        self.db.meetings(player).await.map_err(failed)
    }

    async fn muted(&self, player: &Player) -> Result<Vec<Person>, Refusal> {
        self.db.muted(player).await.map_err(failed)
    }

    async fn mute(&self, player: &Player, other: &Person, muted: bool) -> Result<(), Refusal> {
        self.db.mute(player, other, muted).await.map_err(failed)?;
        self.audience.tell([player]);
        Ok(())
    }

    async fn offer(&self, offerer: Offerer<'_>, stands_for: &str) -> Result<String, Refusal> {
        Ok(self.offer_in(None, offerer, stands_for).await?.key)
    }

    async fn cancel_offer(&self, stands_for: &str) -> Result<(), Refusal> {
        self.db.cancel_offer(stands_for).await.map_err(failed)
    }

    async fn offered(&self, key: &str) -> Result<Option<String>, Refusal> {
        self.db.offered(key, now()).await.map_err(failed)
    }

    async fn gatherings(&self, player: &Player) -> Result<Vec<ListedGathering>, Refusal> {
        self.db.gatherings(player).await.map_err(failed)
    }

    async fn gathering_with_code(
        &self,
        code: &str,
    ) -> Result<Option<(GatheringId, String)>, Refusal> {
        self.db.gathering_with_code(code, now()).await.map_err(failed)
    }

    async fn downtime(&self, since: u64) -> Result<u64, Refusal> {
        self.uptime.downtime(&self.db, since).await.map_err(failed)
    }

    async fn last_look(&self, player: &Player, id: &TableId) -> Result<Option<Version>, Refusal> {
        self.db.last_look(player, id).await.map_err(failed)
    }

    async fn note_look(&self, player: &Player, id: &TableId, look: Look) -> Result<(), Refusal> {
        self.db.note_look(player, id, look).await.map_err(failed)?;
        self.audience.tell(look.saw_end.then_some(player));
        Ok(())
    }
}

impl HeldTable {
    /// Stores an entry together with the `rewrites` of the entries before it, which make `table`.
    pub async fn rewrite(
        mut self,
        table: Table,
        rewrites: Vec<Statement>,
        entry: Entry,
    ) -> Result<Appended, Refusal> {
        *self.slot = Some(table);
        self.write(entry, rewrites).await
    }

    /// The write has a task of its own, so that it is seen through even if its caller is dropped.
    async fn write(self, entry: Entry, rewrites: Vec<Statement>) -> Result<Appended, Refusal> {
        let write = async move { self.room.append(self.slot, entry, rewrites).await };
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
        self.room.follow(player, self.table().version(), || {
            let (room, server) = (self.room.clone(), self.server.clone());
            tokio::spawn(async move { room.keep_playing(&server).await }).abort_handle()
        })
    }

    fn announce(&self, reacted: Reacted) {
        self.room.announce(reacted);
    }

    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        self.write(entry, Vec::new()).await
    }

    async fn delete(self) -> Result<Appended, Refusal> {
        tokio::spawn(async move { self.room.delete(self.slot).await }).await.map_err(unavailable)?
    }
}
