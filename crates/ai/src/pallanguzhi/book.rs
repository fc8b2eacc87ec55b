//! The margins of the first move under every rule set, so that `master` opens at once.
//!
//! `cargo xtask solve` writes the book. A line is a rule set, a colon and seven margins,
//! with `?` after any that is only an estimate.

use thinnai_games::{
    Game, RuleSet,
    pallanguzhi::{Cup, Position, Rules},
};

use super::analysis::Margin;

const BOOK: &str = include_str!("../../data/openings.txt");

/// The options that make no difference to how a round is played, and so are not in the book.
const IGNORED: [&str; 1] = ["rounds"];

/// Every rule set that plays a round differently. They come in the book's order, after any that it
/// does not have yet.
pub fn rule_sets() -> Vec<Rules> {
    let mut all = Vec::new();
    for &(mut preset) in Rules::PRESETS {
        let mut texts = vec![preset.to_string()];
        for option in preset.options().iter().filter(|option| !IGNORED.contains(&option.key())) {
            let (key, plain) = (option.key(), texts.clone());
            for value in &option.spellings()[1..] {
                texts.extend(plain.iter().map(|text| format!("{text} {key}={value}")));
            }
        }
        all.extend(texts.iter().filter_map(|text| text.parse::<Rules>().ok()));
    }
    all.sort_by_cached_key(|rules| BOOK.find(&format!("{rules}:")));
    all
}

pub fn line(rules: Rules, margins: &[Margin]) -> String {
    let written = |each: &Margin| format!(" {}{}", each.margin, if each.exact { "" } else { "?" });
    format!("{rules}:{}\n", margins.iter().map(written).collect::<String>())
}

/// The book's margins, if every cup is full as at the start. Either player may be opening any round.
pub fn opening(position: &Position) -> Option<Vec<Margin>> {
    let rules = position.rules();
    if position.quiet() > 0 || Cup::all().any(|cup| position.shells(cup) != rules.shells()) {
        return None;
    }
    let text = rules.to_string();
    let matters =
        |word: &&str| !word.split_once('=').is_some_and(|(key, _)| IGNORED.contains(&key));
    let name = text.split(' ').filter(matters).collect::<Vec<_>>().join(" ");
    let margins = BOOK.lines().find_map(|line| line.strip_prefix(&name)?.strip_prefix(':'))?;
    let read = |(action, text): (_, &str)| {
        Some(Margin {
            action,
            margin: text.trim_end_matches('?').parse().ok()?,
            exact: !text.ends_with('?'),
        })
    };
    position.legal().into_iter().zip(margins.split_whitespace()).map(read).collect()
}

/// Formats a book as the rows of the table in `docs/solved.md`.
pub fn table_rows(book: &str) -> String {
    let row = |(rules, margins): (&str, &str)| {
        format!("| `{rules}` | {} |\n", margins.split_whitespace().collect::<Vec<_>>().join(" | "))
    };
    book.lines().filter_map(|line| line.split_once(':')).map(row).collect()
}
