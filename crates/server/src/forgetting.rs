//! Taking a player out of all their gatherings and games. It can be cut short at any point, and asked for again.

use thinnai_service::{GatheringId, Identity, Refusal, TableId, forget};

use crate::{faults::failed, host::ServerHost, tending::tend, time::now};

async fn forget_game(host: &ServerHost, id: &TableId, identity: &Identity) -> Result<(), Refusal> {
    // The entries go first, since the game is not found again once it has forgotten them.
    host.rooms.store.scrub(id, identity).await.map_err(failed)?;
    match forget(host, id, identity).await {
        Err(Refusal::Damaged) => Ok(()),
        forgotten => forgotten,
    }
}

async fn forget_gathering(
    host: &ServerHost,
    id: &GatheringId,
    identity: &Identity,
) -> Result<(), Refusal> {
    let (hall, store) = (host.halls.open(id, &host.rooms), &host.rooms.store);
    loop {
        let held = hall.hold().await?;
        let Some((member, entry)) = held.gathering.forgetting(identity, now()) else { break };
        for earlier in held.gathering.earlier_players(member) {
            for table in store.refereed_naming(id, earlier).await.map_err(failed)? {
                forget_game(host, &table, &earlier.clone().into()).await?;
            }
        }
        store.scrub_gathering(id, member).await.map_err(failed)?;
        held.append(entry).await?;
    }
    // A partner plays on with the computer, which leaving the table itself would not allow.
    tend(host, &hall).await.map(drop)
}

pub(crate) async fn forget_games(host: &ServerHost, identity: &Identity) -> Result<(), Refusal> {
    let (store, player) = (&host.rooms.store, &identity.player);
    // Until every old game has its rows, some that name the player could not be found.
    if store.next_to_reindex().await.map_err(failed)?.is_some() {
        return Err(Refusal::Busy);
    }
    for id in store.gatherings_naming(player).await.map_err(failed)? {
        match forget_gathering(host, &id, identity).await {
            Ok(()) | Err(Refusal::Damaged | Refusal::NoSuchGathering) => {}
            Err(refusal) => return Err(refusal),
        }
    }
    let mut last = None;
    while let Some(id) = store.next_naming(player).await.map_err(failed)? {
        if last.replace(id.clone()).as_ref() == Some(&id) {
            store.disown(&id, player).await.map_err(failed)?;
            continue;
        }
        forget_game(host, &id, identity).await?;
    }
    Ok(())
}
