//! The searches that one connection has running.

use std::{collections::HashMap, sync::Arc};

use thinnai_service::{Refusal, Search, ServerMessage};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    task::{AbortHandle, JoinSet},
};

use crate::{backlog::Account, line::Parcel, rooms::Rooms, turns::Asker};

/// A page needs two: a review, and the position on its board.
const MOST_AT_ONCE: usize = 4;

/// Dropping this stops them all.
pub(crate) struct Searches {
    asker: Asker,
    tasks: JoinSet<()>,
    running: HashMap<String, AbortHandle>,
    outbox: Outbox,
    unsent: UnboundedReceiver<Box<Parcel>>,
}

#[derive(Clone)]
struct Outbox {
    account: Arc<Account>,
    /// Each search sends a few dozen messages at most. A channel makes room for 32 at once, so they
    /// are boxed.
    parcels: UnboundedSender<Box<Parcel>>,
}

impl Searches {
    pub fn new(asker: Asker, account: Arc<Account>) -> Self {
        let (parcels, unsent) = unbounded_channel();
        let outbox = Outbox { account, parcels };
        Self { asker, tasks: JoinSet::new(), running: HashMap::new(), outbox, unsent }
    }

    pub fn start(&mut self, search: Search, rooms: Rooms) {
        while self.tasks.try_join_next().is_some() {}
        self.running.retain(|_, task| !task.is_finished());
        let (id, outbox) = (search.id.clone(), self.outbox.clone());
        if self.running.contains_key(&id) {
            return;
        } else if self.running.len() >= MOST_AT_ONCE {
            return outbox.send(ServerMessage::refusal(id, Refusal::Busy));
        } else if let Some(last) = rooms.answers().repeat(&search, |part| outbox.send(part)) {
            return outbox.send(last);
        }
        let (key, asker) = (id.clone(), self.asker.clone());
        let task = self.tasks.spawn(async move {
            match run(search, asker, rooms, outbox.clone()).await {
                Ok(last) => outbox.post(last),
                Err(why) => outbox.send(ServerMessage::refusal(id, why)),
            }
        });
        self.running.insert(key, task);
    }

    pub fn cancel(&mut self, id: &str) {
        self.running.remove(id).inspect(AbortHandle::abort);
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    pub async fn next_parcel(&mut self) -> Option<Box<Parcel>> {
        self.unsent.recv().await
    }
}

/// Sends any results on the way, and returns the last reply.
async fn run(
    search: Search,
    asker: Asker,
    rooms: Rooms,
    outbox: Outbox,
) -> Result<Parcel, Refusal> {
    let place = rooms.thinkers().place(search.pace(), Some(asker))?;
    let _claim = rooms.answers().claim(&search).await;
    if let Some(last) = rooms.answers().repeat(&search, |part| outbox.send(part)) {
        return Ok(Parcel::of(last, &outbox.account));
    }
    let running = place.run(move |limits, rest| {
        let last = rooms.answers().work_out(search, limits, rest, |part| outbox.send(part));
        Parcel::of(last, &outbox.account)
    });
    running.await
}

impl Outbox {
    fn send(&self, message: ServerMessage) {
        self.post(Parcel::of(message, &self.account));
    }

    fn post(&self, parcel: Parcel) {
        self.parcels.send(parcel.into()).ok();
    }
}
