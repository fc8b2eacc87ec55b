//! The connections that are not WebSockets. They take files too, so when there are too many, the
//! one that has been idle longest makes room. A newcomer is never turned away.

use std::{collections::HashMap, net::IpAddr};

use tokio::{
    sync::watch,
    task::{AbortHandle, Id, JoinError, JoinSet},
    time::Instant,
};

use crate::{
    census::{Census, Counted},
    limits::{Limiter, subscriber},
    metrics::METRICS,
};

#[derive(Default)]
pub(crate) struct Lobby {
    tasks: JoinSet<()>,
    callers: HashMap<Id, Caller>,
    census: Census,
}

struct Caller {
    counted: Counted,
    last_request: watch::Receiver<Instant>,
    task: AbortHandle,
}

impl Lobby {
    /// Returns only once any connection that it ends has given up its file.
    pub async fn admit(
        &mut self,
        limiter: &Limiter,
        peer: IpAddr,
        last_request: watch::Receiver<Instant>,
        serving: impl Future<Output = ()> + Send + 'static,
    ) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.forget(ended);
        }
        let address = subscriber(peer);
        while self.census.count(address) >= limiter.room_in_lobby_for(peer) {
            self.evict(Some(address)).await;
        }
        while self.callers.len() >= limiter.room_in_lobby() {
            self.evict(self.census.greediest()).await;
        }
        let task = self.tasks.spawn(serving);
        self.callers
            .insert(task.id(), Caller { counted: self.census.add(address), last_request, task });
    }

    async fn evict(&mut self, address: Option<IpAddr>) {
        let theirs = self.callers.values().filter(|it| Some(it.counted.address) == address);
        if let Some(idlest) = theirs.min_by_key(|it| *it.last_request.borrow()) {
            METRICS.count_eviction("idle");
            idlest.task.abort();
            let id = idlest.task.id();
            while self.callers.contains_key(&id)
                && let Some(ended) = self.tasks.join_next_with_id().await
            {
                self.forget(ended);
            }
        }
    }

    fn forget(&mut self, ended: Result<(Id, ()), JoinError>) {
        self.callers.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }

    /// Leaves the connections to finish by themselves.
    pub fn close(mut self) {
        self.tasks.detach_all();
    }
}
