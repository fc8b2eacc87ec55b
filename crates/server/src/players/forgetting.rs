//! Taking a player out of all their gatherings and games, and their name out of the database.
//!
//! A player is signed out and queued first. They are forgotten at once, and again a little later, for
//! whatever a request that was already under way has stored. So the work can be cut short anywhere.

use std::{collections::HashSet, time::Duration};

use thinnai_service::{
    Appended, Entry, GatheringId, Hold, Identity, Platform, Player, Refusal, Table, TableId, Trail,
    remove_for,
};
use tokio::time::{Instant, sleep};

use super::{
    devices,
    names::{disown, drop_look, unname_mutes, unname_profile},
};
use crate::{
    faults::failed,
    gatherings::reconcile::reconcile,
    server::Server,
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
pub(crate) async fn check_may_forget(server: &Server, identity: &Identity) -> Result<(), Refusal> {
    for id in server.db.gatherings_naming(&identity.player).await.map_err(failed)? {
        let gathering = unless_lost(server.gatherings.open(&id).read().await)?;
        gathering.map_or(Ok(()), |gathering| gathering.check_may_forget(identity))?;
    }
    Ok(())
}

/// Forgets one id of a player who has been queued.
pub(crate) async fn forget(server: &Server, player: &Player) -> Result<(), Refusal> {
    let (db, identity) = (&server.db, Identity::from(player.clone()));
    let gatherings = db.gatherings_naming(player).await.map_err(failed)?;
    let (trail, others) = find_trail(server, &identity, &gatherings).await?;
    // The copies go first, since they are found only by way of what they were copied from.
    for id in &others {
        erase_name(server, id, player, &trail).await?;
    }
    let profiles = trail.carried().filter(|it| trail.is_other_device(&it.0)).map(unname_profile);
    let copies = trail.carried().map(unname_mutes).chain(profiles);
    db.change(copies.chain(devices::erase(player)).collect()).await.map_err(failed)?;
    for id in &gatherings {
        unless_lost(leave_gathering(server, id, &identity).await)?;
    }
    // A contest gives its games the name again for as long as its gathering has it.
    for id in others.iter().filter(|_| !gatherings.is_empty()) {
        erase_name(server, id, player, &trail).await?;
    }
    for id in db.naming(player).await.map_err(failed)? {
        unless_lost(remove_for(server, &id, &identity).await)?;
        erase_name(server, &id, player, &trail).await?;
    }
    Ok(())
}

/// Returns where a player's name has been carried, and the games that may hold it without them.
async fn find_trail(
    server: &Server,
    identity: &Identity,
    gatherings: &[GatheringId],
) -> Result<(Trail, HashSet<TableId>), Refusal> {
    let (db, mut trail) = (&server.db, Trail::of(identity));
    for id in gatherings {
        let Some(gathering) = unless_lost(server.gatherings.open(id).read().await)? else {
            continue;
        };
        let excerpt = db.gathering_excerpt(id).await.map_err(failed)?;
        gathering.follow(identity, &Vec::from_iter(excerpt.into_iter().map(|it| it.1)), &mut trail);
    }
    let own = HashSet::from_iter(db.naming(&identity.player).await.map_err(failed)?);
    loop {
        let (mut all, mut has_grown) = (own.clone(), false);
        for bearer in trail.carried().map(|(player, _)| player).collect::<HashSet<_>>() {
            all.extend(db.naming(bearer).await.map_err(failed)?);
        }
        for id in &all {
            let excerpt = unless_lost(db.excerpt(id, false).await.map_err(failed))?;
            has_grown |= excerpt.is_some_and(|excerpt| trail.follow(&excerpt.entries));
        }
        if !has_grown {
            return Ok((trail, &all - &own));
        }
    }
}

async fn leave_gathering(
    server: &Server,
    id: &GatheringId,
    identity: &Identity,
) -> Result<(), Refusal> {
    let room = server.gatherings.open(id);
    loop {
        let held = room.hold().await?;
        let Some((member, entry)) = held.gathering.forgetting(identity, now()) else { break };
        server.db.scrub_gathering(id, member).await.map_err(failed)?;
        held.append(entry).await?;
    }
    // A partner plays on with the computer, which leaving the table itself would not allow.
    reconcile(server, &room).await.map(drop)
}

/// Erases the name from one game's entries, and has every server read them again.
async fn erase_name(
    server: &Server,
    id: &TableId,
    player: &Player,
    trail: &Trail,
) -> Result<(), Refusal> {
    let db = &server.db;
    let erase = async || loop {
        let hold = server.hold_latest(id).await?;
        let mut log = db.excerpt(id, true).await.map_err(failed)?;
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
            let log = unless_lost(db.excerpt(id, false).await.map_err(failed))?;
            let rewrites = log.into_iter().flat_map(|mut log| log.erase(id, trail));
            unless_lost(db.change(rewrites.chain(disown(id)).collect()).await.map_err(failed))
                .map(drop)
        }
        erased => erased,
    }
}

/// Finishes forgetting whoever is in the queue. Any server may.
pub(crate) async fn keep_forgetting(server: Server) {
    let mut rest = Duration::ZERO;
    loop {
        sleep(RETRY.max(rest)).await;
        rest = REST * work_through_queue(&server).await.unwrap_or_default();
    }
}

/// Returns how long the database's file took to rewrite.
async fn work_through_queue(server: &Server) -> Result<Duration, Refusal> {
    let db = &server.db;
    let queue = db.forgettings(now() - SETTLED_AFTER).await.map_err(failed)?;
    // Until every old game has its rows, some that name a player could not be found.
    if queue.is_empty() || db.next_to_reindex().await.map_err(failed)?.is_some() {
        return Ok(Duration::ZERO);
    }
    for (player, _) in queue.iter().filter(|(_, is_swept)| !is_swept) {
        forget(server, player).await?;
        db.note_swept(player).await.map_err(failed)?;
    }
    let began = Instant::now();
    compact(server, &queue).await.map_err(failed).ok();
    Ok(began.elapsed())
}

/// A large file waits until nobody is at a table.
async fn compact(server: &Server, queue: &[(Player, bool)]) -> sqlx::Result<()> {
    let db = &server.db;
    if queue.iter().any(|(_, was_swept)| !was_swept) {
        db.empty_log().await?;
    }
    if server.tables.rooms.count() + server.gatherings.rooms.count() == 0
        || db.is_quickly_rewritten().await?
    {
        db.rewrite_file().await?;
        db.dequeue(queue.iter().map(|(player, _)| player)).await?;
    }
    Ok(())
}
