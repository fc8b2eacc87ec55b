//! A rule set is refused, or is written so that it reads back and has a start that does too.

#![cfg_attr(feature = "fuzzer", no_main)]

use thinnai_games::{GameKind, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in GameKind::ALL {
        match Position::new(game, Some(text), None) {
            Ok(start) => {
                let again = Position::new(game, Some(&start.rules()), Some(&start.to_string()));
                assert_eq!(again, Ok(start));
            }
            Err(error) => assert_ne!(error.to_string(), ""),
        }
    }
});

#[cfg(not(feature = "fuzzer"))]
fn main() {}
