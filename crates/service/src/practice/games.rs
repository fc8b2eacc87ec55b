//! Taking a finished game into a notebook. The page asks for the review, so that it waits in the same
//! queue as any other, behind everyone's moves, and stops when the page is left.

use thinnai_games::{Position, Seat, record::Record};
use thinnai_table::{Credits, Identity, Refusal, Table, TableId};

use super::{
    account::Account,
    drills::Day,
    messages::{Judged, Unreviewed},
    notebook::Notebook,
};
use crate::{Hold, Platform, TableFilter};

/// Only this many of a player's latest finished games are looked at.
const LATEST: u32 = 40;
/// A beginner's game may have a mistake in every move, and only the worst are worth a drill.
const DRILLS_A_GAME: usize = 3;
/// No loss or luck is larger, in either game's units.
const LARGEST: f32 = 1000.0;

/// A finished game's record and the player's seats, if they had one side to themselves. With both
/// sides at one device, there is no telling whose mistakes were whose.
fn own_game(
    notebook: &Notebook,
    table: &Table,
    identity: &Identity,
) -> Option<(Record, Vec<Seat>)> {
    table.outcome().filter(|_| table.updated_at() >= notebook.since)?;
    let (record, seats): (_, Vec<_>) =
        (table.record(), table.seats_of(identity.at(table)).collect());
    let side = record.start.side(*seats.first()?);
    seats.iter().all(|&seat| side.contains(seat)).then_some((record, seats))
}

pub(super) async fn unreviewed(
    platform: &impl Platform,
    identity: &Identity,
    notebook: &Notebook,
    skip: &[TableId],
) -> Result<Option<Unreviewed>, Refusal> {
    let mut latest =
        platform.tables(&identity.player, TableFilter::Finished { skip: 0, take: LATEST }).await?;
    latest.retain(|id| !skip.contains(id) && notebook.games.iter().all(|game| game.table != *id));
    let mut waiting = Vec::new();
    for table in latest {
        let Ok(hold) = platform.hold(&table).await else { continue };
        waiting.extend(own_game(notebook, hold.table(), identity).map(|own| (table, own)));
    }
    let count = waiting.len();
    Ok(waiting.into_iter().next().map(|(table, (Record { start, actions, .. }, seats))| {
        let (game, rules, position) = (start.kind(), start.rules(), start.to_string());
        Unreviewed { count, table, game, rules, position, actions, seats }
    }))
}

/// The position in which each action was played.
pub(super) fn befores(record: &Record) -> Vec<Position> {
    let mut position = record.start;
    let before = |action: &String| Some(position).filter(|_| position.advance(action).is_ok());
    record.actions.iter().map_while(before).collect()
}

pub(super) fn note(
    notebook: &mut Notebook,
    (id, table): (&TableId, &Table),
    identity: &Identity,
    judged: &[Judged],
    today: Day,
) {
    let is_new = notebook.games.iter().all(|game| game.table != *id);
    let Some((mut record, seats)) = own_game(notebook, table, identity).filter(|_| is_new) else {
        return;
    };
    let (credits, befores) = (Credits::take_from(&mut record), befores(&record));
    let is_own = |each: &&Judged| {
        let seat = befores.get(each.index).and_then(|before| before.turn().seat());
        seat.is_some_and(|seat| seats.contains(&seat) && !credits.is_by_computer(seat, each.index))
    };
    let mut own: Vec<_> = judged.iter().filter(is_own).collect();
    notebook.add_game(Account {
        table: id.clone(),
        start: record.start,
        ended_at: table.updated_at(),
        counts: record.start.is_start() && !credits.assisted,
        choices: own.iter().filter(|each| each.choice).count(),
        loss: own.iter().map(|each| each.loss.clamp(0.0, LARGEST)).sum(),
        luck: own.iter().map(|each| each.luck.clamp(-LARGEST, LARGEST)).sum(),
    });
    own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    for worst in own.iter().filter(|each| each.mistake).take(DRILLS_A_GAME) {
        notebook.drills.add(id, befores[worst.index], record.actions[worst.index].clone(), today);
    }
}
