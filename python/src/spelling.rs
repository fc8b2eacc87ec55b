//! Each action's text, made once. Making a string takes longer than playing the action.

use std::fmt::Display;

use pyo3::{prelude::*, sync::PyOnceLock, types::PyString};
use thinnai_games::{pachisi, pallanguzhi};

/// The steps of a Pachisi route, which are also more than any cup's number or any score.
const STEPS: usize = pachisi::Place::HOME.step() as usize + 1;

static TEXTS: [PyOnceLock<Py<PyString>>; (2 + STEPS) * STEPS] = [const { PyOnceLock::new() }; _];

pub trait Spelt: Display + Copy {
    /// A number that no other action of either game has.
    fn code(self) -> usize;

    #[inline]
    fn text(self, py: Python<'_>) -> &'static Py<PyString> {
        TEXTS[self.code()].get_or_init(py, || PyString::intern(py, &self.to_string()).unbind())
    }
}

impl Spelt for pallanguzhi::Action {
    fn code(self) -> usize {
        self.cup(pallanguzhi::Player::South).index()
    }
}

impl Spelt for pachisi::Action {
    fn code(self) -> usize {
        match self {
            Self::Pass => STEPS,
            Self::Throw(score) => STEPS + usize::from(score),
            Self::Move { from, to } => {
                (2 + usize::from(from.step())) * STEPS + usize::from(to.step())
            }
        }
    }
}
