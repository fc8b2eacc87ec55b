//! The searches. Each blocks its Worker until it is done, or until `deadline` in milliseconds since
//! 1970, and uses at most `memory` bytes.

use thinnai_engine::{Resources, reply};
use thinnai_service::{BotJob, Limits, Search};
use wasm_bindgen::prelude::*;

use crate::js::{now, send};

/// These limits suit work that needs neither a transposition table nor a deadline.
pub const QUICK: Limits = Limits::new(0, &|| false);
const HASTY_MEMORY: usize = 2_000_000;
const HASTY_MS: f64 = 200.0;

/// Chooses the computer's action.
///
/// # Errors
///
/// Fails if `job` is not a [`BotJob`] in JSON.
#[wasm_bindgen]
pub fn think(job: &str, memory: usize, deadline: f64) -> Result<Option<String>, JsError> {
    let job: BotJob = serde_json::from_str(job)?;
    Ok(job.run(&Limits::new(memory, &|| now() >= deadline)))
}

/// Chooses the computer's action quickly enough to do so in the Worker that keeps the tables.
pub fn in_haste(job: &BotJob) -> Option<String> {
    let deadline = now() + HASTY_MS;
    job.run(&Limits::new(HASTY_MEMORY, &|| now() >= deadline))
}

/// Sends the page a search's parts, and then its reply.
///
/// # Errors
///
/// Fails if `search` is not a [`Search`] in JSON.
#[wasm_bindgen]
pub fn search(search: &str, memory: usize, deadline: f64) -> Result<(), JsError> {
    let search: Search = serde_json::from_str(search)?;
    let stop = || now() >= deadline;
    send(&search.run(&Limits::new(memory, &stop), |part| send(&part)));
    Ok(())
}

/// Answers one line of the engine protocol. The tests use this to check this build against the
/// rule vectors, and to measure it.
#[wasm_bindgen]
pub fn engine(line: &str, memory: usize) -> Option<String> {
    let received = now();
    let deadline = |ms: u64| move || now() >= received + ms as f64;
    reply(line.as_bytes(), Resources { spare_seed: received as u64, memory, deadline })
}
