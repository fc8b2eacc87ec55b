//! The margins of the first move under every rule set, so that `master` opens at once.
//!
//! `cargo xtask solve` writes the book. A line is a rule set, a colon and seven margins,
//! with `?` after any that is only an estimate.

use thinnai_games::{
    Game,
    pallanguzhi::{Cup, Position, Preset, Rules},
};

use super::analysis::Margin;

const BOOK: &str = include_str!("../../data/openings.txt");

/// Every rule set that plays a round differently.
pub fn rule_sets() -> Vec<Rules> {
    let standard = ["any-row", "own-row"].map(|capture| format!("standard capture={capture}"));
    let traditional = ["owner", "sower", "none"].into_iter().flat_map(|pasu| {
        ["no", "yes"].map(|opposite| format!("traditional pasu={pasu} opposite={opposite}"))
    });
    let with_shells = |rules: String| [5, 6, 7].map(|shells| format!("{rules} shells={shells}"));
    standard
        .into_iter()
        .chain(traditional)
        .flat_map(with_shells)
        .filter_map(|text| text.parse().ok())
        .collect()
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
    let mut lines = BOOK.lines().filter_map(|line| line.split_once(':'));
    let (_, margins) =
        lines.find(|(name, _)| name.parse().is_ok_and(|named| same_round(named, rules)))?;
    let read = |(action, text): (_, &str)| {
        Some(Margin {
            action,
            margin: text.trim_end_matches('?').parse().ok()?,
            exact: !text.ends_with('?'),
        })
    };
    position.legal().into_iter().zip(margins.split_whitespace()).map(read).collect()
}

fn same_round(one: Rules, other: Rules) -> bool {
    use Preset::Traditional;
    match (one.preset(), other.preset()) {
        (
            Traditional { pasu, opposite, .. },
            Traditional { pasu: same_pasu, opposite: same_opposite, .. },
        ) => (one.shells(), pasu, opposite) == (other.shells(), same_pasu, same_opposite),
        _ => one == other,
    }
}

/// A book as the rows of the table in `docs/solved.md`.
pub fn table_rows(book: &str) -> String {
    let row = |(rules, margins): (&str, &str)| {
        format!("| `{rules}` | {} |\n", margins.split_whitespace().collect::<Vec<_>>().join(" | "))
    };
    book.lines().filter_map(|line| line.split_once(':')).map(row).collect()
}
