//! What the server does at its start and every hour: removing expired games, and forgetting addresses.

use std::{sync::Arc, time::Duration};

use tokio::time::{interval, sleep};

use crate::{Keep, Settings, Store, limits::Limiter, rooms::now};

const PERIOD: Duration = Duration::from_secs(60 * 60);
/// Between batches, so that moves get their turn at the database.
const BREATH: Duration = Duration::from_millis(100);

pub(crate) async fn run(store: Store, limiter: Arc<Limiter>, settings: Settings) {
    let keep = [settings.keep_finished, settings.keep_abandoned];
    let mut hours = interval(PERIOD);
    loop {
        hours.tick().await;
        limiter.tidy();
        if keep != [Keep::Forever; 2] {
            match remove_expired(&store, keep).await {
                Ok(games) => tracing::info!(games, "removed expired games"),
                Err(error) => tracing::error!(%error, "expired games could not be removed"),
            }
        }
    }
}

async fn remove_expired(store: &Store, keep: [Keep; 2]) -> sqlx::Result<usize> {
    let [finished, abandoned] = keep.map(|keep| keep.cutoff(now()));
    let mut removed = 0;
    loop {
        match store.remove_expired(finished, abandoned).await? {
            0 => return Ok(removed),
            batch => removed += batch,
        }
        sleep(BREATH).await;
    }
}
