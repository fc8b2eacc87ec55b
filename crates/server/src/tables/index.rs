//! The rows that are worked out from a log, so that lists and background tasks need not replay it.

use thinnai_service::{Appearance, Owner, Player, Summary, Table, TableId};

use crate::db::statement::{Statement, statement, to_json};

/// Rewrites who lists a game, with their scores. A gathering lists the games that it owns.
pub(crate) fn members(id: &TableId, table: &Table) -> Vec<Statement> {
    let member = |owner: Owner| {
        let score = owner.player().and_then(|player| table.score(player));
        statement!(
            "INSERT INTO members (device, table_id, game, bot, points) VALUES ($1, $2, $3, $4, $5)",
            String::from(owner),
            id,
            score.as_ref().map(|score| score.game.name().to_owned()),
            score.as_ref().map(|score| score.bot.clone()),
            score.map(|score| u64::from(2 * score.won + score.drawn)),
        )
    };
    let players = table.summary().listed_by().iter().cloned().map(Owner::Player);
    let gathering = table.is_refereed().then(|| table.host().clone());
    let forget = statement!("DELETE FROM members WHERE table_id = $1", id);
    [forget].into_iter().chain(players.chain(gathering).map(member)).collect()
}

pub(crate) fn appearances(id: &TableId, table: &Table) -> Vec<Statement> {
    let (game, rules) = table.summary().game();
    let appearance = |Appearance { person, seated, won }| {
        statement!(
            "INSERT INTO appearances (table_id, player, seated, won, counts, name, emblem, game, rules)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            id,
            &person.player,
            seated,
            won == Some(true),
            won.is_some(),
            person.name,
            person.emblem.as_ref().map(to_json),
            game.name(),
            rules.as_str(),
        )
    };
    let forget = statement!("DELETE FROM appearances WHERE table_id = $1", id);
    [forget].into_iter().chain(table.appearances().into_iter().map(appearance)).collect()
}

/// The value of `tables.calls`.
pub(crate) fn calls(summary: &Summary) -> String {
    summary.called().map(Player::as_str).collect::<Vec<_>>().join(" ")
}

/// Deletes all that is kept of a table, but for its row in `tables`.
pub(crate) fn erasure(id: &TableId, updated_at: u64) -> Vec<Statement> {
    let all = [
        "DELETE FROM entries WHERE table_id = $1",
        "DELETE FROM members WHERE table_id = $1",
        "DELETE FROM appearances WHERE table_id = $1",
        "DELETE FROM looks WHERE table_id = $1",
        "DELETE FROM outbox WHERE table_id = $1",
    ];
    let note = "INSERT INTO removed_tables (id, updated_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    let noted = id.is_on_device().then(|| statement!(note, id, updated_at));
    all.into_iter().map(|sql| statement!(sql, id)).chain(noted).collect()
}
