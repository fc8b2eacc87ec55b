//! What the commands that search share: their limits.

use std::time::{Duration, Instant};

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

/// Says when a search that began at `start` must stop, so as to have answered within `ms`.
pub fn deadline(start: Instant, ms: u64) -> impl Fn() -> bool {
    // Handing a large table back to the system takes time too, roughly in step with the search's.
    let allowed = Duration::from_millis(ms.saturating_sub(2 + (ms / 12).min(1000)));
    move || start.elapsed() >= allowed
}
