//! What is kept of one reviewed game.

use serde::{Deserialize, Serialize};
use thinnai_games::Position;
use thinnai_table::TableId;

/// One reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Account {
    pub table: TableId,
    pub start: Position,
    pub ended_at: u64,
    /// Whether it was played from the start, with no undo.
    pub counts: bool,
    pub choices: usize,
    pub loss: f32,
    pub luck: f32,
}
