//! Removing expired games.

use std::{sync::Arc, time::Duration};

use thinnai_service::TableId;
use tokio::time::{interval, sleep};

use crate::{
    db::{Database, Queried, statement::statement},
    net::limits::Limiter,
    settings::{Keep, Settings},
    tables::index,
    time::now,
};

/// Expired games are removed only this many at a time, so that moves do not wait long behind them.
const REMOVED_AT_ONCE: u32 = 20;
const PERIOD: Duration = Duration::from_secs(60 * 60);
/// Expired games are removed in batches this far apart, so that moves get their turn at the
/// database.
const BATCH_PAUSE: Duration = Duration::from_millis(100);

/// Removes expired games, and forgets idle addresses, at start-up and then every hour.
pub(crate) async fn hourly(db: Database, limiter: Arc<Limiter>, settings: Settings) {
    let keep = [settings.keep_finished, settings.keep_abandoned];
    let mut hours = interval(PERIOD);
    loop {
        hours.tick().await;
        limiter.tidy();
        if keep != [Keep::Forever; 2] {
            match remove_expired(&db, keep).await {
                Ok(games) => tracing::info!(games, "removed expired games"),
                Err(error) => tracing::error!(%error, "expired games could not be removed"),
            }
        }
    }
}

/// A condition on `tables`: that the game ended before `$1`, or else was last played before `$2`.
macro_rules! has_expired {
    () => {
        "(finished_at < $1 OR (finished_at IS NULL AND updated_at < $2))"
    };
}

async fn remove_expired(db: &Database, keep: [Keep; 2]) -> Queried<usize> {
    let [finished, abandoned] = keep.map(|keep| keep.cutoff(now()));
    let find = concat!("SELECT id, updated_at FROM tables WHERE ", has_expired!(), " LIMIT $3");
    let remove = concat!("DELETE FROM tables WHERE ", has_expired!(), " AND id = $3");
    let mut removed = 0;
    loop {
        // Searching can take a while, so it is done apart from the writing, and checked again there.
        let found: Vec<(String, i64)> =
            db.scan(statement!(find, finished, abandoned, REMOVED_AT_ONCE)).await?;
        if found.is_empty() {
            return Ok(removed);
        }
        for (id, updated_at) in found {
            let id = TableId::from(id);
            let erasure = index::erasure(&id, updated_at as u64);
            let guard = statement!(remove, finished, abandoned, &id);
            removed += usize::from(db.transact(Some(guard), erasure).await?);
        }
        sleep(BATCH_PAUSE).await;
    }
}
