//! What a move is worth.

use thinnai_games::pallanguzhi::Action;

/// The mover's shells less the opponent's, stores included, when the round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub action: Action,
    pub margin: i32,
    pub exact: bool,
}
