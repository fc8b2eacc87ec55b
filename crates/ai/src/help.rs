//! Help during a game: what each move would do, and which is best.

use serde::Serialize;
use thinnai_games::{
    Game, Position,
    pachisi::{self as race, Action},
    pallanguzhi::{self as sowing, Cup, Step},
};
use ts_rs::TS;

use crate::{
    Limits, Value,
    pachisi::{policy::played, risk::risk, search},
    pallanguzhi::analysis::{Analyser, Margin, best},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Preview {
    Pallanguzhi {
        action: String,
        /// Where the last shell falls.
        last: Option<Cup>,
        /// The shells captured by the mover, and by the opponent, before any sweep.
        won: u32,
        given: u32,
        /// The same shells by cup.
        taken: Vec<(Cup, u32)>,
    },
    Pachisi {
        action: String,
        /// The chance that the piece is hit where it is, and where it would land.
        risk_before: f32,
        risk: f32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Appraisal {
    pub action: String,
    /// As the engine protocol's `values`.
    pub worth: f32,
    pub exact: bool,
}

impl Preview {
    pub fn action(&self) -> &str {
        let (Self::Pallanguzhi { action, .. } | Self::Pachisi { action, .. }) = self;
        action
    }
}

/// One for each cup or move that is open.
pub fn previews(position: &Position) -> Vec<Preview> {
    match position {
        Position::Pallanguzhi(game) => {
            game.legal().into_iter().map(|cup| sown(*game, cup)).collect()
        }
        Position::Pachisi(game) => {
            game.legal().into_iter().filter_map(|each| landed(game, each)).collect()
        }
    }
}

fn sown(mut position: sowing::Position, action: sowing::Action) -> Preview {
    let (mover, mut last, mut won, mut given) = (position.mover(), None, 0, 0);
    let mut taken = [0; 14];
    position.play_unchecked(action, |step| match step {
        Step::Dropped { cup } => last = Some(cup),
        Step::Captured { cup, shells, by, .. } => {
            *(if Some(by) == mover { &mut won } else { &mut given }) += u32::from(shells);
            taken[cup.index()] += u32::from(shells);
        }
        _ => {}
    });
    let taken = Cup::all().zip(taken).filter(|&(_, shells)| shells > 0).collect();
    Preview::Pallanguzhi { action: action.to_string(), last, won, given, taken }
}

fn landed(position: &race::Position, action: Action) -> Option<Preview> {
    let (Action::Move { from, to }, Some(mover)) = (action, position.mover()) else { return None };
    Some(Preview::Pachisi {
        action: action.to_string(),
        risk_before: risk(position, mover, from),
        risk: risk(&played(*position, action), mover, to),
    })
}

impl From<Margin> for Appraisal {
    fn from(Margin { action, margin, exact }: Margin) -> Self {
        Self { action: action.to_string(), worth: margin as f32, exact }
    }
}

impl From<Value> for Appraisal {
    fn from(Value { action, worth, exact }: Value) -> Self {
        Self { action, worth: worth.number(), exact }
    }
}

/// Every choice and the one to advise, from one search, so that they cannot disagree.
fn consider(position: &Position, limits: &Limits) -> (Vec<Appraisal>, Option<Appraisal>) {
    match position {
        Position::Pallanguzhi(game) => {
            let margins = Analyser::new(limits).appraised(game, limits);
            let advice = best(game, &margins).map(Into::into);
            (margins.into_iter().map(Into::into).collect(), advice)
        }
        Position::Pachisi(game) if game.throw().is_some() => {
            let all = search::Expectimax::default().fully(game, limits);
            let values: Vec<Appraisal> =
                search::values(game, &all).into_iter().map(Into::into).collect();
            let action = search::advice(game, &all).to_string();
            let advice = values.iter().find(|each| each.action == action).cloned();
            (values, advice)
        }
        Position::Pachisi(_) => (Vec::new(), None),
    }
}

/// Every choice, best first, with as much work as `master` does. The hint is first among equals.
pub fn appraise(position: &Position, limits: &Limits) -> Vec<Appraisal> {
    let (mut all, advice) = consider(position, limits);
    all.sort_by_key(|each| advice.as_ref().is_none_or(|advice| advice.action != each.action));
    all.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    all
}

/// The best choice, if someone has one to make.
pub fn hint(position: &Position, limits: &Limits) -> Option<Appraisal> {
    consider(position, limits).1
}
