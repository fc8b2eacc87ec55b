use thinnai_core::Seat;

use crate::{pachisi, pallanguzhi};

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "game", content = "steps", rename_all = "kebab-case"))]
pub enum Steps {
    Pallanguzhi(Vec<pallanguzhi::Step>),
    Pachisi(Vec<pachisi::Step>),
}

impl Move {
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
