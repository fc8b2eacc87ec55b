//! The replies to recent searches. Everyone asks for the day's puzzle, and everyone at a table for
//! the review of its game.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use quick_cache::{Weighter, unsync::Cache};
use thinnai_service::{Limits, Pace, Reply, Search, ServerMessage};
use tokio::sync::OwnedMutexGuard;

/// Counted as JSON. A game of Pachisi's review comes to about 100 kB.
const BYTES_KEPT: u64 = 8_000_000;
const USUAL_COUNT: usize = 1000;

pub(crate) struct Answers {
    known: Mutex<Cache<String, Answer, ByBytes>>,
    claims: Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>,
}

#[derive(Clone)]
struct Answer {
    replies: Arc<[Reply]>,
    bytes: usize,
}

struct ByBytes;

impl Weighter<String, Answer> for ByBytes {
    fn weight(&self, question: &String, answer: &Answer) -> u64 {
        (question.len() + answer.bytes) as u64
    }
}

impl Answers {
    pub fn new() -> Self {
        let known = Mutex::new(Cache::with_weighter(USUAL_COUNT, BYTES_KEPT, ByBytes));
        Self { known, claims: Mutex::default() }
    }

    /// Waits until nobody else is working on the same review or puzzle. Those take turns, so they
    /// would otherwise all do the work side by side.
    pub async fn claim(&self, search: &Search) -> Option<OwnedMutexGuard<()>> {
        let question = (search.pace() == Pace::Patient).then(|| search.question())?;
        let claim = {
            let mut claims = self.claims.lock().unwrap_or_else(PoisonError::into_inner);
            claims.retain(|_, claim| claim.strong_count() > 0);
            let claim = claims.get(&question).and_then(Weak::upgrade).unwrap_or_default();
            claims.insert(question, Arc::downgrade(&claim));
            claim
        };
        Some(claim.lock_owned().await)
    }

    /// As [`Search::run`], if the replies are known.
    pub fn repeat(&self, search: &Search, part: impl Fn(ServerMessage)) -> Option<ServerMessage> {
        let question = (search.pace() != Pace::Quick).then(|| search.question())?;
        let replies = self.lock().get(&question)?.replies.clone();
        let to_asker =
            |reply: &Reply| ServerMessage { id: Some(search.id.clone()), reply: reply.clone() };
        let (last, parts) = replies.split_last()?;
        parts.iter().map(to_asker).for_each(part);
        Some(to_asker(last))
    }

    /// As [`Search::run_in_stages`]. The replies are kept, unless the search was cut short.
    pub fn work_out(
        &self,
        search: Search,
        limits: &Limits,
        rest: &dyn Fn(),
        part: impl Fn(ServerMessage),
    ) -> ServerMessage {
        if search.pace() == Pace::Quick {
            return search.run(limits, part);
        }
        // The same search may have been ahead of this one in the queue.
        if let Some(last) = self.repeat(&search, &part) {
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
            self.lock().insert(question, Answer { replies: replies.into(), bytes });
        }
        last
    }

    fn lock(&self) -> MutexGuard<'_, Cache<String, Answer, ByBytes>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
