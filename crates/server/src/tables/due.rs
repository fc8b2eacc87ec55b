//! Doing what is due at tables and gatherings that nobody has open. Any server may, and the log's
//! key discards the loser.

use std::{collections::HashMap, time::Duration};

use thinnai_service::{GatheringId, Hold, Host, Presence, Refusal, TableId, Version, play_due};
use tokio::{task::JoinHandle, time::sleep};

use super::live::HEAD_START;
use crate::{faults::failed, gatherings::reconcile::tend, server::ServerHost, time::now};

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

pub(crate) async fn keep_playing(host: ServerHost) {
    let mut runs = HashMap::<TableId, Run>::new();
    let mut chores = HashMap::<GatheringId, Run>::new();
    loop {
        sleep(PERIOD).await;
        runs.retain(|_, run| !run.0.is_finished());
        chores.retain(|_, run| !run.0.is_finished());
        // A table that came due only just now is being played by the server that made it so.
        let before = now().saturating_sub(HEAD_START.as_millis() as u64);
        for (id, version) in host.store.due(before, MOST_LOOKED_AT).await.unwrap_or_default() {
            if runs.len() < MOST_AT_ONCE && !runs.contains_key(&id) && !is_attended(&host, &id) {
                runs.insert(id.clone(), Run(tokio::spawn(run(host.clone(), id, version))));
            }
        }
        for id in host.store.due_gatherings(before).await.unwrap_or_default() {
            if chores.len() < MOST_AT_ONCE && !chores.contains_key(&id) {
                let (host, room) = (host.clone(), host.gatherings.open(&id));
                chores.insert(id, Run(tokio::spawn(async move { drop(tend(&host, &room).await) })));
            }
        }
    }
}

fn is_attended(host: &ServerHost, id: &TableId) -> bool {
    host.tables.open(id).with_presence(Presence::connections) > 0
}

/// `version` is the one that was stored as due.
async fn run(host: ServerHost, id: TableId, version: Version) {
    // The room is kept open, so that the table is read only once.
    let _room = host.tables.open(&id);
    let play = async {
        let mut tried = None;
        while !is_attended(&host, &id) {
            let (reached, is_due) = {
                let hold = host.hold_latest(&id).await?;
                let table = hold.table();
                (
                    table.version(),
                    table.outcome().is_none() && table.due_at().is_some_and(|at| at <= now()),
                )
            };
            if !is_due || tried.replace(reached) == Some(reached) {
                return Ok(reached == version);
            }
            play_due(&host, &id).await?;
        }
        Ok(false)
    };
    let is_stuck =
        play.await.unwrap_or_else(|why| !matches!(why, Refusal::Unavailable | Refusal::Busy));
    if is_stuck {
        host.store.rest(&id, version).await.map_err(failed).ok();
    }
}
