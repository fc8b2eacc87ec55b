//! Running a search while other Python threads run, and stopping it on Ctrl-C.

use std::{
    cell::{Cell, OnceCell},
    time::{Duration, Instant},
};

use pyo3::prelude::*;
use thinnai_ai::Limits;

/// Looking for a signal needs the interpreter, which may mean waiting for another thread.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
pub const DEFAULT_MEGABYTES: u32 = 256;

/// `ms` is the most time that the search may take.
pub fn search<T: Send>(
    py: Python<'_>,
    ms: Option<u64>,
    megabytes: u32,
    work: impl FnOnce(&Limits) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (started, looked, raised) =
            (Instant::now(), Cell::new(Duration::ZERO), OnceCell::new());
        let stop = || {
            let elapsed = started.elapsed();
            if elapsed > looked.get() + BETWEEN_LOOKS {
                looked.set(elapsed);
                if let Err(error) = Python::attach(|py| py.check_signals()) {
                    raised.set(error).ok();
                }
            }
            raised.get().is_some() || ms.is_some_and(|ms| elapsed >= Duration::from_millis(ms))
        };
        let found = work(&Limits::new((megabytes as usize).saturating_mul(1_000_000), &stop));
        raised.into_inner().map_or(Ok(found), Err)
    })
}
