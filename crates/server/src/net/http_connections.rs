//! The connections that are not WebSockets. Each uses a file descriptor, so when there are too
//! many, the one that has been idle longest is closed. A new connection is never turned away.

use std::{collections::HashMap, net::IpAddr};

use tokio::{
    sync::watch,
    task::{AbortHandle, Id, JoinError, JoinSet},
    time::Instant,
};

use super::limits::{Limiter, subscriber};
use crate::{
    address_counts::{AddressCounts, Counted},
    ops::metrics::METRICS,
};

#[derive(Default)]
pub(crate) struct HttpConnections {
    tasks: JoinSet<()>,
    open: HashMap<Id, HttpConnection>,
    counts: AddressCounts,
}

struct HttpConnection {
    counted: Counted,
    last_request: watch::Receiver<Instant>,
    task: AbortHandle,
}

impl HttpConnections {
    /// Starts serving a connection, once any that are closed to make room have freed their
    /// descriptors.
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
        while self.counts.count(address) >= limiter.room_for_http_from(peer) {
            self.evict(Some(address)).await;
        }
        while self.open.len() >= limiter.room_for_http() {
            self.evict(self.counts.greediest()).await;
        }
        let task = self.tasks.spawn(serving);
        self.open.insert(
            task.id(),
            HttpConnection { counted: self.counts.add(address), last_request, task },
        );
    }

    async fn evict(&mut self, address: Option<IpAddr>) {
        let theirs = self.open.values().filter(|it| Some(it.counted.address) == address);
        if let Some(idlest) = theirs.min_by_key(|it| *it.last_request.borrow()) {
            METRICS.count_eviction("idle");
            idlest.task.abort();
            let id = idlest.task.id();
            while self.open.contains_key(&id)
                && let Some(ended) = self.tasks.join_next_with_id().await
            {
                self.forget(ended);
            }
        }
    }

    fn forget(&mut self, ended: Result<(Id, ()), JoinError>) {
        self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }

    /// Leaves the connections to finish by themselves.
    pub fn close(mut self) {
        self.tasks.detach_all();
    }
}
