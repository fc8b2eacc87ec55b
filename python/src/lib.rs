//! The native part of the Python package. `_native.pyi` declares what it offers.

mod batch;
mod duel;
mod encoding;
mod game;
mod picture;
mod search;
mod spelling;

use pyo3::{exceptions::PyValueError, prelude::*};
use thinnai_games::{GameKind, Position};

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        duel::{Score, play_match},
        game::{Analysis, Game},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn position(game: &str, rules: Option<&str>, text: Option<&str>) -> PyResult<Position> {
    let game: GameKind = game.parse().map_err(invalid)?;
    Position::new(game, rules, text).map_err(invalid)
}

/// The seed that was given, or else one from Python's `random`, so that `random.seed` governs it.
/// A negative seed wraps round, as in the engine protocol.
fn seed_or_random(py: Python<'_>, seed: Option<i128>) -> PyResult<u64> {
    match seed {
        Some(seed) => Ok(seed as u64),
        None => py.import("random")?.call_method1("getrandbits", (64,))?.extract(),
    }
}
