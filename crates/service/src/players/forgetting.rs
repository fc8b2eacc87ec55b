//! Taking a player out of all their gatherings and games, and their name out of the database.
//!
//! A player is signed out and queued first. They are forgotten at once, and again a little later, for
//! whatever a request that was already under way has stored. So the work can be cut short anywhere.

use std::collections::HashSet;

use thinnai_table::{Entry, GatheringId, Identity, Player, Refusal, Table, TableId, Trail};

use super::device::Device;
use crate::{
    Appended, Change, Erasure, Excerpt, Hold, HoldGathering, Online, Platform, platform::fresh_key,
    tables::requests::remove_for, unless_lost,
};

pub(crate) fn sign_out(platform: &impl Platform, device: &Device) -> Result<Change, Refusal> {
    Ok(Change::SignOut { device: device.clone(), newcomer: fresh_key(platform)?.into() })
}

/// The changes that sign a player's devices out, and queue them to be forgotten.
pub fn erasure<'a>(
    platform: &impl Platform,
    identity: &Identity,
    devices: impl IntoIterator<Item = &'a Device>,
) -> Result<Vec<Change>, Refusal> {
    let forget = Change::Forget { identity: identity.clone(), at: platform.now() };
    devices.into_iter().map(|device| sign_out(platform, device)).chain([Ok(forget)]).collect()
}

/// Refuses to forget the only organiser of a gathering that has other members.
pub async fn check_may_forget(platform: &impl Online, identity: &Identity) -> Result<(), Refusal> {
    for id in platform.gatherings_naming(&identity.player).await? {
        let gathering = unless_lost(platform.read_gathering(&id).await)?;
        gathering.map_or(Ok(()), |gathering| gathering.check_may_forget(identity))?;
    }
    Ok(())
}

/// Forgets one id of a player who has been queued.
pub async fn forget(platform: &impl Online, player: &Player) -> Result<(), Refusal> {
    let identity = Identity::from(player.clone());
    let gatherings = platform.gatherings_naming(player).await?;
    let (trail, others) = find_trail(platform, &identity, &gatherings).await?;
    // The copies go first, since they are found only by way of what they were copied from.
    for id in &others {
        erase_name(platform, id, player, &trail).await?;
    }
    platform.erase_copies(player, &trail).await?;
    for id in &gatherings {
        unless_lost(leave_gathering(platform, id, &identity).await)?;
    }
    // A contest gives its games the name again for as long as its gathering has it.
    for id in others.iter().filter(|_| !gatherings.is_empty()) {
        erase_name(platform, id, player, &trail).await?;
    }
    for id in platform.tables_naming(player).await? {
        unless_lost(remove_for(platform, &id, &identity, None).await)?;
        erase_name(platform, &id, player, &trail).await?;
    }
    Ok(())
}

fn entries<E: Clone>(excerpt: &Excerpt<E>) -> Vec<E> {
    excerpt.iter().map(|(_, entry)| entry.clone()).collect()
}

/// Those of an excerpt's entries that are different in `rewritten`, as they are there.
fn changed<E: Clone + PartialEq>(excerpt: Excerpt<E>, rewritten: &[E]) -> Excerpt<E> {
    let pairs = excerpt.into_iter().zip(rewritten).filter(|((_, old), new)| old != *new);
    pairs.map(|((version, _), new)| (version, new.clone())).collect()
}

/// Returns where a player's name has been carried, and the games that may hold it without them.
async fn find_trail(
    platform: &impl Online,
    identity: &Identity,
    gatherings: &[GatheringId],
) -> Result<(Trail, HashSet<TableId>), Refusal> {
    let mut trail = Trail::of(identity);
    for id in gatherings {
        let Some(gathering) = unless_lost(platform.read_gathering(id).await)? else { continue };
        gathering.follow(identity, &entries(&platform.gathering_excerpt(id).await?), &mut trail);
    }
    let own = HashSet::from_iter(platform.tables_naming(&identity.player).await?);
    loop {
        let (mut all, mut has_grown) = (own.clone(), false);
        for bearer in trail.carried().map(|(player, _)| player).collect::<HashSet<_>>() {
            all.extend(platform.tables_naming(bearer).await?);
        }
        for id in &all {
            let excerpt = unless_lost(platform.excerpt(id, false).await)?;
            has_grown |= excerpt.is_some_and(|excerpt| trail.follow(&entries(&excerpt)));
        }
        if !has_grown {
            return Ok((trail, &all - &own));
        }
    }
}

async fn leave_gathering(
    platform: &impl Online,
    id: &GatheringId,
    identity: &Identity,
) -> Result<(), Refusal> {
    loop {
        let hold = platform.hold_gathering(id).await?;
        let Some((member, entry)) = hold.gathering().forgetting(identity, platform.now()) else {
            break;
        };
        let excerpt = platform.gathering_excerpt(id).await?;
        let scrubbed: Vec<_> = excerpt.iter().map(|(_, it)| it.clone().without(member)).collect();
        platform.rewrite_gathering(id, changed(excerpt, &scrubbed)).await?;
        hold.append(entry).await?;
    }
    // A partner plays on with the computer, which leaving the table itself would not allow.
    platform.reconcile(id).await
}

/// Returns a log without a name, and the entries that had it.
fn erased(excerpt: Excerpt, trail: &Trail) -> (Vec<Entry>, Excerpt) {
    let mut log = entries(&excerpt);
    trail.erase(&mut log);
    let changed = changed(excerpt, &log);
    (log, changed)
}

/// Erases the name from one game's entries, and has every server read them again.
async fn erase_name(
    platform: &impl Online,
    id: &TableId,
    player: &Player,
    trail: &Trail,
) -> Result<(), Refusal> {
    let erase = async {
        loop {
            let hold = platform.hold_latest(id).await?;
            let (log, changed) = erased(platform.excerpt(id, true).await?, trail);
            let is_named = hold.table().names(player);
            if changed.is_empty() && !is_named {
                return Ok(());
            }
            let table = Table::replay(log).or(Err(Refusal::Unavailable))?;
            let entry = Entry::forgotten(is_named.then_some(player), platform.now());
            if platform.rewrite(hold, Erasure { player, changed, table, entry }).await?
                == Appended::Stored
            {
                return Ok(());
            }
        }
    };
    match erase.await {
        Err(Refusal::NoSuchTable) => Ok(()),
        Err(Refusal::Damaged) => {
            let excerpt = unless_lost(platform.excerpt(id, false).await)?.unwrap_or_default();
            unless_lost(platform.rewrite_damaged(id, erased(excerpt, trail).1).await).map(drop)
        }
        erased => erased,
    }
}
