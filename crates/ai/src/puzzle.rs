//! Positions in which one choice is clearly best, and drills, in which several may be good enough.

use thinnai_games::{Motive, Position, with_game};

use crate::{
    Limits, Playable,
    help::{Appraisal, appraise},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(rename_all = "kebab-case"))]
pub enum Grade {
    /// Only here can the answer be `greedy`'s choice.
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Puzzle {
    pub rules: String,
    pub position: String,
    /// How many turns one must look ahead, this one included, for the winning cup to stand out. Seven
    /// stands for any more, and 0 for a puzzle that is not about looking ahead.
    pub sight: u32,
    pub grade: Grade,
    /// What follows from each legal action.
    pub tries: Vec<Try>,
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Try {
    #[cfg_attr(feature = "wire", serde(flatten))]
    pub value: Appraisal,
    pub solves: bool,
    /// The mover's proven margin, where the game is played out. It is otherwise 0.
    pub margin: i32,
    /// The best play by both players after this action, to the end.
    pub line: Vec<String>,
}

/// Why a choice in Pachisi is best. `risk` is the chance of being hit that it leaves to the piece
/// with the most to lose, and `otherwise` is that which the next best choice leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "kebab-case"))]
pub enum Reason {
    /// It lands where it cannot be hit.
    Shield {
        risk: f32,
        otherwise: f32,
    },
    Risk {
        risk: f32,
        otherwise: f32,
    },
    Wait {
        motive: Motive,
    },
    /// It sends back a piece that had made this many steps.
    Capture {
        steps: u32,
    },
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// A puzzle under the rules of `start`, if there are any. Every platform gives a seed the same one.
pub fn generate(start: &Position, seed: u64, grade: Grade, limits: &Limits) -> Option<Puzzle> {
    with_game!(start, game => game.seeded_puzzle(seed, grade, limits))
}

/// The puzzle in a position, if it is one.
pub fn check(position: &Position, limits: &Limits) -> Option<Puzzle> {
    with_game!(position, game => game.puzzle(limits))
}

/// Any choice as a puzzle, which every action solves that a review would not call a mistake.
pub fn drill(position: &Position, limits: &Limits) -> Option<Puzzle> {
    let values = appraise(position, limits);
    let best = values.first()?.clone();
    let tried = |value: Appraisal| {
        let is_mistake =
            with_game!(position, game => game.is_mistake(best.worth - value.worth, best.exact));
        Try { value, solves: !is_mistake, margin: 0, line: Vec::new() }
    };
    Some(Puzzle {
        rules: position.rules(),
        position: position.to_string(),
        sight: 0,
        grade: Grade::Medium,
        tries: values.into_iter().map(tried).collect(),
        reason: None,
    })
}
