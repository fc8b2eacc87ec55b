//! The input is a rule set, and a position on the next line. A position is refused, or can be shown
//! and judged, and leads by every action to one that reads back.

#![cfg_attr(feature = "fuzzer", no_main)]

use thinnai_ai::{Bot, Limits};
use thinnai_games::{GameKind, Position};

fn assert_reads_back(position: Position) {
    let (rules, text) = (position.rules(), position.to_string());
    assert_eq!(Position::new(position.kind(), Some(&rules), Some(&text)), Ok(position));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((rules, text)) = text.split_once('\n') else { return };
    for game in GameKind::ALL {
        let Ok(position) = Position::new(game, Some(rules), Some(text)) else { continue };
        assert_reads_back(position);
        assert_ne!(position.diagram(), "");
        let legal = position.view().legal;
        for action in &legal {
            let mut after = position;
            after.advance(action).expect("a legal action plays");
            assert_reads_back(after);
        }
        let choice = Bot::Casual.choose(&position, 1, &Limits::new(0, &|| true));
        assert!(choice.is_none_or(|choice| legal.contains(&choice)));
    }
});

#[cfg(not(feature = "fuzzer"))]
fn main() {}
