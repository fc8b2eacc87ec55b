//! Turning requests for help, review and puzzles into searches, where they are allowed.

use thinnai_ai::puzzle::Grade;
use thinnai_games::{GameKind, Move, Position, record::Record};
use thinnai_table::{
    Credits, GameResult, Identity, Occupant, Outline, Refusal, TableId, Version, utc_date,
};

use crate::{
    Hold, Platform, Reply, TableFilter,
    message::RecordView,
    request::Pick,
    search::{Job, check_length},
};

/// The game of the daily puzzle, and of any other that names none.
const PUZZLE_GAME: GameKind = GameKind::ALL[0];
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub(crate) async fn position_for_help(
    platform: &impl Platform,
    identity: &Identity,
    table: &TableId,
) -> Result<(Position, Version), Refusal> {
    let (position, version) = {
        let hold = platform.hold_latest(table).await?;
        (hold.table().position_for_help(identity.at(hold.table()))?, hold.table().version())
    };
    // This table could be a copy of one where help is off, so check the player's other games too.
    check_allowed(platform, identity, &[position]).await?;
    Ok((position, version))
}

/// For each game that a player has with others and without help, the positions that they face there.
pub(crate) async fn withheld(
    platform: &impl Platform,
    identity: &Identity,
) -> Result<Vec<Vec<Position>>, Refusal> {
    let mut all = Vec::new();
    for table in platform.tables(&identity.player, TableFilter::Unhelped).await? {
        let Ok(hold) = platform.hold(&table).await else { continue };
        all.push(hold.table().withheld(identity.at(hold.table())));
    }
    Ok(all)
}

/// Refuses to help with a position that resembles one which is withheld.
pub(crate) async fn check_allowed(
    platform: &impl Platform,
    identity: &Identity,
    positions: &[Position],
) -> Result<(), Refusal> {
    let (here, elsewhere) =
        (withheld(platform, identity).await?, platform.withheld_elsewhere().await);
    let is_asked = |live| positions.iter().any(|position| position.resembles(live));
    if here.iter().flatten().chain(&elsewhere).any(is_asked) {
        Err(Refusal::HelpIsOff)
    } else {
        Ok(())
    }
}

pub(crate) async fn review(
    platform: &impl Platform,
    identity: &Identity,
    start: Position,
    actions: Vec<String>,
) -> Result<Job, Refusal> {
    check_length(&actions)?;
    let (mut position, mut judged) = (start, Vec::new());
    for action in &actions {
        judged.push(position);
        position.advance(action)?;
    }
    check_allowed(platform, identity, &judged).await?;
    Ok(Job::Review(start, actions))
}

pub(crate) async fn puzzle(
    platform: &impl Platform,
    identity: &Identity,
    pick: Pick,
) -> Result<Job, Refusal> {
    let at = |game: Option<_>, rules: Option<String>, position: Option<&str>| {
        Position::new(game.unwrap_or(PUZZLE_GAME), rules.as_deref(), position)
    };
    let (position, job): (_, fn(_) -> _) = match pick {
        Pick::Daily { day } => {
            let too_far = || Refusal::Malformed { detail: "`day` is too far off".to_owned() };
            let date = utc_date(day.map_or(platform.now(), |day| u64::from(day) * DAY_MS))
                .ok_or_else(too_far)?;
            let (start, seed) = (at(None, None, None)?, date.to_julian_day().unsigned_abs().into());
            return Ok(Job::Puzzle {
                start,
                seed,
                grade: Grade::Medium,
                date: Some(date.to_string()),
            });
        }
        Pick::Seeded { seed, grade, game, rules } => {
            return Ok(Job::Puzzle {
                start: at(game, rules, None)?,
                seed: seed.into(),
                grade,
                date: None,
            });
        }
        Pick::Position { position, game, rules } => {
            (at(game, rules, Some(&position))?, Job::CheckPuzzle)
        }
        Pick::Drill { game, rules, position } => {
            (at(Some(game), Some(rules), Some(&position))?, Job::Drill)
        }
    };
    check_allowed(platform, identity, &[position]).await?;
    Ok(job(position))
}

pub(crate) async fn record(
    platform: &impl Platform,
    identity: &Identity,
    table: &TableId,
    key: Option<&str>,
) -> Result<Reply, Refusal> {
    let hold = platform.hold_latest(table).await?;
    let player = identity.at(hold.table());
    hold.table().admit(player, key)?;
    let here = hold.table().seats_of(player).collect();
    let (Outline { seats, near, .. }, view) =
        (hold.table().summary().outline(player), RecordView::of(hold.table().record())?);
    Ok(Reply::Game(Box::new(RecordView { here, seats, near, ..view })))
}

impl RecordView {
    pub(crate) fn of(mut record: Record) -> Result<Self, Refusal> {
        check_length(&record.actions)?;
        let (mut position, mut moves) = (record.start, Vec::new());
        for action in &record.actions {
            moves.push(position.play(action)?);
            moves.last_mut().into_iter().for_each(Move::abridge);
        }
        let (text, credits) = (record.to_string(), Credits::take_from(&mut record));
        let (seats, order) = (Occupant::in_record(&record, &credits), record.start.seats());
        let is_person = |seat: &_| matches!(seats.get(seat), Some(Occupant::Person { .. }));
        let by_computer = |&place: &usize| credits.is_by_computer(moves[place].seat, place);
        Ok(Self {
            text,
            start: record.start.view(),
            end: record.end.to_string(),
            by_computer: (0..moves.len()).filter(by_computer).collect(),
            moves,
            random_opening: record.random_opening(),
            result: GameResult::of_record(&record, &credits),
            proven_throws: record.proof.is_some(),
            near: order.iter().copied().find(is_person).unwrap_or(order[0]),
            seats,
            assisted: credits.assisted,
            names: record.names,
            notes: record.notes,
            here: Vec::new(),
            warnings: Vec::new(),
        })
    }
}
