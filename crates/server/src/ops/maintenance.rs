//! The server's background tasks: checking versions and devices, bringing old games' rows up to
//! date, and removing expired games.

use std::{sync::Arc, time::Duration};

use thinnai_service::{Hold, Platform, Refusal};
use tokio::time::{interval, sleep};

use crate::{
    db::Database,
    faults::failed,
    net::limits::Limiter,
    server::Server,
    settings::{Keep, Settings},
    time::{RETRY, now},
};

const PERIOD: Duration = Duration::from_secs(60 * 60);
/// Expired games are removed in batches this far apart, so that moves get their turn at the
/// database.
const BATCH_PAUSE: Duration = Duration::from_millis(100);

/// Brings up to date the rows of the games that earlier releases stored.
pub(crate) async fn upgrade(server: Server) {
    loop {
        let step = async { Ok(rescore_one(&server).await? || reindex_one(&server).await?) };
        match step.await {
            Ok(true) => {}
            Err(Refusal::Unavailable) => sleep(RETRY).await,
            Ok(false) | Err(_) => return,
        }
    }
}

/// Gives one game its summary and appearances. Returns false if none was left.
async fn reindex_one(server: &Server) -> Result<bool, Refusal> {
    let db = &server.db;
    let Some(id) = db.next_to_reindex().await.map_err(failed)? else { return Ok(false) };
    let mut tried = None;
    loop {
        let table = match server.hold_latest(&id).await {
            Ok(hold) => hold.table().clone(),
            Err(Refusal::NoSuchTable | Refusal::Damaged) => break,
            Err(refusal) => return Err(refusal),
        };
        // If the same version fails twice, no move got in between, and its row is damaged.
        if tried.replace(table.version()) == Some(table.version()) {
            break;
        }
        if db.reindex(&id, &table).await.map_err(failed)? {
            server.audience.tell(table.listed_by());
            return Ok(true);
        }
    }
    db.skip_reindexing(&id).await.map(|()| true).map_err(failed)
}

/// Takes one game out of the scores, if only the first release counted it. Returns false if none
/// was left to look at.
async fn rescore_one(server: &Server) -> Result<bool, Refusal> {
    let Some(id) = server.db.next_to_rescore().await.map_err(failed)? else {
        return Ok(false);
    };
    let unscored = match server.hold_latest(&id).await {
        Ok(hold) => {
            let table = hold.table();
            table.members().filter(|player| table.score(player).is_none()).cloned().collect()
        }
        Err(Refusal::NoSuchTable | Refusal::Damaged) => Vec::new(),
        Err(refusal) => return Err(refusal),
    };
    server.db.rescore(&id, &unscored).await.map_err(failed)?;
    Ok(true)
}

/// Removes expired games and forgets idle addresses, at start-up and then every hour.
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

async fn remove_expired(db: &Database, keep: [Keep; 2]) -> sqlx::Result<usize> {
    let [finished, abandoned] = keep.map(|keep| keep.cutoff(now()));
    let mut removed = 0;
    loop {
        match db.remove_expired(finished, abandoned).await? {
            0 => return Ok(removed),
            batch => removed += batch,
        }
        sleep(BATCH_PAUSE).await;
    }
}
