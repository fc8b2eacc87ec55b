//! What is asked and told about practice.

use serde::{Deserialize, Serialize};
use thinnai_ai::puzzle::Grade;
use thinnai_games::{GameKind, Position, Seat};
use thinnai_table::{Refusal, TableId};
use ts_rs::TS;

use super::{
    drills::{Day, DrillView},
    progress::Progress,
};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum PracticeAction {
    /// Changes nothing. With a puzzle, it also asks whether that has been solved.
    Read {
        #[ts(optional)]
        puzzle: Option<Spot>,
    },
    /// Also asks for the player's progress, and for a game that has yet to be reviewed.
    Survey {
        /// The games to pass over, because they cannot be reviewed just now.
        skip: Vec<TableId>,
    },
    Tried {
        puzzle: Spot,
        solved: bool,
        /// The day whose daily puzzle it is.
        #[ts(optional)]
        daily: Option<Day>,
    },
    Drilled {
        drill: Spot,
        solved: bool,
    },
    DropDrill {
        drill: Spot,
    },
    /// Gives a review's judgements of the player's own actions in one of their finished games.
    Reviewed {
        table: TableId,
        judged: Vec<Judged>,
    },
    /// Starts afresh. Games that have ended already are then left out.
    Clear {},
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub(super) game: GameKind,
    pub(super) rules: String,
    pub(super) position: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PracticeView {
    /// The days in a row on which the daily puzzle has been solved, up to today or yesterday.
    pub(super) streak: u32,
    pub(super) solved_today: bool,
    pub(super) puzzles_solved: usize,
    /// Whether the puzzle that the request named has been solved.
    pub(super) is_solved: bool,
    /// The grade that suits the player in each game.
    pub(super) grades: Vec<(GameKind, Grade)>,
    pub(super) drills: DrillView,
    /// These two are given only for `survey`.
    pub(super) progress: Vec<Progress>,
    pub(super) unreviewed: Option<Unreviewed>,
}

impl Spot {
    pub(crate) fn position(&self) -> Result<Position, Refusal> {
        Ok(Position::new(self.game, Some(&self.rules), Some(&self.position))?)
    }
}

/// What a review said of one action.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "JudgedAction")]
pub struct Judged {
    pub(super) index: usize,
    /// Whether there was more than one action to choose from.
    pub(super) choice: bool,
    pub(super) loss: f32,
    pub(super) mistake: bool,
    pub(super) luck: f32,
}

/// A game to `review`, and how many there are with it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Unreviewed {
    pub(super) count: usize,
    pub(super) table: TableId,
    pub(super) game: GameKind,
    pub(super) rules: String,
    pub(super) position: String,
    pub(super) actions: Vec<String>,
    pub(super) seats: Vec<Seat>,
}
