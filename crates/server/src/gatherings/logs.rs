//! Reading, adding to and deleting a gathering's log, with the rows that index it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use thinnai_gathering::{Entry, Gathering};
use thinnai_service::{GatheringId, Player, Refusal};

use crate::{
    db::{
        Database, Queried,
        statement::{Statement, statement, to_json},
    },
    faults::damaged_gathering,
};

/// A player's row says that they are a member if any of their numbers is.
fn players(gathering: Option<&Gathering>) -> BTreeMap<&Player, bool> {
    let mut players = BTreeMap::new();
    for (player, is_member) in gathering.into_iter().flat_map(Gathering::players) {
        *players.entry(player).or_default() |= is_member;
    }
    players
}

/// The players whose lists of gatherings an entry has changed.
pub(crate) fn relisted<'a>(
    before: Option<&'a Gathering>,
    after: &'a Gathering,
) -> BTreeSet<&'a Player> {
    let [was, is] = [before, Some(after)].map(players);
    let is_retitled = before.is_some_and(|before| before.title() != after.title());
    let everyone = was.keys().chain(is.keys()).copied();
    everyone.filter(|player| is_retitled || was.get(player) != is.get(player)).collect()
}

fn index(before: Option<&Gathering>, after: &Gathering) -> Vec<Statement> {
    let (id, known, mut statements) = (after.id(), players(Some(after)), Vec::new());
    for player in relisted(before, after) {
        let drop = "DELETE FROM gathering_players WHERE gathering = $1 AND player = $2";
        let add =
            "INSERT INTO gathering_players (gathering, player, is_member) VALUES ($1, $2, $3)";
        statements.push(statement!(drop, id, player));
        statements
            .extend(known.get(player).map(|&is_member| statement!(add, id, player, is_member)));
    }
    if before.is_none_or(|before| before.ticket() != after.ticket()) {
        let add = "INSERT INTO gathering_codes (gathering, code, link_key) VALUES ($1, $2, $3)";
        statements.push(statement!("DELETE FROM gathering_codes WHERE gathering = $1", id));
        statements
            .extend(after.ticket().map(|ticket| statement!(add, id, ticket.code, ticket.key)));
    }
    statements
}

/// Brings the gathering in `slot` up to what is stored. Returns it, with its stored due time.
pub(crate) async fn load_gathering(
    db: &Database,
    id: &GatheringId,
    slot: &mut Option<Arc<Gathering>>,
) -> Result<(Arc<Gathering>, Option<u64>), Refusal> {
    // PostgreSQL would fail on a NUL, rather than find nothing.
    let sought = id.as_str().replace('\0', "?");
    let row = db.row(statement!("SELECT version, due_at FROM gatherings WHERE id = $1", sought));
    let Some((stored, due_at)): Option<(i64, Option<i64>)> = row.await? else {
        *slot = None;
        return Err(Refusal::NoSuchGathering);
    };
    slot.take_if(|loaded| i64::from(loaded.version()) > stored);
    let loaded = slot.as_ref().map_or(0, |loaded| loaded.version());
    if i64::from(loaded) < stored {
        let sql = "SELECT entry FROM gathering_entries
            WHERE gathering = $1 AND version > $2 AND version <= $3 ORDER BY version";
        let rows = db.rows(statement!(sql, id, loaded, stored.cast_unsigned()));
        let rows: Vec<(String,)> = rows.await?;
        let before = slot.take().map(Arc::unwrap_or_clone);
        let replayed = rows.iter().try_fold(before, |before, (text,)| {
            Gathering::after(id, before, serde_json::from_str(text).ok()?).ok().map(Some)
        });
        *slot = replayed.flatten().filter(|it| i64::from(it.version()) == stored).map(Arc::new);
    }
    let gathering = slot.clone().ok_or_else(|| damaged_gathering(id))?;
    Ok((gathering, due_at.map(i64::cast_unsigned)))
}

/// Stores the entry that led from one state to the next, unless another got in first. Says
/// whether it did. The gathering is then due, since any entry may leave work to do.
pub(crate) async fn append_to_gathering(
    db: &Database,
    before: Option<&Gathering>,
    entry: &Entry,
    after: &Gathering,
    now: u64,
) -> Queried<bool> {
    let advance = match before {
        Some(_) => {
            "UPDATE gatherings SET version = $2, title = $3, updated_at = $4, due_at = $4
            WHERE id = $1 AND version = $2 - 1"
        }
        None => {
            "INSERT INTO gatherings (id, version, title, updated_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING"
        }
    };
    let (id, version) = (after.id(), after.version());
    let add = "INSERT INTO gathering_entries (gathering, version, entry) VALUES ($1, $2, $3)";
    let mut rest = index(before, after);
    rest.push(statement!(add, id, version, to_json(entry)));
    db.transact(Some(statement!(advance, id, version, after.title(), now)), rest).await
}

pub(crate) async fn erase_gathering(db: &Database, id: &GatheringId) -> Queried<()> {
    let all = [
        "DELETE FROM gatherings WHERE id = $1",
        "DELETE FROM gathering_entries WHERE gathering = $1",
        "DELETE FROM gathering_players WHERE gathering = $1",
        "DELETE FROM gathering_codes WHERE gathering = $1",
    ];
    db.change(all.map(|sql| statement!(sql, id)).into()).await
}
