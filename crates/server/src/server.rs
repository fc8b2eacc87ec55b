//! The server as the service's [`Platform`]: all its parts, joined. Each feature's folder implements
//! that feature's storage for it.

use std::{ops::Deref, sync::Arc, time::Instant};

use thinnai_service::{BotJob, Limits, Platform, Refusal, Secret};

use crate::{
    audience::Audience,
    cluster::{news::NewsSender, uptime::Uptime},
    db::Database,
    faults::unavailable,
    gatherings::live::GatheringRooms,
    push::key::PushKey,
    search::{
        cache::SearchCache,
        pool::{DEADLINE, SearchPool},
    },
    settings::Settings,
    tables::live::TableRooms,
    time::now,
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
    pub search_cache: Arc<SearchCache>,
    pub settings: Settings,
    pub push_key: Arc<PushKey>,
    /// Changes to players take turns at this, so that only another server can make one start again.
    pub changing_players: Arc<tokio::sync::Mutex<()>>,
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
            search_cache: Arc::new(SearchCache::new()),
            settings,
            push_key: Arc::default(),
            changing_players: Arc::default(),
        }))
    }
}

impl Deref for Server {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Platform for Server {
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
        self.settings.touches.site()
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
}
