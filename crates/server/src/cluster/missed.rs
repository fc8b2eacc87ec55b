//! Finding the changes that no news told of.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use tokio::time::{sleep, timeout};

use super::peers::Here;
use crate::{
    audience::Audience,
    db::{Database, Queried, running::IDS_AT_ONCE},
    faults::unavailable,
    rooms::Room,
    tables::{live::LiveTable, logs::versions},
};

/// How often the open tables' versions are checked.
const CHECK_PERIOD: Duration = Duration::from_secs(2);

/// Finds the entries that no notification told of: a move by a server that died before it could
/// say, or a commit that went through after it was given up on.
pub(crate) async fn check_versions(db: Database, Here { tables, gatherings, .. }: Here) {
    loop {
        sleep(CHECK_PERIOD).await;
        tables.forget_old_departures();
        gatherings.forget_old_departures();
        for some in tables.all().chunks(IDS_AT_ONCE) {
            if let Err(error) = check(&db, some).await {
                unavailable(error);
                break;
            }
        }
    }
}

async fn check(db: &Database, rooms: &[Weak<Room<LiveTable>>]) -> Queried<()> {
    let with_known = |room: Arc<Room<LiveTable>>| (room.known(), room);
    let rooms: Vec<_> = rooms.iter().filter_map(Weak::upgrade).map(with_known).collect();
    // A room that was opened for a table that does not exist has no known version.
    let ids: Vec<_> =
        rooms.iter().filter(|(known, _)| *known > 0).map(|(_, room)| &room.id).collect();
    if ids.is_empty() {
        return Ok(());
    }
    let versions = versions(db, &ids).await?;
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
pub(crate) async fn check_devices(db: Database, audience: Arc<Audience>) {
    loop {
        timeout(CHECK_PERIOD, audience.devices_changed.notified()).await.ok();
        audience.check_devices(&db).await.ok();
    }
}
