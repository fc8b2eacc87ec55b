//! Bringing up to date the rows of the games that earlier releases stored.

use thinnai_service::{Hold, KeepsTables, Refusal, Table, TableId};
use tokio::time::sleep;

use crate::{
    db::{
        Database, Queried,
        statement::{Statement, statement, to_json},
    },
    server::Server,
    tables::index::{appearances, calls},
    time::RETRY,
};

pub(crate) async fn upgrade(server: Server) {
    loop {
        let step = async { Ok(rescore_one(&server).await? || reindex_one(&server).await?) };
        match step.await {
            Ok(true) => {}
            Err(Refusal::Unavailable) => sleep(RETRY).await,
            Ok(false) | Err(_) => return,
        }
    }
}

/// Gives one game its summary and appearances. Returns false if none was left.
async fn reindex_one(server: &Server) -> Result<bool, Refusal> {
    let db = &server.db;
    let Some(id) = next_to_reindex(db).await? else { return Ok(false) };
    let mut tried = None;
    loop {
        let table = match server.hold_latest(&id).await {
            Ok(hold) => hold.table().clone(),
            Err(Refusal::NoSuchTable | Refusal::Damaged) => break,
            Err(refusal) => return Err(refusal),
        };
        // If the same version fails twice, no move got in between, and its row is damaged.
        if tried.replace(table.version()) == Some(table.version()) {
            break;
        }
        if reindex(db, &id, &table).await? {
            server.audience.tell(table.listed_by());
            return Ok(true);
        }
    }
    db.change(vec![dequeue(&id)]).await?;
    Ok(true)
}

/// Takes one game out of the scores, if only the first release counted it. Returns false if none
/// was left to look at.
async fn rescore_one(server: &Server) -> Result<bool, Refusal> {
    let next = statement!("SELECT table_id FROM rescoring LIMIT 1");
    let Some(id) = server.db.ids(next).await?.pop() else { return Ok(false) };
    let unscored = match server.hold_latest(&id).await {
        Ok(hold) => {
            let table = hold.table();
            table.members().filter(|player| table.score(player).is_none()).cloned().collect()
        }
        Err(Refusal::NoSuchTable | Refusal::Damaged) => Vec::new(),
        Err(refusal) => return Err(refusal),
    };
    let sql = "UPDATE members SET game = NULL, bot = NULL, points = NULL
        WHERE table_id = $1 AND device = $2";
    let unscore = unscored.iter().map(|player| statement!(sql, &id, player));
    let dequeue = statement!("DELETE FROM rescoring WHERE table_id = $1", &id);
    server.db.change(unscore.chain([dequeue]).collect()).await?;
    Ok(true)
}

fn dequeue(id: &TableId) -> Statement {
    statement!("DELETE FROM reindexing WHERE table_id = $1", id)
}

/// Returns a game from the queue of those that an earlier release stored.
pub(crate) async fn next_to_reindex(db: &Database) -> Queried<Option<TableId>> {
    Ok(db.ids(statement!("SELECT table_id FROM reindexing LIMIT 1")).await?.pop())
}

/// Gives a game its rows and takes it off that queue. Says whether it was still at its version.
pub(crate) async fn reindex(db: &Database, id: &TableId, table: &Table) -> Queried<bool> {
    let summary = table.summary();
    let guard = statement!(
        "UPDATE tables SET summary = $3, due_at = $4, calls = $5 WHERE id = $1 AND version = $2",
        id,
        table.version(),
        to_json(summary),
        table.due_at(),
        calls(summary),
    );
    let mut rest = appearances(id, table);
    rest.push(dequeue(id));
    db.transact(Some(guard), rest).await
}
