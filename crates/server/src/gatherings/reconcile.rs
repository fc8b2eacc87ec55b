//! Reconciling a gathering with its tables: making them, directing them and taking their results.
//! Any server may. If two do the same work, the database stores only the first one's entry.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use thinnai_gathering::{CUT_OFF_AFTER, Gathering, Work};
use thinnai_service::{
    Appended, Direction, GatheringId, Hold, HoldGathering, KeepsTables, Refusal, TableId, make,
    unless_lost,
};
use tokio::{
    task::AbortHandle,
    time::{sleep, timeout},
};

use super::{
    live::GatheringRoom,
    logs::erase_gathering,
    queries::{
        joined_members, owned_tables, rest_gathering, settle, summaries_of, tables_in_progress,
        unreported,
    },
};
use crate::{server::Server, time::now};

/// While games are being played, a gathering is looked at no more often than this.
const GAP: Duration = Duration::from_millis(200);
/// It is looked at this often in any case, so that lost news only delays things.
const LONGEST_REST: u64 = 2000;
/// Work leads to more work, but any that never takes effect must not be tried without pause.
const MOST_PASSES: usize = 8;
/// This many entries share a commit, and leave room in the writer's queue for moves.
const TABLES_AT_ONCE: usize = 64;

/// Starts the task that reconciles a gathering for as long as anyone on this server follows it. When that
/// is stopped, the gathering is reconciled once more, since its followers may all have been cut off.
pub(crate) fn start_reconciling(server: Server, room: Arc<GatheringRoom>) -> AbortHandle {
    let task = tokio::spawn(keep_reconciling(server.clone(), room.clone()));
    let handle = task.abort_handle();
    tokio::spawn(async move {
        task.await.ok();
        sleep(Duration::from_millis(CUT_OFF_AFTER) + GAP).await;
        reconcile(&server, &room).await.ok();
    });
    handle
}

/// Reconciles a gathering whenever it, its tables or who is there change.
async fn keep_reconciling(server: Server, room: Arc<GatheringRoom>) {
    let listener = server.audience.listen_to_gathering(&room.id);
    let mut presence = room.watch_presence();
    loop {
        let due_at = reconcile(&server, &room).await.unwrap_or(None);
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
pub(crate) async fn reconcile(
    server: &Server,
    room: &Arc<GatheringRoom>,
) -> Result<Option<u64>, Refusal> {
    let _turn = room.reconciling.lock().await;
    let reconciled = passes(server, room).await;
    if let Err(refusal @ (Refusal::NoSuchGathering | Refusal::Damaged)) = &reconciled {
        room.snapshot.send_replace(Err(refusal.clone())).ok();
        // Another server may have made a table just as the gathering was being erased.
        if *refusal == Refusal::NoSuchGathering {
            erase_tables(server, &room.id).await?;
        }
        rest_gathering(&server.db, &room.id).await?;
    }
    reconciled
}

async fn passes(server: &Server, room: &Arc<GatheringRoom>) -> Result<Option<u64>, Refusal> {
    let db = &server.db;
    for _ in 0..MOST_PASSES {
        // The order matters. The log must be no older than these tables, and the summaries of
        // finished ones no older than the list of those that will count as reported.
        let unreported = unreported(db, &room.id).await?;
        let mut tables = tables_in_progress(db, &room.id).await?;
        let (gathering, stored_due) = room.hold().await.map(|it| (it.gathering, it.due_at))?;
        let wanted = gathering.wanted();
        let others: Vec<_> = wanted.iter().filter(|id| !tables.contains_key(id)).collect();
        tables.extend(summaries_of(db, &others).await?);

        let joined = joined_members(db, &room.id).await?;
        let due = match joined.iter().find_map(|identity| gathering.merging(identity, now())) {
            Some(entry) => vec![Work::Append(entry.into())],
            None => room.with_presence(|presence| gathering.due_work(&tables, presence, now())),
        };
        room.show(gathering.clone(), tables);
        if due.is_empty() {
            if stored_due != gathering.due_at() || !unreported.is_empty() {
                settle(db, &gathering, &unreported).await?;
            }
            return Ok(gathering.due_at());
        }
        carry_out(server, room, &gathering, due).await?;
    }
    Ok(Some(now()))
}

async fn carry_out(
    server: &Server,
    room: &Arc<GatheringRoom>,
    gathering: &Gathering,
    due: Vec<Work>,
) -> Result<(), Refusal> {
    let carry_out_one = async |work| match work {
        Work::Make(id, fixture) => make(server, &id, *fixture).await,
        Work::Direct(id, direction) => unless_lost(direct(server, &id, direction).await).map(drop),
        Work::Append(entry) => {
            let held = room.hold().await?;
            if held.gathering.version() == gathering.version() {
                held.append(*entry).await?;
            }
            Ok(())
        }
        Work::Erase => {
            erase_tables(server, &room.id).await?;
            erase_gathering(&server.db, &room.id).await.map_err(Refusal::from)
        }
    };
    let (last, first): (Vec<_>, Vec<_>) =
        due.into_iter().partition(|it| matches!(it, Work::Append(_)));
    for group in [first, last] {
        let work: Vec<_> = group.into_iter().map(&carry_out_one).collect();
        stream::iter(work).buffer_unordered(TABLES_AT_ONCE).try_collect::<()>().await?;
    }
    Ok(())
}

async fn direct(server: &Server, id: &TableId, direction: Direction) -> Result<(), Refusal> {
    loop {
        let hold = server.hold_latest(id).await?;
        let Some(entry) = hold.table().directed(direction.clone(), now()) else { return Ok(()) };
        hold.append(entry).await?;
        // Any other direction is worked out again in the next pass, and may have changed by then.
        if !matches!(direction, Direction::Move { .. }) {
            return Ok(());
        }
    }
}

pub(crate) async fn erase_tables(server: &Server, id: &GatheringId) -> Result<(), Refusal> {
    for table in owned_tables(&server.db, id).await? {
        // A move may get in first.
        let erase = async {
            while server.hold_latest(&table).await?.delete().await? == Appended::Raced {}
            Ok(())
        };
        unless_lost(erase.await)?;
    }
    Ok(())
}
