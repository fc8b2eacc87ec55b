//! `random` and `greedy`. Strength is reported against these two, so they never change.

use rand::{Rng, seq::IndexedRandom};
use thinnai_games::{
    Game,
    pachisi::{self, Place},
    pallanguzhi,
};

pub fn random_cup(game: &pallanguzhi::Position, rng: &mut impl Rng) -> Option<pallanguzhi::Action> {
    game.legal().choose(rng).copied()
}

/// The cup that captures most, less what it hands the opponent; the lowest on a tie.
pub fn greedy_cup(game: &pallanguzhi::Position) -> Option<pallanguzhi::Action> {
    let loss = |&action: &pallanguzhi::Action| {
        let mut loss = 0;
        let mut after = *game;
        after.play_unchecked(action, |step| {
            if let pallanguzhi::Step::Captured { shells, by, .. } = step {
                loss += i32::from(shells) * if Some(by) == game.mover() { -1 } else { 1 };
            }
        });
        loss
    };
    game.legal().into_iter().min_by_key(loss)
}

pub fn random_move(game: &pachisi::Position, rng: &mut impl Rng) -> pachisi::Action {
    let mut moves = game.legal();
    moves.retain(|action| *action != pachisi::Action::Pass);
    moves.choose(rng).copied().unwrap_or(pachisi::Action::Pass)
}

/// What a Pachisi move is worth to `greedy`, least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Plain,
    Castle,
    Home,
    Entry,
    Capture { victims_steps: u32 },
}

/// The most appealing move; among equals, that of the most advanced piece.
pub fn greedy_move(game: &pachisi::Position) -> pachisi::Action {
    game.landings()
        .filter_map(|(from, landing)| Some((from, landing.ok()?)))
        .max_by_key(|&(from, to)| (priority(*game, from, to), from))
        .map_or(pachisi::Action::Pass, |(from, to)| pachisi::Action::Move { from, to })
}

pub(crate) fn priority(mut game: pachisi::Position, from: Place, to: Place) -> Priority {
    let mut victims_steps = 0;
    game.play_unchecked(pachisi::Action::Move { from, to }, |step| {
        if let pachisi::Step::Captured { from, .. } = step {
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
