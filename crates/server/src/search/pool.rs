//! The few threads on which searches run, at a lower priority than those that serve tables. Moves
//! and hints have one queue, and reviews and puzzles another, so that nobody's move waits for a
//! review.

use std::{
    cell::Cell,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, available_parallelism},
    time::{Duration, Instant},
};

use thinnai_service::{Limits, Priority, Refusal};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, oneshot},
    task,
};

use super::fair_queue::{FairQueue, Requester};
use crate::{
    address_counts::{AddressCounts, Counted},
    faults::unavailable,
    ops::metrics::METRICS,
};

/// A move must be chosen this soon after it is asked for, to be on the screen within three seconds.
pub(crate) const DEADLINE: Duration = Duration::from_millis(2400);
/// A review that has had a thread for this long gives it up at the next point where it can pause.
const SLICE: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct SearchPool {
    prompt: Arc<SearchQueue>,
    patient: Arc<SearchQueue>,
    /// Quick work is limited too, because reading a record takes megabytes while it lasts.
    quick: FairQueue,
}

struct SearchQueue {
    name: &'static str,
    /// The bytes that each search may use.
    memory: usize,
    niceness: i32,
    threads: usize,
    permits: FairQueue,
    /// How many searches may be running or waiting at once.
    places: usize,
    free_places: Arc<Semaphore>,
    requesters: AddressCounts,
}

/// A search's place in a queue, which is its right to wait for a thread.
pub(crate) struct Reservation {
    priority: Priority,
    asked: Instant,
    requester: Option<Requester>,
    pool: SearchPool,
    _taken: Option<(OwnedSemaphorePermit, Option<Counted>)>,
}

/// Stops a search that nobody is waiting for any more.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl SearchPool {
    pub fn new(places: usize) -> Self {
        Self::on(available_parallelism().map_or(1, NonZero::get), places)
    }

    fn on(cores: usize, places: usize) -> Self {
        let queue = |name, memory, niceness, threads| {
            let (permits, requesters) = (FairQueue::new(threads), AddressCounts::default());
            let free_places = Arc::new(Semaphore::new(places));
            Arc::new(SearchQueue {
                name,
                memory,
                niceness,
                threads,
                permits,
                places,
                free_places,
                requesters,
            })
        };
        Self {
            prompt: queue("prompt", 64_000_000, 12, (cores - 1).clamp(1, 8)),
            patient: queue("patient", 48_000_000, 17, (cores / 2).clamp(1, 4)),
            quick: FairQueue::new(cores.min(4)),
        }
    }

    pub fn is_full(&self) -> bool {
        self.prompt.free_places.available_permits() == 0
    }

    /// Returns each queue's name, and how many searches in it are running or waiting.
    pub fn loads(&self) -> [(&'static str, usize); 2] {
        [&self.prompt, &self.patient].map(|queue| (queue.name, queue.load()))
    }

    /// Does some of the server's own work. Dropping the future stops it.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.reserve(priority, None)?.run(|limits, _| work(limits)).await
    }

    /// Takes a place in a queue. One address may have at most half of a queue's places.
    pub fn reserve(
        &self,
        priority: Priority,
        requester: Option<Requester>,
    ) -> Result<Reservation, Refusal> {
        let take = |queue: &Arc<SearchQueue>| {
            let half = queue.places.div_ceil(2);
            let count =
                |it: &Requester| queue.requesters.add_within(it.address, half).ok_or(Refusal::Busy);
            let counted = requester.as_ref().map(count).transpose()?;
            queue
                .free_places
                .clone()
                .try_acquire_owned()
                .map(|it| (it, counted))
                .or(Err(Refusal::Busy))
        };
        let taken = self.queue(priority).map(take).transpose()?;
        Ok(Reservation {
            priority,
            asked: Instant::now(),
            requester,
            pool: self.clone(),
            _taken: taken,
        })
    }

    fn queue(&self, priority: Priority) -> Option<&Arc<SearchQueue>> {
        match priority {
            Priority::Quick => None,
            Priority::Prompt => Some(&self.prompt),
            Priority::Patient => Some(&self.patient),
        }
    }
}

impl Reservation {
    /// Waits for a thread, and does the work on it. The work is given a function to call wherever
    /// it can pause for others. Dropping the future stops the work.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Limits, &dyn Fn()) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Self { priority, asked, .. } = self;
        let Some(queue) = self.pool.queue(priority).cloned() else {
            return self.run_quickly(work).await;
        };
        // Moves and hints go in the order of their deadlines.
        let requester = self.requester.clone().filter(|_| priority == Priority::Patient);
        let permit = queue.permits.ask(requester.clone()).await.map_err(unavailable)?;
        let stop_on_drop = StopOnDrop(Arc::default());
        let (stopped, (done, answer)) = (stop_on_drop.0.clone(), oneshot::channel());
        let search = move || {
            lower_priority(queue.niceness);
            let began = Instant::now();
            let left = DEADLINE.saturating_sub(began - asked);
            let has_had_its_share = || {
                share(left, queue.load(), queue.threads)
                    .is_some_and(|share| began.elapsed() >= share)
            };
            // A share grows when others leave the queue, but a stopped search must stay stopped.
            let stop = || {
                if priority == Priority::Prompt && has_had_its_share() {
                    stopped.store(true, Ordering::Relaxed);
                }
                stopped.load(Ordering::Relaxed)
            };
            let (permit, since) = (Cell::new(Some(permit)), Cell::new(began));
            let rest = || {
                if since.get().elapsed() >= SLICE && !stop() {
                    let next = queue.permits.ask(requester.clone());
                    permit.set(None);
                    permit.set(next.blocking_recv().ok());
                    since.set(Instant::now());
                }
            };
            done.send(work(&Limits::new(queue.memory, &stop), &rest)).ok();
            METRICS.time_search(queue.name, asked.elapsed());
        };
        thread::Builder::new().name("search".to_owned()).spawn(search).map_err(unavailable)?;
        answer.await.map_err(unavailable)
    }

    async fn run_quickly<T: Send + 'static>(
        self,
        work: impl FnOnce(&Limits, &dyn Fn()) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        // The moves of the lower levels have no requester, and do not queue behind records.
        let permit = match self.requester {
            Some(_) => Some(self.pool.quick.ask(self.requester).await.map_err(unavailable)?),
            None => None,
        };
        let quickly = move || {
            let _turn = permit;
            work(&Limits::new(0, &|| false), &|| {})
        };
        task::spawn_blocking(quickly).await.map_err(unavailable)
    }
}

impl SearchQueue {
    fn load(&self) -> usize {
        self.places - self.free_places.available_permits()
    }
}

/// Returns how much of its time `left` a search may take, if others are waiting. Their deadlines
/// are all later than its own, so every deadline is met if each search keeps to its share.
fn share(left: Duration, load: usize, threads: usize) -> Option<Duration> {
    (load > threads).then(|| left / load.div_ceil(threads) as u32)
}

/// Lowers this thread's priority on Linux. On other systems, niceness belongs to the whole process.
fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(_niceness).ok();
}

#[cfg(test)]
mod tests;
