//! Help during a game: what each move would do, and which is best.

use thinnai_games::{Game, Position, pallanguzhi::Cup, with_game};

use crate::{Limits, Playable, Value};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "game", rename_all = "kebab-case"))]
pub enum Preview {
    Pallanguzhi {
        action: String,
        /// Where the last shell falls.
        last: Option<Cup>,
        /// The shells captured by the mover, and by the opponent, before any sweep.
        won: u32,
        given: u32,
        /// The captured shells, by the cup that they came from.
        taken: Vec<(Cup, u32)>,
        /// The kasis that the mover claims for the first time.
        claims: Vec<Cup>,
        /// Whether the mover also makes the next move of the round.
        again: bool,
    },
    Pachisi {
        action: String,
        /// The chance that the piece is hit where it is, and where it would land.
        risk_before: f32,
        risk: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Appraisal {
    pub action: String,
    /// The action's value, in the units of the engine protocol's `values`.
    pub worth: f32,
    pub exact: bool,
}

impl From<Value> for Appraisal {
    fn from(Value { action, worth, exact }: Value) -> Self {
        Self { action, worth: worth.number(), exact }
    }
}

/// What an action would do, if it is legal and there is something to show for it.
pub fn preview(position: &Position, action: &str) -> Option<Preview> {
    with_game!(position, game => game.preview(game.parse_action(action).ok()?))
}

/// The previews of all the legal actions.
pub fn previews(position: &Position) -> Vec<Preview> {
    with_game!(position, game => game.legal().iter().filter_map(|&it| game.preview(it)).collect())
}

/// Ranks every choice, best first, with as much work as `master` does. Among equals, the hint comes
/// first.
pub fn appraise(position: &Position, limits: &Limits) -> Vec<Appraisal> {
    let (mut all, advice) = with_game!(position, game => game.advice(limits));
    all.sort_by_key(|each| advice.as_ref().is_none_or(|advice| advice.action != each.action));
    all.sort_by(|a, b| b.worth.number().total_cmp(&a.worth.number()));
    all.into_iter().map(Into::into).collect()
}

/// The best choice, if someone has one to make.
pub fn hint(position: &Position, limits: &Limits) -> Option<Appraisal> {
    with_game!(position, game => game.advice(limits)).1.map(Into::into)
}
