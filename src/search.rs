//! What the commands that search share: their limits.

use std::{
    thread,
    time::{Duration, Instant},
};

use thinnai_ai::{Limits, Threads};

#[derive(clap::Args, Clone, Copy)]
pub struct Memory {
    /// The most memory that searches may use, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

impl Memory {
    pub fn bytes(self) -> usize {
        (self.memory as usize).saturating_mul(1_000_000)
    }
}

/// What one long search may use.
#[derive(clap::Args, Clone, Copy)]
pub struct Machine {
    #[command(flatten)]
    memory: Memory,
    /// How many threads share the search, if not one for each core
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Machine {
    pub fn limits(self, stop: &dyn Fn() -> bool) -> Limits<'_> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads =
            Threads { count: self.threads.map_or_else(cores, usize::from), run: on_threads };
        Limits { memory: self.memory.bytes(), stop, threads }
    }
}

fn on_threads(count: usize, lead: &mut dyn FnMut(), help: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        // A thread that the system refuses only makes the search slower.
        (1..count).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, help)));
        lead();
    });
}

/// Says when a search that began at `start` must stop, so as to have answered within `ms`.
pub fn deadline(start: Instant, ms: u64) -> impl Fn() -> bool {
    // Handing a large table back to the system takes time too, roughly in step with the search's.
    let allowed = Duration::from_millis(ms.saturating_sub(2 + (ms / 12).min(1000)));
    move || start.elapsed() >= allowed
}
