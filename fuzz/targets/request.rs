//! A request to the engine gets one line of JSON, and one to the service is read or refused.

#![cfg_attr(feature = "fuzzer", no_main)]

use serde_json::value::RawValue;
use thinnai_engine::{Resources, reply};
use thinnai_service::Request;

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    // The engine is given its input a line at a time.
    let first = line.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let resources = Resources { spare_seed: 1, memory: 100_000, deadline: |_| || true };
    if let Some(reply) = reply(first, resources) {
        assert!(!reply.contains(['\n', '\r']));
        serde_json::from_str::<&RawValue>(&reply).expect("a reply is JSON");
    }
    if let Ok(Err(refusal)) = str::from_utf8(line).map(Request::read) {
        serde_json::to_string(&refusal).expect("a refusal can be sent");
    }
});

#[cfg(not(feature = "fuzzer"))]
fn main() {}
