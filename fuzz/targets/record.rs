//! A record is refused, or is written so that it reads back as the same game.

#![cfg_attr(feature = "fuzzer", no_main)]

use thinnai_games::record::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game = |record: Record| (record.start, record.actions, record.end, record.resigned);
    match Record::read(bytes) {
        Ok((record, _)) => {
            let again = Record::read(record.to_string().as_bytes()).map(|(again, _)| game(again));
            assert_eq!(again.map_err(|error| error.to_string()), Ok(game(record)));
        }
        Err(error) => assert_ne!(error.to_string(), ""),
    }
});

#[cfg(not(feature = "fuzzer"))]
fn main() {}
