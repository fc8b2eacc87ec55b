//! Working through the queue of players who are being forgotten, and clearing the file afterwards.

use std::time::Duration;

use thinnai_service::{Player, Refusal, forget};
use tokio::time::{Instant, sleep};

use crate::{
    db::{Database, Queried, statement::statement},
    ops::upgrading::next_to_reindex,
    server::Server,
    time::{RETRY, now},
};

/// By this many milliseconds after a signing out, every server has closed the device's connections.
const SETTLED_AFTER: u64 = 3000;
/// After rewriting the database's file, the server leaves it for this many times as long.
const REST: u32 = 20;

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
    let queue = forgettings(db, now() - SETTLED_AFTER).await?;
    // Until every old game has its rows, some that name a player could not be found.
    if queue.is_empty() || next_to_reindex(db).await?.is_some() {
        return Ok(Duration::ZERO);
    }
    for (player, _) in queue.iter().filter(|(_, is_swept)| !is_swept) {
        forget(server, player).await?;
        note_swept(db, player).await?;
    }
    let began = Instant::now();
    compact(server, &queue).await.map_err(Refusal::from).ok();
    Ok(began.elapsed())
}

/// A large file waits until nobody is at a table.
async fn compact(server: &Server, queue: &[(Player, bool)]) -> Queried<()> {
    let db = &server.db;
    if queue.iter().any(|(_, was_swept)| !was_swept) {
        db.empty_log().await?;
    }
    if server.tables.rooms.count() + server.gatherings.rooms.count() == 0
        || db.is_quickly_rewritten().await?
    {
        db.rewrite_file().await?;
        dequeue(db, queue.iter().map(|(player, _)| player)).await?;
    }
    Ok(())
}

/// Returns the queued players who asked before a time, and whether each has been swept.
async fn forgettings(db: &Database, before: u64) -> Queried<Vec<(Player, bool)>> {
    let sql = "SELECT player, is_swept FROM forgettings WHERE asked_at < $1";
    let rows: Vec<(String, bool)> = db.rows(statement!(sql, before)).await?;
    Ok(rows.into_iter().map(|(player, is_swept)| (player.into(), is_swept)).collect())
}

async fn note_swept(db: &Database, player: &Player) -> Queried<()> {
    let sql = "UPDATE forgettings SET is_swept = TRUE WHERE player = $1";
    db.change(vec![statement!(sql, player)]).await
}

async fn dequeue(db: &Database, players: impl Iterator<Item = &Player>) -> Queried<()> {
    let sql = "DELETE FROM forgettings WHERE player = $1 AND is_swept";
    db.change(players.map(|player| statement!(sql, player)).collect()).await
}
