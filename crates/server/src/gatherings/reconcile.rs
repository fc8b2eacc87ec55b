//! Doing a gathering's chores. Any server may, and the logs' keys discard the loser.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use thinnai_gathering::{CUT_OFF_AFTER, Chore, Gathering};
use thinnai_service::{Appended, Direction, Fixture, GatheringId, Hold, Host, Refusal, TableId};
use tokio::{
    task::AbortHandle,
    time::{sleep, timeout},
};

use super::live::GatheringRoom;
use crate::{faults::failed, server::ServerHost, time::now};

/// While games are being played, a gathering is looked at no more often than this.
const GAP: Duration = Duration::from_millis(200);
/// It is looked at this often in any case, so that lost news only delays things.
const LONGEST_REST: u64 = 2000;
/// Chores lead to more chores, but one that never takes effect must not be tried without pause.
const MOST_PASSES: usize = 8;
/// This many entries share a commit, and leave room in the writer's queue for moves.
const TABLES_AT_ONCE: usize = 64;

/// Starts the task that tends a gathering for as long as anyone on this server follows it. When that
/// is stopped, the gathering is tended once more, since its followers may all have been cut off.
pub(crate) fn start_tending(host: ServerHost, room: Arc<GatheringRoom>) -> AbortHandle {
    let task = tokio::spawn(keep_tending(host.clone(), room.clone()));
    let handle = task.abort_handle();
    tokio::spawn(async move {
        task.await.ok();
        sleep(Duration::from_millis(CUT_OFF_AFTER) + GAP).await;
        tend(&host, &room).await.ok();
    });
    handle
}

/// Tends a gathering whenever it, its tables or who is there change.
async fn keep_tending(host: ServerHost, room: Arc<GatheringRoom>) {
    let listener = host.audience.listen_to_gathering(&room.id);
    let mut presence = room.watch_presence();
    loop {
        let due_at = tend(&host, &room).await.unwrap_or(None);
        sleep(GAP).await;
        let rest = due_at.map_or(LONGEST_REST, |at| at.saturating_sub(now()).min(LONGEST_REST));
        let change = async {
            tokio::select! {
                () = listener.until_games_change() => {}
                _ = presence.changed() => {}
            }
        };
        timeout(Duration::from_millis(rest), change).await.ok();
    }
}

/// Does whatever is due, and shows followers the result. Returns when more will be due.
pub(crate) async fn tend(
    host: &ServerHost,
    room: &Arc<GatheringRoom>,
) -> Result<Option<u64>, Refusal> {
    let _turn = room.reconciling.lock().await;
    let tended = passes(host, room).await;
    if let Err(refusal @ (Refusal::NoSuchGathering | Refusal::Damaged)) = &tended {
        room.snapshot.send_replace(Err(refusal.clone())).ok();
        // Another server may have made a table just as the gathering was being erased.
        if *refusal == Refusal::NoSuchGathering {
            erase_tables(host, &room.id).await?;
        }
        host.store.rest_gathering(&room.id).await.map_err(failed)?;
    }
    tended
}

async fn passes(host: &ServerHost, room: &Arc<GatheringRoom>) -> Result<Option<u64>, Refusal> {
    let store = &host.store;
    for _ in 0..MOST_PASSES {
        // The order matters. The log must be no older than these tables, and the summaries of
        // finished ones no older than the list of those that will count as reported.
        let unreported = store.unreported(&room.id).await.map_err(failed)?;
        let mut tables = store.tables_in_progress(&room.id).await.map_err(failed)?;
        let (gathering, stored_due) = room.hold().await.map(|it| (it.gathering, it.due_at))?;
        let wanted = gathering.wanted();
        let others: Vec<_> = wanted.iter().filter(|id| !tables.contains_key(id)).collect();
        tables.extend(store.summaries_of(&others).await.map_err(failed)?);

        let joined = store.joined_members(&room.id).await.map_err(failed)?;
        let chores = match joined.iter().find_map(|identity| gathering.merging(identity, now())) {
            Some(entry) => vec![Chore::Append(entry.into())],
            None => room.with_presence(|presence| gathering.chores(&tables, presence, now())),
        };
        room.show(gathering.clone(), tables);
        if chores.is_empty() {
            if stored_due != gathering.due_at() || !unreported.is_empty() {
                store.settle(&gathering, &unreported).await.map_err(failed)?;
            }
            return Ok(gathering.due_at());
        }
        carry_out(host, room, &gathering, chores).await?;
    }
    Ok(Some(now()))
}

async fn carry_out(
    host: &ServerHost,
    room: &Arc<GatheringRoom>,
    gathering: &Gathering,
    chores: Vec<Chore>,
) -> Result<(), Refusal> {
    let carry_out_one = async |chore| match chore {
        Chore::Make(id, fixture) => make(host, &id, *fixture).await,
        Chore::Direct(id, direction) => unless_lost(direct(host, &id, direction).await),
        Chore::Append(entry) => {
            let held = room.hold().await?;
            if held.gathering.version() == gathering.version() {
                held.append(*entry).await?;
            }
            Ok(())
        }
        Chore::Erase => {
            erase_tables(host, &room.id).await?;
            host.store.erase_gathering(&room.id).await.map_err(failed)
        }
    };
    let (last, first): (Vec<_>, Vec<_>) =
        chores.into_iter().partition(|it| matches!(it, Chore::Append(_)));
    for group in [first, last] {
        let work: Vec<_> = group.into_iter().map(&carry_out_one).collect();
        stream::iter(work).buffer_unordered(TABLES_AT_ONCE).try_collect::<()>().await?;
    }
    Ok(())
}

pub(crate) async fn make(host: &ServerHost, id: &TableId, fixture: Fixture) -> Result<(), Refusal> {
    let secrets = [host.fresh_secret()?, host.fresh_secret()?];
    host.create(id, fixture.into_entry(secrets, now())).await
}

async fn direct(host: &ServerHost, id: &TableId, direction: Direction) -> Result<(), Refusal> {
    loop {
        let hold = host.hold_latest(id).await?;
        let Some(entry) = hold.table().directed(direction.clone(), now()) else { return Ok(()) };
        hold.append(entry).await?;
        // Any other direction is worked out again in the next pass, and may have changed by then.
        if !matches!(direction, Direction::Move { .. }) {
            return Ok(());
        }
    }
}

/// One table that is damaged, or gone, must not hold up the others.
fn unless_lost(done: Result<(), Refusal>) -> Result<(), Refusal> {
    done.or_else(|why| {
        matches!(why, Refusal::Damaged | Refusal::NoSuchTable).then_some(()).ok_or(why)
    })
}

pub(crate) async fn erase_tables(host: &ServerHost, id: &GatheringId) -> Result<(), Refusal> {
    for table in host.store.owned_tables(id).await.map_err(failed)? {
        // A move may get in first.
        let erase = async {
            while host.hold_latest(&table).await?.delete().await? == Appended::Raced {}
            Ok(())
        };
        unless_lost(erase.await)?;
    }
    Ok(())
}
