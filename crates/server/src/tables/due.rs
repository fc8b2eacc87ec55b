//! Doing what is due at tables and gatherings that nobody has open. Any server may. If two do
//! the same work, the database stores only the first one's entry.

use std::{collections::HashMap, time::Duration};

use thinnai_service::{
    GatheringId, Hold, KeepsTables, Presence, Refusal, TableId, Version, play_due,
};
use tokio::{task::JoinHandle, time::sleep};

use super::live::HEAD_START;
use crate::{
    db::{Database, Queried, statement::statement},
    gatherings::{queries::due_gatherings, reconcile::reconcile},
    server::Server,
    time::now,
};

const PERIOD: Duration = Duration::from_secs(1);
/// This leaves room in the writer's and the searches' queues for those who are watching.
const MOST_AT_ONCE: usize = 32;
/// Some of the tables that are due have someone at them, so more are looked at than can be taken.
const MOST_LOOKED_AT: u32 = 512;

/// A run of moves, which ends when this is dropped.
struct Run(JoinHandle<()>);

impl Drop for Run {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub(crate) async fn keep_playing(server: Server) {
    let mut runs = HashMap::<TableId, Run>::new();
    let mut gatherings = HashMap::<GatheringId, Run>::new();
    loop {
        sleep(PERIOD).await;
        runs.retain(|_, run| !run.0.is_finished());
        gatherings.retain(|_, run| !run.0.is_finished());
        // A table that came due only just now is being played by the server that made it so.
        let before = now().saturating_sub(HEAD_START.as_millis() as u64);
        for (id, version) in due(&server.db, before, MOST_LOOKED_AT).await.unwrap_or_default() {
            if runs.len() < MOST_AT_ONCE && !runs.contains_key(&id) && !has_visitors(&server, &id) {
                runs.insert(id.clone(), Run(tokio::spawn(run(server.clone(), id, version))));
            }
        }
        for id in due_gatherings(&server.db, before).await.unwrap_or_default() {
            if gatherings.len() < MOST_AT_ONCE && !gatherings.contains_key(&id) {
                let (server, room) = (server.clone(), server.gatherings.open(&id));
                gatherings.insert(
                    id,
                    Run(tokio::spawn(async move { drop(reconcile(&server, &room).await) })),
                );
            }
        }
    }
}

fn has_visitors(server: &Server, id: &TableId) -> bool {
    server.tables.open(id).with_presence(Presence::connections) > 0
}

/// `version` is the one that was stored as due.
async fn run(server: Server, id: TableId, version: Version) {
    // The room is kept open, so that the table is read only once.
    let _room = server.tables.open(&id);
    let play = async {
        let mut tried = None;
        while !has_visitors(&server, &id) {
            let (reached, is_due) = {
                let hold = server.hold_latest(&id).await?;
                let table = hold.table();
                (
                    table.version(),
                    table.outcome().is_none() && table.due_at().is_some_and(|at| at <= now()),
                )
            };
            if !is_due || tried.replace(reached) == Some(reached) {
                return Ok(reached == version);
            }
            play_due(&server, &id).await?;
        }
        Ok(false)
    };
    let is_stuck =
        play.await.unwrap_or_else(|why| !matches!(why, Refusal::Unavailable | Refusal::Busy));
    if is_stuck {
        rest(&server.db, &id, version).await.map_err(Refusal::from).ok();
    }
}

/// Returns some of the games in progress that came due before a time, the earliest first.
async fn due(db: &Database, before: u64, most: u32) -> Queried<Vec<(TableId, Version)>> {
    let sql = "SELECT id, version FROM tables WHERE due_at < $1 AND finished_at IS NULL
        ORDER BY due_at LIMIT $2";
    let rows: Vec<(String, i64)> = db.rows(statement!(sql, before, most)).await?;
    Ok(rows.into_iter().map(|(id, version)| (id.into(), version as Version)).collect())
}

/// Stops a table that cannot go on from coming due, until it next changes.
async fn rest(db: &Database, id: &TableId, version: Version) -> Queried<()> {
    let sql = "UPDATE tables SET due_at = NULL WHERE id = $1 AND version = $2";
    db.change(vec![statement!(sql, id, version)]).await
}
