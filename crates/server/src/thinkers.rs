//! Where the computer thinks: on a few threads that give way to those that serve tables. Moves and
//! hints have one queue, and reviews and puzzles another, so that nobody's move waits for a review.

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

use thinnai_service::{Limits, Pace, Refusal};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, oneshot},
    task,
};

use crate::{
    census::{Census, Counted},
    faults::unavailable,
    metrics::METRICS,
    turns::{Asker, Turns},
};

/// From asking for a move to having it, so that it is on the screen within three seconds.
pub(crate) const DEADLINE: Duration = Duration::from_millis(2400);
/// Once it has had a thread for this long, a review gives it up at its next rest.
const SLICE: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Thinkers {
    prompt: Arc<Lane>,
    patient: Arc<Lane>,
    /// A record is soon read, but takes megabytes meanwhile.
    quick: Turns,
}

struct Lane {
    name: &'static str,
    /// For each search, in bytes.
    memory: usize,
    niceness: i32,
    threads: usize,
    turns: Turns,
    /// For searches that are running or waiting to.
    places: usize,
    free_places: Arc<Semaphore>,
    askers: Census,
}

/// A search's right to wait for a thread.
pub(crate) struct Place {
    pace: Pace,
    asked: Instant,
    asker: Option<Asker>,
    thinkers: Thinkers,
    _taken: Option<(OwnedSemaphorePermit, Option<Counted>)>,
}

/// Stops a search that nobody is waiting for any more.
struct Abandon(Arc<AtomicBool>);

impl Drop for Abandon {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thinkers {
    pub fn new(places: usize) -> Self {
        Self::on(available_parallelism().map_or(1, NonZero::get), places)
    }

    fn on(cores: usize, places: usize) -> Self {
        let lane = |name, memory, niceness, threads| {
            let (turns, askers) = (Turns::new(threads), Census::default());
            let free_places = Arc::new(Semaphore::new(places));
            Arc::new(Lane { name, memory, niceness, threads, turns, places, free_places, askers })
        };
        Self {
            prompt: lane("prompt", 64_000_000, 12, (cores - 1).clamp(1, 8)),
            patient: lane("patient", 48_000_000, 17, (cores / 2).clamp(1, 4)),
            quick: Turns::new(cores.min(4)),
        }
    }

    pub fn is_full(&self) -> bool {
        self.prompt.free_places.available_permits() == 0
    }

    /// Each queue's name, and how many searches in it are running or waiting.
    pub fn loads(&self) -> [(&'static str, usize); 2] {
        [&self.prompt, &self.patient].map(|lane| (lane.name, lane.load()))
    }

    /// Does some of the server's own work. Dropping the future stops it.
    pub async fn run<T: Send + 'static>(
        &self,
        pace: Pace,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.place(pace, None)?.run(|limits, _| work(limits)).await
    }

    /// One address may have half of a queue's places.
    pub fn place(&self, pace: Pace, asker: Option<Asker>) -> Result<Place, Refusal> {
        let take = |lane: &Arc<Lane>| {
            let half = lane.places.div_ceil(2);
            let count = |it: &Asker| lane.askers.add_within(it.address, half).ok_or(Refusal::Busy);
            let counted = asker.as_ref().map(count).transpose()?;
            lane.free_places
                .clone()
                .try_acquire_owned()
                .map(|it| (it, counted))
                .or(Err(Refusal::Busy))
        };
        let taken = self.lane(pace).map(take).transpose()?;
        Ok(Place { pace, asked: Instant::now(), asker, thinkers: self.clone(), _taken: taken })
    }

    fn lane(&self, pace: Pace) -> Option<&Arc<Lane>> {
        match pace {
            Pace::Quick => None,
            Pace::Prompt => Some(&self.prompt),
            Pace::Patient => Some(&self.patient),
        }
    }
}

impl Place {
    /// The work is given a function to call where it can rest. Dropping the future stops it.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Limits, &dyn Fn()) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Self { pace, asked, .. } = self;
        let Some(lane) = self.thinkers.lane(pace).cloned() else {
            return self.run_quickly(work).await;
        };
        // Moves and hints go in the order of their deadlines.
        let asker = self.asker.clone().filter(|_| pace == Pace::Patient);
        let turn = lane.turns.ask(asker.clone()).await.map_err(unavailable)?;
        let abandon = Abandon(Arc::default());
        let (stopped, (done, answer)) = (abandon.0.clone(), oneshot::channel());
        let think = move || {
            give_way(lane.niceness);
            let began = Instant::now();
            let left = DEADLINE.saturating_sub(began - asked);
            let has_had_its_share = || {
                share(left, lane.load(), lane.threads).is_some_and(|share| began.elapsed() >= share)
            };
            // A share grows when others leave the queue, but a search told to stop must stay so.
            let stop = || {
                if pace == Pace::Prompt && has_had_its_share() {
                    stopped.store(true, Ordering::Relaxed);
                }
                stopped.load(Ordering::Relaxed)
            };
            let (turn, since) = (Cell::new(Some(turn)), Cell::new(began));
            let rest = || {
                if since.get().elapsed() >= SLICE && !stop() {
                    let next = lane.turns.ask(asker.clone());
                    turn.set(None);
                    turn.set(next.blocking_recv().ok());
                    since.set(Instant::now());
                }
            };
            done.send(work(&Limits { memory: lane.memory, stop: &stop }, &rest)).ok();
            METRICS.time_search(lane.name, asked.elapsed());
        };
        thread::Builder::new().name("thinker".to_owned()).spawn(think).map_err(unavailable)?;
        answer.await.map_err(unavailable)
    }

    async fn run_quickly<T: Send + 'static>(
        self,
        work: impl FnOnce(&Limits, &dyn Fn()) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        // The lower levels' moves wait for nobody's record.
        let turn = match self.asker {
            Some(_) => Some(self.thinkers.quick.ask(self.asker).await.map_err(unavailable)?),
            None => None,
        };
        let quickly = move || {
            let _turn = turn;
            work(&Limits { memory: 0, stop: &|| false }, &|| {})
        };
        task::spawn_blocking(quickly).await.map_err(unavailable)
    }
}

impl Lane {
    fn load(&self) -> usize {
        self.places - self.free_places.available_permits()
    }
}

/// How much of the time that it had `left` a search may take, if others are waiting. Their deadlines
/// are all later, so if each takes no more than this, every one is met.
fn share(left: Duration, load: usize, threads: usize) -> Option<Duration> {
    (load > threads).then(|| left / load.div_ceil(threads) as u32)
}

/// Elsewhere than on Linux, niceness belongs to the whole process.
fn give_way(_niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(_niceness).ok();
}

#[cfg(test)]
mod tests;
