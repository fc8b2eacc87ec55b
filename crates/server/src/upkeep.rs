//! What the server does unasked.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use thinnai_service::{Hold, Host, Refusal};
use tokio::time::{interval, sleep};

use crate::{
    Keep, Settings, Store,
    faults::{failed, unavailable},
    limits::Limiter,
    room::Room,
    rooms::{Rooms, now},
};

const PERIOD: Duration = Duration::from_secs(60 * 60);
/// Between batches, so that moves get their turn at the database.
const BREATH: Duration = Duration::from_millis(100);

/// Between rounds of checking the open tables' versions.
const CHECK_PERIOD: Duration = Duration::from_secs(2);

/// Finds what no notification told of: a move by a server that died before it could say, or a
/// commit that went through after it was given up on.
pub(crate) async fn check_versions(rooms: Rooms) {
    loop {
        sleep(CHECK_PERIOD).await;
        rooms.forget_old_departures();
        for some in rooms.all().chunks(Store::VERSIONS_AT_ONCE) {
            if let Err(error) = check(rooms.store(), some).await {
                unavailable(error);
                break;
            }
        }
    }
}

async fn check(store: &Store, rooms: &[Weak<Room>]) -> sqlx::Result<()> {
    let with_known = |room: Arc<Room>| (room.known(), room);
    let rooms: Vec<_> = rooms.iter().filter_map(Weak::upgrade).map(with_known).collect();
    // A room for an address that leads nowhere has known no version.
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
            // It has been deleted.
            None if *known > 0 => room.forget_table().await,
            None => {}
        }
    }
    Ok(())
}

/// Takes out of the scores the games that only the first release counted.
pub(crate) async fn rescore(rooms: Rooms) {
    loop {
        match rescore_one(&rooms).await {
            Ok(true) => {}
            Err(Refusal::Unavailable) => sleep(CHECK_PERIOD).await,
            Ok(false) | Err(_) => return,
        }
    }
}

/// Whether there was one.
async fn rescore_one(rooms: &Rooms) -> Result<bool, Refusal> {
    let Some(id) = rooms.store().next_to_rescore().await.map_err(failed)? else { return Ok(false) };
    let unscored = match rooms.hold_latest(&id).await {
        Ok(hold) => {
            let table = hold.table();
            table.members().filter(|device| table.score(device).is_none()).cloned().collect()
        }
        Err(Refusal::NoSuchTable | Refusal::Damaged) => Vec::new(),
        Err(refusal) => return Err(refusal),
    };
    rooms.store().rescore(&id, &unscored).await.map_err(failed)?;
    Ok(true)
}

/// At the start too: removes expired games, and forgets addresses.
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
        sleep(BREATH).await;
    }
}
