//! Taking a player out of all their gatherings and games, and their name out of the database.
//!
//! A player is signed out and queued first. They are forgotten at once, and again a little later, for
//! whatever a request that was already under way has stored. So the work can be cut short anywhere.

use std::{collections::HashSet, time::Duration};

use thinnai_service::{
    Appended, Entry, GatheringId, Hold, Host, Identity, Player, Refusal, Table, TableId, Trail,
    remove_for,
};
use tokio::time::{Instant, sleep};

use super::{
    devices,
    names::{disown, drop_look, unname_mutes, unname_profile},
};
use crate::{
    faults::failed,
    gatherings::reconcile::tend,
    server::ServerHost,
    time::{RETRY, now},
};

/// By this many milliseconds after a signing out, every server has closed the device's connections.
const SETTLED_AFTER: u64 = 3000;
/// After rewriting the database's file, the server leaves it for this many times as long.
const REST: u32 = 20;

/// A gathering that is damaged, or gone, must not hold up the rest.
pub(crate) fn unless_lost<T>(read: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match read {
        Err(Refusal::Damaged | Refusal::NoSuchGathering) => Ok(None),
        read => read.map(Some),
    }
}

/// Refuses to forget the only organiser of a gathering that has other members.
pub(crate) async fn check_may_forget(
    host: &ServerHost,
    identity: &Identity,
) -> Result<(), Refusal> {
    for id in host.store.gatherings_naming(&identity.player).await.map_err(failed)? {
        let gathering = unless_lost(host.gatherings.open(&id).read().await)?;
        gathering.map_or(Ok(()), |gathering| gathering.check_may_forget(identity))?;
    }
    Ok(())
}

/// Forgets one id of a player who has been queued.
pub(crate) async fn forget(host: &ServerHost, player: &Player) -> Result<(), Refusal> {
    let (store, identity) = (&host.store, Identity::from(player.clone()));
    let gatherings = store.gatherings_naming(player).await.map_err(failed)?;
    let (trail, others) = find_trail(host, &identity, &gatherings).await?;
    // The copies go first, since they are found only by way of what they were copied from.
    for id in &others {
        erase_name(host, id, player, &trail).await?;
    }
    let profiles = trail.carried().filter(|it| trail.is_other_device(&it.0)).map(unname_profile);
    let copies = trail.carried().map(unname_mutes).chain(profiles);
    store.change(copies.chain(devices::erase(player)).collect()).await.map_err(failed)?;
    for id in &gatherings {
        unless_lost(leave_gathering(host, id, &identity).await)?;
    }
    // A contest gives its games the name again for as long as its gathering has it.
    for id in others.iter().filter(|_| !gatherings.is_empty()) {
        erase_name(host, id, player, &trail).await?;
    }
    for id in store.naming(player).await.map_err(failed)? {
        unless_lost(remove_for(host, &id, &identity).await)?;
        erase_name(host, &id, player, &trail).await?;
    }
    Ok(())
}

/// Returns where a player's name has been carried, and the games that may hold it without them.
async fn find_trail(
    host: &ServerHost,
    identity: &Identity,
    gatherings: &[GatheringId],
) -> Result<(Trail, HashSet<TableId>), Refusal> {
    let (store, mut trail) = (&host.store, Trail::of(identity));
    for id in gatherings {
        let Some(gathering) = unless_lost(host.gatherings.open(id).read().await)? else {
            continue;
        };
        let excerpt = store.gathering_excerpt(id).await.map_err(failed)?;
        gathering.follow(identity, &Vec::from_iter(excerpt.into_iter().map(|it| it.1)), &mut trail);
    }
    let own = HashSet::from_iter(store.naming(&identity.player).await.map_err(failed)?);
    loop {
        let (mut all, mut has_grown) = (own.clone(), false);
        for bearer in trail.carried().map(|(player, _)| player).collect::<HashSet<_>>() {
            all.extend(store.naming(bearer).await.map_err(failed)?);
        }
        for id in &all {
            let excerpt = unless_lost(store.excerpt(id, false).await.map_err(failed))?;
            has_grown |= excerpt.is_some_and(|excerpt| trail.follow(&excerpt.entries));
        }
        if !has_grown {
            return Ok((trail, &all - &own));
        }
    }
}

async fn leave_gathering(
    host: &ServerHost,
    id: &GatheringId,
    identity: &Identity,
) -> Result<(), Refusal> {
    let room = host.gatherings.open(id);
    loop {
        let held = room.hold().await?;
        let Some((member, entry)) = held.gathering.forgetting(identity, now()) else { break };
        host.store.scrub_gathering(id, member).await.map_err(failed)?;
        held.append(entry).await?;
    }
    // A partner plays on with the computer, which leaving the table itself would not allow.
    tend(host, &room).await.map(drop)
}

/// Erases the name from one game's entries, and has every server read them again.
async fn erase_name(
    host: &ServerHost,
    id: &TableId,
    player: &Player,
    trail: &Trail,
) -> Result<(), Refusal> {
    let store = &host.store;
    let erase = async || loop {
        let hold = host.hold_latest(id).await?;
        let mut log = store.excerpt(id, true).await.map_err(failed)?;
        let (mut rewrites, named) = (log.erase(id, trail), hold.table().names(player));
        if rewrites.is_empty() && !named {
            return Ok(());
        }
        rewrites.push(drop_look(id, player));
        let table = Table::replay(log.entries).or(Err(Refusal::Unavailable))?;
        let entry = Entry::forgotten(named.then_some(player), now());
        if hold.rewrite(table, rewrites, entry).await? == Appended::Stored {
            return Ok(());
        }
    };
    match erase().await {
        Err(Refusal::NoSuchTable) => Ok(()),
        Err(Refusal::Damaged) => {
            let log = unless_lost(store.excerpt(id, false).await.map_err(failed))?;
            let rewrites = log.into_iter().flat_map(|mut log| log.erase(id, trail));
            unless_lost(store.change(rewrites.chain(disown(id)).collect()).await.map_err(failed))
                .map(drop)
        }
        erased => erased,
    }
}

/// Finishes forgetting whoever is in the queue. Any server may.
pub(crate) async fn keep_forgetting(host: ServerHost) {
    let mut rest = Duration::ZERO;
    loop {
        sleep(RETRY.max(rest)).await;
        rest = REST * work_through_queue(&host).await.unwrap_or_default();
    }
}

/// Returns how long the database's file took to rewrite.
async fn work_through_queue(host: &ServerHost) -> Result<Duration, Refusal> {
    let store = &host.store;
    let queue = store.forgettings(now() - SETTLED_AFTER).await.map_err(failed)?;
    // Until every old game has its rows, some that name a player could not be found.
    if queue.is_empty() || store.next_to_reindex().await.map_err(failed)?.is_some() {
        return Ok(Duration::ZERO);
    }
    for (player, _) in queue.iter().filter(|(_, is_swept)| !is_swept) {
        forget(host, player).await?;
        store.note_swept(player).await.map_err(failed)?;
    }
    let began = Instant::now();
    compact(host, &queue).await.map_err(failed).ok();
    Ok(began.elapsed())
}

/// A large file waits until nobody is at a table.
async fn compact(host: &ServerHost, queue: &[(Player, bool)]) -> sqlx::Result<()> {
    let store = &host.store;
    if queue.iter().any(|(_, was_swept)| !was_swept) {
        store.empty_log().await?;
    }
    if host.tables.rooms.count() + host.gatherings.rooms.count() == 0
        || store.is_quickly_rewritten().await?
    {
        store.rewrite_file().await?;
        store.dequeue(queue.iter().map(|(player, _)| player)).await?;
    }
    Ok(())
}
