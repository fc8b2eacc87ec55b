//! Taking a player out of all their games. It can be cut short at any point, and asked for again.

use thinnai_service::{Identity, Refusal, forget};

use crate::{faults::failed, host::ServerHost};

pub(crate) async fn forget_games(host: &ServerHost, identity: &Identity) -> Result<(), Refusal> {
    let (store, player) = (&host.rooms.store, &identity.player);
    // Until every old game has its rows, some that name the player could not be found.
    if store.next_to_reindex().await.map_err(failed)?.is_some() {
        return Err(Refusal::Busy);
    }
    let mut last = None;
    while let Some(id) = store.next_naming(player).await.map_err(failed)? {
        if last.replace(id.clone()).as_ref() == Some(&id) {
            store.disown(&id, player).await.map_err(failed)?;
            continue;
        }
        // The entries go first, since the game is not found again once it has forgotten them.
        store.scrub(&id, identity).await.map_err(failed)?;
        match forget(host, &id, identity).await {
            Ok(()) | Err(Refusal::Damaged) => {}
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(())
}
