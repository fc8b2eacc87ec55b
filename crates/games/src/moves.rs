use thinnai_core::Seat;

use crate::{GameKind, pachisi, pallanguzhi};

/// An action that was played, with everything that it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Move {
    /// The position that it was played in, from which a query can play it again.
    pub before: String,
    pub seat: Seat,
    pub action: String,
    #[cfg_attr(feature = "wire", serde(flatten))]
    pub steps: Steps,
    /// Why a computer declined to move. Only a table's updates give it.
    #[cfg_attr(feature = "wire", serde(skip_serializing_if = "Option::is_none"), ts(optional))]
    pub motive: Option<Motive>,
}

/// What a Pachisi player keeps by declining, which the best of the open moves would give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "kebab-case"))]
pub enum Motive {
    /// The piece is on a castle from which this score takes it home.
    CastleForScore { score: u8 },
    /// No throw of this colour's hits the piece where it is, and one would where it would land.
    OutOfReach { colour: pachisi::Colour },
    /// This score takes the piece home, and is likelier than any that would after the move.
    ExactScore { score: u8 },
    /// A piece of this colour is close in front, or has yet to come by.
    Ambush { colour: pachisi::Colour },
    /// The piece is on a castle, and would leave for an open square.
    OnCastle,
    /// The partner, who is this colour, has further to go, so hurrying gains nothing.
    PartnerBehind { colour: pachisi::Colour },
    /// None of the above holds. The move was just judged to be worse than none.
    NoGain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "game", content = "steps", rename_all = "kebab-case"))]
pub enum Steps {
    Pallanguzhi(Vec<pallanguzhi::Step>),
    Pachisi(Vec<pachisi::Step>),
}

impl Move {
    pub fn game(&self) -> GameKind {
        match self.steps {
            Steps::Pallanguzhi(_) => GameKind::Pallanguzhi,
            Steps::Pachisi(_) => GameKind::Pachisi,
        }
    }

    /// Whether its player could have moved, and chose not to.
    pub fn is_decline(&self) -> bool {
        let declined = |step: &pachisi::Step| matches!(step, pachisi::Step::Declined { .. });
        matches!(&self.steps, Steps::Pachisi(steps) if steps.iter().any(declined))
    }

    /// Leaves out the steps that only an animation needs, which are most of a long game's bulk.
    pub fn abridge(&mut self) {
        use pallanguzhi::Step::{Dropped, Filled, Lifted};
        match &mut self.steps {
            Steps::Pallanguzhi(steps) => {
                steps
                    .retain(|step| !matches!(step, Lifted { .. } | Dropped { .. } | Filled { .. }));
            }
            Steps::Pachisi(_) => {}
        }
    }
}
