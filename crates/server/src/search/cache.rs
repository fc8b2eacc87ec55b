//! The replies to recent searches. They are worth keeping because everyone asks for the day's
//! puzzle, and everyone at a table asks for the review of its game.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use quick_cache::{Weighter, unsync::Cache};
use thinnai_service::{Limits, Priority, Reply, Search, ServerMessage};
use tokio::sync::OwnedMutexGuard;

/// Replies are measured as JSON. The review of a game of Pachisi comes to about 100 kB.
const BYTES_KEPT: u64 = 8_000_000;
const USUAL_COUNT: usize = 1000;

pub(crate) struct SearchCache {
    replies: Mutex<Cache<String, CachedReplies, ByBytes>>,
    claims: Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>,
}

#[derive(Clone)]
struct CachedReplies {
    replies: Arc<[Reply]>,
    bytes: usize,
}

struct ByBytes;

impl Weighter<String, CachedReplies> for ByBytes {
    fn weight(&self, question: &String, cached: &CachedReplies) -> u64 {
        (question.len() + cached.bytes) as u64
    }
}

impl SearchCache {
    pub fn new() -> Self {
        let replies = Mutex::new(Cache::with_weighter(USUAL_COUNT, BYTES_KEPT, ByBytes));
        Self { replies, claims: Mutex::default() }
    }

    /// Waits until nobody else is working on the same review or puzzle. Such searches share threads
    /// in time slices, so identical ones would otherwise all do the work side by side.
    pub async fn claim(&self, search: &Search) -> Option<OwnedMutexGuard<()>> {
        let question = (search.priority() == Priority::Patient).then(|| search.question())?;
        let claim = {
            let mut claims = self.claims.lock();
            claims.retain(|_, claim| claim.strong_count() > 0);
            let claim = claims.get(&question).and_then(Weak::upgrade).unwrap_or_default();
            claims.insert(question, Arc::downgrade(&claim));
            claim
        };
        Some(claim.lock_owned().await)
    }

    /// Answers as [`Search::run`] would, if the replies are in the cache.
    pub fn lookup(&self, search: &Search, part: impl Fn(ServerMessage)) -> Option<ServerMessage> {
        let question = (search.priority() != Priority::Quick).then(|| search.question())?;
        let replies = self.replies.lock().get(&question)?.replies.clone();
        let addressed =
            |reply: &Reply| ServerMessage { id: Some(search.id.clone()), reply: reply.clone() };
        let (last, parts) = replies.split_last()?;
        parts.iter().map(addressed).for_each(part);
        Some(addressed(last))
    }

    /// Calls [`Search::run_in_stages`], and keeps the replies unless the search was cut short.
    pub fn run(
        &self,
        search: Search,
        limits: &Limits,
        rest: &dyn Fn(),
        part: impl Fn(ServerMessage),
    ) -> ServerMessage {
        if search.priority() == Priority::Quick {
            return search.run(limits, part);
        }
        // The same search may have been ahead of this one in the queue.
        if let Some(last) = self.lookup(&search, &part) {
            return last;
        }
        let (question, mut replies) = (search.question(), Vec::new());
        let last = search.run_in_stages(limits, rest, |message| {
            replies.push(message.reply.clone());
            part(message);
        });
        if !(limits.stop)() && !matches!(last.reply, Reply::Refused { .. }) {
            replies.push(last.reply.clone());
            let bytes = serde_json::to_vec(&replies).expect("a reply is plain data").len();
            self.replies.lock().insert(question, CachedReplies { replies: replies.into(), bytes });
        }
        last
    }
}
