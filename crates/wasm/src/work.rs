//! The searches. Each blocks its Worker until it is done, or until `deadline` in milliseconds since
//! 1970, and uses at most `memory` bytes.

use thinnai_engine::{Resources, reply};
use thinnai_service::{BotJob, Limits, Search};
use wasm_bindgen::prelude::*;

use crate::{json, outside::now};

/// For work that needs no table and no deadline.
pub const QUICK: Limits = Limits { memory: 0, stop: &|| false };
const HASTY_MEMORY: usize = 2_000_000;
const HASTY_MS: f64 = 200.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ send(message: string): void }")]
    pub type Page;

    #[wasm_bindgen(method)]
    fn send(this: &Page, message: &str);
}

/// The computer's choice.
#[wasm_bindgen]
pub fn think(thought: &str, memory: usize, deadline: f64) -> Result<Option<String>, JsError> {
    let thought: BotJob = serde_json::from_str(thought)?;
    Ok(thought.run(&Limits { memory, stop: &|| now() >= deadline }))
}

pub fn in_haste(thought: &BotJob) -> Option<String> {
    let deadline = now() + HASTY_MS;
    thought.run(&Limits { memory: HASTY_MEMORY, stop: &|| now() >= deadline })
}

/// Sends the page a search's parts, and then its reply.
#[wasm_bindgen]
pub fn search(search: &str, memory: usize, deadline: f64, page: &Page) -> Result<(), JsError> {
    let search: Search = serde_json::from_str(search)?;
    let limits = Limits { memory, stop: &|| now() >= deadline };
    page.send(&json(&search.run(&limits, |part| page.send(&json(&part)))));
    Ok(())
}

/// One line of the engine protocol, by which this build is held to the rule vectors and measured.
#[wasm_bindgen]
pub fn engine(line: &str, memory: usize) -> Option<String> {
    let received = now();
    let deadline = |ms: u64| move || now() >= received + ms as f64;
    reply(line.as_bytes(), Resources { spare_seed: received as u64, memory, deadline })
}
