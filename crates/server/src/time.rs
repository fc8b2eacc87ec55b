//! The wall clock, and the pause before a retry.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// How long the server waits before it tries again something that has failed.
pub(crate) const RETRY: Duration = Duration::from_secs(1);

/// Returns the milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// Waits until a time on the wall clock.
pub(crate) async fn sleep_until(time: u64) {
    tokio::time::sleep(Duration::from_millis(time.saturating_sub(now()))).await;
}
