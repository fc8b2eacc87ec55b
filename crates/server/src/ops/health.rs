//! Whether the database could take a move just now.

use std::time::Duration;

use tokio::{sync::Mutex, time::Instant};

use crate::{db::Database, faults::unavailable};

/// Anyone may ask, so an answer is reused for this long.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// After a move could not be stored, the database counts as unhealthy for this long, even if it has
/// recovered.
const SUSPECT_FOR: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Health(Mutex<Option<(Instant, bool)>>);

impl Health {
    pub async fn is_good(&self, db: &Database) -> bool {
        if db.writer.failed_at().is_some_and(|at| at.elapsed() < SUSPECT_FOR) {
            return false;
        }
        let mut last = self.0.lock().await;
        if let Some((_, good)) = last.filter(|(at, _)| at.elapsed() < FRESH_FOR) {
            return good;
        }
        let good = db.rehearse().await.map_err(unavailable).is_ok();
        last.insert((Instant::now(), good)).1
    }
}
