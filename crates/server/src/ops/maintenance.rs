//! The server's background tasks: checking versions and devices, bringing old games' rows up to
//! date, and removing expired games.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use thinnai_service::{Hold, Host, Refusal};
use tokio::time::{interval, sleep, timeout};

use crate::{
    db::Store,
    faults::{failed, unavailable},
    net::limits::Limiter,
    rooms::{OpenRoom, Rooms},
    server::ServerHost,
    settings::{Keep, Settings},
    time::now,
};

const PERIOD: Duration = Duration::from_secs(60 * 60);
/// Expired games are removed in batches this far apart, so that moves get their turn at the
/// database.
const BATCH_PAUSE: Duration = Duration::from_millis(100);

/// How often the open tables' versions are checked.
const CHECK_PERIOD: Duration = Duration::from_secs(2);

/// Finds the entries that no notification told of: a move by a server that died before it could
/// say, or a commit that went through after it was given up on.
pub(crate) async fn check_versions(rooms: Arc<Rooms>) {
    loop {
        sleep(CHECK_PERIOD).await;
        rooms.forget_old_departures();
        for some in rooms.all().chunks(Store::VERSIONS_AT_ONCE) {
            if let Err(error) = check(&rooms.store, some).await {
                unavailable(error);
                break;
            }
        }
    }
}

async fn check(store: &Store, rooms: &[Weak<OpenRoom>]) -> sqlx::Result<()> {
    let with_known = |room: Arc<OpenRoom>| (room.known(), room);
    let rooms: Vec<_> = rooms.iter().filter_map(Weak::upgrade).map(with_known).collect();
    // A room that was opened for a table that does not exist has no known version.
    let ids: Vec<_> =
        rooms.iter().filter(|(known, _)| *known > 0).map(|(_, room)| &room.id).collect();
    if ids.is_empty() {
        return Ok(());
    }
    let versions = store.versions(&ids).await?;
    for (known, room) in &rooms {
        match versions.get(&room.id) {
            Some(stored) if stored < known => room.forget_table().await,
            Some(&stored) => room.hear_of(stored),
            // The table has been deleted.
            None if *known > 0 => room.forget_table().await,
            None => {}
        }
    }
    Ok(())
}

/// Finds the devices that another server has signed out or joined, even if its news is lost.
pub(crate) async fn check_devices(rooms: Arc<Rooms>) {
    loop {
        timeout(CHECK_PERIOD, rooms.audience.devices_changed.notified()).await.ok();
        rooms.audience.check_devices(&rooms.store).await.ok();
    }
}

/// Brings up to date the rows of the games that earlier releases stored.
pub(crate) async fn upgrade(host: ServerHost) {
    loop {
        let step = async { Ok(rescore_one(&host).await? || reindex_one(&host).await?) };
        match step.await {
            Ok(true) => {}
            Err(Refusal::Unavailable) => sleep(CHECK_PERIOD).await,
            Ok(false) | Err(_) => return,
        }
    }
}

/// Gives one game its summary and appearances. Returns false if none was left.
async fn reindex_one(host: &ServerHost) -> Result<bool, Refusal> {
    let store = &host.rooms.store;
    let Some(id) = store.next_to_reindex().await.map_err(failed)? else { return Ok(false) };
    let mut tried = None;
    loop {
        let table = match host.hold_latest(&id).await {
            Ok(hold) => hold.table().clone(),
            Err(Refusal::NoSuchTable | Refusal::Damaged) => break,
            Err(refusal) => return Err(refusal),
        };
        // If the same version fails twice, no move got in between, and its row is damaged.
        if tried.replace(table.version()) == Some(table.version()) {
            break;
        }
        if store.reindex(&id, &table).await.map_err(failed)? {
            host.rooms.audience.tell(table.listed_by());
            return Ok(true);
        }
    }
    store.skip_reindexing(&id).await.map(|()| true).map_err(failed)
}

/// Takes one game out of the scores, if only the first release counted it. Returns false if none
/// was left to look at.
async fn rescore_one(host: &ServerHost) -> Result<bool, Refusal> {
    let Some(id) = host.rooms.store.next_to_rescore().await.map_err(failed)? else {
        return Ok(false);
    };
    let unscored = match host.hold_latest(&id).await {
        Ok(hold) => {
            let table = hold.table();
            table.members().filter(|player| table.score(player).is_none()).cloned().collect()
        }
        Err(Refusal::NoSuchTable | Refusal::Damaged) => Vec::new(),
        Err(refusal) => return Err(refusal),
    };
    host.rooms.store.rescore(&id, &unscored).await.map_err(failed)?;
    Ok(true)
}

/// Removes expired games and forgets idle addresses, at start-up and then every hour.
pub(crate) async fn hourly(store: Store, limiter: Arc<Limiter>, settings: Settings) {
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
        sleep(BATCH_PAUSE).await;
    }
}
