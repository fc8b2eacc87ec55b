//! Finding gatherings, their tables, and those that are due.

use thinnai_gathering::{Gathering, Tables};
use thinnai_service::{GatheringId, Identity, Owner, TableId};

use crate::db::{
    Database, Queried,
    running::IDS_AT_ONCE,
    statement::{from_json, statement},
};

/// A round has at most 250 boards, and as many again are left for members' other games.
const MOST_IN_PROGRESS: u32 = 500;

fn readable(rows: Vec<(String, Option<String>)>) -> Tables {
    rows.into_iter().filter_map(|(id, text)| Some((id.into(), from_json(text)?))).collect()
}

/// Returns each player whom a member of a gathering has been joined to, with those members' ids.
pub(crate) async fn joined_members(db: &Database, id: &GatheringId) -> Queried<Vec<Identity>> {
    let sql = "SELECT aliases.player, alias FROM gathering_players
        JOIN aliases ON alias = gathering_players.player
        WHERE gathering = $1 AND is_member ORDER BY aliases.player";
    let rows: Vec<(String, String)> = db.rows(statement!(sql, id)).await?;
    let identity = |rows: &[(String, String)]| Identity {
        player: rows[0].0.clone().into(),
        aliases: rows.iter().map(|(_, alias)| alias.clone().into()).collect(),
    };
    Ok(rows.chunk_by(|one, other| one.0 == other.0).map(identity).collect())
}

pub(crate) async fn owned_tables(db: &Database, id: &GatheringId) -> Queried<Vec<TableId>> {
    let owner = String::from(Owner::Gathering(id.clone()));
    db.ids(statement!("SELECT table_id FROM members WHERE device = $1", owner)).await
}

pub(crate) async fn tables_in_progress(db: &Database, id: &GatheringId) -> Queried<Tables> {
    let sql = "SELECT id, summary FROM tables WHERE gathering = $1 AND finished_at IS NULL
        ORDER BY updated_at DESC LIMIT $2";
    db.rows(statement!(sql, id, MOST_IN_PROGRESS)).await.map(readable)
}

pub(crate) async fn summaries_of(db: &Database, ids: &[&TableId]) -> Queried<Tables> {
    let mut tables = Tables::new();
    for some in ids.chunks(IDS_AT_ONCE) {
        tables.extend(readable(db.rows_by_id("SELECT id, summary FROM tables", some).await?));
    }
    Ok(tables)
}

/// The finished tables that are due because their gathering may not have their results yet.
pub(crate) async fn unreported(db: &Database, id: &GatheringId) -> Queried<Vec<TableId>> {
    let sql = "SELECT id FROM tables
        WHERE due_at >= 0 AND finished_at IS NOT NULL AND gathering = $1 ORDER BY id";
    db.ids(statement!(sql, id)).await
}

/// Returns the gatherings that came due before a time, or one of whose games ended before it.
pub(crate) async fn due_gatherings(db: &Database, before: u64) -> Queried<Vec<GatheringId>> {
    let sql = "SELECT id FROM gatherings WHERE due_at < $1 UNION
        SELECT gathering FROM tables WHERE due_at < $1 AND finished_at IS NOT NULL";
    let rows: Vec<(Option<String>,)> = db.rows(statement!(sql, before)).await?;
    Ok(rows.into_iter().filter_map(|(id,)| Some(id?.into())).collect())
}

/// Notes that a gathering has done its due work, and has the results of the `reported` tables.
pub(crate) async fn settle(
    db: &Database,
    gathering: &Gathering,
    reported: &[TableId],
) -> Queried<()> {
    let rest = |id: &TableId| statement!("UPDATE tables SET due_at = NULL WHERE id = $1", id);
    let mut statements: Vec<_> = reported.iter().map(rest).collect();
    let sql = "UPDATE gatherings SET due_at = $3 WHERE id = $1 AND version = $2";
    statements.push(statement!(sql, gathering.id(), gathering.version(), gathering.due_at()));
    db.change(statements).await
}

/// Stops a gathering that cannot be read from coming due.
pub(crate) async fn rest_gathering(db: &Database, id: &GatheringId) -> Queried<()> {
    let all = [
        "UPDATE tables SET due_at = NULL WHERE gathering = $1 AND finished_at IS NOT NULL",
        "UPDATE gatherings SET due_at = NULL WHERE id = $1",
    ];
    db.change(all.map(|sql| statement!(sql, id)).into()).await
}
