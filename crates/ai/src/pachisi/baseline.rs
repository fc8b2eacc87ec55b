//! The bots `random` and `greedy`. Strength is reported against these two, so they must never
//! change.

use rand::{Rng, seq::IndexedRandom};
use thinnai_games::pachisi::{Action, Game, Place, Position, Step};

pub fn random_move(game: &Position, rng: &mut impl Rng) -> Action {
    let mut moves = game.legal();
    moves.retain(|action| *action != Action::Pass);
    moves.choose(rng).copied().unwrap_or(Action::Pass)
}

/// How `greedy` ranks the kinds of move, from lowest to highest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Plain,
    Castle,
    Home,
    Entry,
    Capture { victims_steps: u32 },
}

/// Chooses the move of highest priority and, among equals, that of the most advanced piece.
pub fn greedy_move(game: &Position) -> Action {
    game.landings()
        .filter_map(|(from, landing)| Some((from, landing.ok()?)))
        .max_by_key(|&(from, to)| (priority(*game, from, to), from))
        .map_or(Action::Pass, |(from, to)| Action::Move { from, to })
}

pub(crate) fn priority(mut game: Position, from: Place, to: Place) -> Priority {
    let mut victims_steps = 0;
    game.play_unchecked(Action::Move { from, to }, |step| {
        if let Step::Captured { from, .. } = step {
            victims_steps += u32::from(from.step());
        }
    });
    match (from, to) {
        _ if victims_steps > 0 => Priority::Capture { victims_steps },
        (Place::WAITING, _) => Priority::Entry,
        (_, Place::HOME) => Priority::Home,
        _ if to.is_castle() => Priority::Castle,
        _ => Priority::Plain,
    }
}
