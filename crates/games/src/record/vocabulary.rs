//! The words that have a meaning in a record, which both steps of reading must know.

use super::characters::{plain, unmarked};
use crate::GameKind;

/// The keys that have a meaning, besides the seats'. The first three set the game up.
pub(super) const KEYS: [&str; 8] =
    ["Game", "Rules", "Position", "Result", "Resigned", "Commitment", "Seed", "Salts"];

pub(super) const GAPS: [char; 3] = [' ', ',', ';'];
/// The marks that say how good a move was, as in chess.
pub(super) const VERDICTS: [char; 6] = ['!', '?', '‼', '⁇', '⁈', '⁉'];

pub(super) fn game_named(text: &str) -> Option<GameKind> {
    // This is called for every line of actions. Nearly all have a digit, which rules them out
    // cheaply.
    let text = Some(unmarked(text)).filter(|text| !text.contains(char::is_numeric))?;
    let name = plain(text).to_lowercase().replace([' ', '-'], "");
    let is_named = |game: &GameKind| game.profile().spellings.split(' ').any(|each| each == name);
    GameKind::ALL.into_iter().find(is_named)
}

/// The game whose positions have this text's shape, whether or not it is a possible one.
pub(super) fn position_in(text: &str) -> Option<GameKind> {
    let text = plain(Some(text).filter(|text| text.contains(['/', ':']))?);
    let text = text.replace(' ', "").to_ascii_lowercase();
    GameKind::ALL.into_iter().find(|game| (game.profile().is_position)(&text))
}

/// Whether a word has the form of one of this game's actions, legal or not.
pub(super) fn is_action(game: GameKind, word: &str) -> bool {
    (game.profile().is_action)(word)
}

pub(super) fn opens_with_action(text: &str) -> bool {
    // The first word is cut out whole, so that a date's numbers are not taken for actions.
    let first = text.split(|c: char| c.is_whitespace() || c == '{' || GAPS.contains(&c)).next();
    let word = plain(first.unwrap_or_default());
    GameKind::ALL.into_iter().any(|game| is_action(game, word.trim_end_matches(VERDICTS)))
}

pub(super) fn has_action(text: &str) -> bool {
    text.split_whitespace().any(opens_with_action)
}
