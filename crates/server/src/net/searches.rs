//! The searches that one connection has running.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use thinnai_service::{Refusal, Search, ServerMessage};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    task::{AbortHandle, JoinSet},
};

use super::{memory_budget::Account, socket::Outgoing};
use crate::search::{cache::SearchCache, fair_queue::Requester, pool::SearchPool};

/// A page needs two at once: one for a review, and one for the position on its board.
const MOST_AT_ONCE: usize = 4;

/// Dropping this stops all of the connection's searches.
pub(crate) struct Searches {
    searcher: Searcher,
    tasks: JoinSet<()>,
    /// Each task holds the other end of its `Weak` until just before it sends its last reply.
    running: HashMap<String, (AbortHandle, Weak<()>)>,
    replies: ReplySender,
    unsent: UnboundedReceiver<Box<Outgoing>>,
}

#[derive(Clone)]
pub(crate) struct Searcher {
    pub pool: SearchPool,
    pub cache: Arc<SearchCache>,
    pub requester: Requester,
}

#[derive(Clone)]
struct ReplySender {
    account: Arc<Account>,
    /// This needs no bound, since each search sends a few dozen messages at most. They are boxed
    /// because a channel allocates room for 32 at a time.
    queue: UnboundedSender<Box<Outgoing>>,
}

impl Searches {
    pub fn new(searcher: Searcher, account: Arc<Account>) -> Self {
        let (queue, unsent) = unbounded_channel();
        let replies = ReplySender { account, queue };
        Self { searcher, tasks: JoinSet::new(), running: HashMap::new(), replies, unsent }
    }

    pub fn start(&mut self, search: Search) {
        while self.tasks.try_join_next().is_some() {}
        self.running.retain(|_, (_, unanswered)| unanswered.strong_count() > 0);
        let (id, replies) = (search.id.clone(), self.replies.clone());
        if self.running.contains_key(&id) {
            return;
        } else if self.running.len() >= MOST_AT_ONCE {
            return replies.send(ServerMessage::refusal(id, Refusal::Busy));
        } else if let Some(last) = self.searcher.cache.lookup(&search, |part| replies.send(part)) {
            return replies.send(last);
        }
        let (key, searcher) = (id.clone(), self.searcher.clone());
        let unanswered = Arc::new(());
        let watched = Arc::downgrade(&unanswered);
        let task = self.tasks.spawn(async move {
            let result = run(search, searcher, replies.clone()).await;
            // The client may use the id again as soon as it has the reply, before this task ends.
            drop(unanswered);
            match result {
                Ok(last) => replies.post(last),
                Err(why) => replies.send(ServerMessage::refusal(id, why)),
            }
        });
        self.running.insert(key, (task, watched));
    }

    pub fn cancel(&mut self, id: &str) {
        self.running.remove(id).inspect(|(task, _)| task.abort());
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    pub async fn next_reply(&mut self) -> Option<Box<Outgoing>> {
        self.unsent.recv().await
    }
}

/// Runs a search, sends any partial results, and returns the last reply.
async fn run(
    search: Search,
    Searcher { pool, cache, requester }: Searcher,
    replies: ReplySender,
) -> Result<Outgoing, Refusal> {
    let reservation = pool.reserve(search.priority(), Some(requester))?;
    let _claim = cache.claim(&search).await;
    if let Some(last) = cache.lookup(&search, |part| replies.send(part)) {
        return Ok(Outgoing::of(last, &replies.account));
    }
    let running = reservation.run(move |limits, rest| {
        let last = cache.run(search, limits, rest, |part| replies.send(part));
        Outgoing::of(last, &replies.account)
    });
    running.await
}

impl ReplySender {
    fn send(&self, message: ServerMessage) {
        self.post(Outgoing::of(message, &self.account));
    }

    fn post(&self, message: Outgoing) {
        self.queue.send(message.into()).ok();
    }
}
