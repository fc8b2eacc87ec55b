//! The bots `random` and `greedy`. Strength is reported against these two, so they must never
//! change.

use rand::{Rng, seq::IndexedRandom};
use thinnai_games::pallanguzhi::{Action, Game, Position, Step};

pub fn random_cup(game: &Position, rng: &mut impl Rng) -> Option<Action> {
    game.legal().choose(rng).copied()
}

/// Chooses the cup that captures most, less what it hands the opponent. The lowest cup wins a tie.
pub fn greedy_cup(game: &Position) -> Option<Action> {
    let loss = |&action: &Action| {
        let mut loss = 0;
        let mut after = *game;
        after.play_unchecked(action, |step| {
            if let Step::Captured { shells, by, .. } = step {
                loss += i32::from(shells) * if Some(by) == game.mover() { -1 } else { 1 };
            }
        });
        loss
    };
    game.legal().into_iter().min_by_key(loss)
}
