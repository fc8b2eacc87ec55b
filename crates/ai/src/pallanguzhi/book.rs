//! The margins of the first move under the best-known rule sets, so that `master` opens at once.
//!
//! `cargo xtask solve` writes the book. A line is a rule set, a colon and a margin for each cup,
//! with `?` after any that is only an estimate, and `-` for a kasi.

use thinnai_games::{
    Game, GameKind,
    pallanguzhi::{Action, Player, Position, Rules},
};

use super::margin::Margin;

const BOOK: &str = include_str!("../../data/openings.txt");

/// The options that make no difference to how a round is played, and so are not in the book.
const IGNORED: [&str; 2] = ["rounds", "clockwise"];

/// The name under which the book would have a rule set.
pub fn heading(rules: Rules) -> String {
    let matters =
        |word: &&str| !word.split_once('=').is_some_and(|(key, _)| IGNORED.contains(&key));
    rules.to_string().split(' ').filter(matters).collect::<Vec<_>>().join(" ")
}

/// The book's rule sets in its order, and then any named way of playing that it lacks.
pub fn rule_sets() -> Vec<Rules> {
    let booked = BOOK.lines().filter_map(|line| Some(line.split_once(':')?.0));
    let named = GameKind::Pallanguzhi.profile().ways.iter().map(|way| way.rules);
    let mut all = Vec::new();
    for rules in booked.chain(named).filter_map(|text| text.parse().ok()) {
        all.extend(heading(rules).parse().ok().filter(|rules| !all.contains(rules)));
    }
    all
}

fn every_cup() -> impl Iterator<Item = Action> {
    Player::South.row().map(Action::lifting)
}

pub fn line(rules: Rules, margins: &[Margin]) -> String {
    let written = |action| match margins.iter().find(|each| each.action == action) {
        Some(each) => format!(" {}{}", each.margin, if each.exact { "" } else { "?" }),
        None => " -".to_owned(),
    };
    format!("{}:{}\n", heading(rules), every_cup().map(written).collect::<String>())
}

/// The book's margins, if the board is as at the start. Either player may be opening any round.
pub fn opening(position: &Position) -> Option<Vec<Margin>> {
    let start = Position::start(position.rules());
    let is_fresh = |player| {
        position.packed_row(player) == start.packed_row(player)
            && !position.kasis().any(|kasi| position.has_claimed(player, kasi))
    };
    if position.quiet() > 0 || position.is_second_turn() || !Player::BOTH.into_iter().all(is_fresh)
    {
        return None;
    }
    let heading = heading(position.rules());
    let margins = BOOK.lines().find_map(|line| line.strip_prefix(&heading)?.strip_prefix(':'))?;
    let read = |(action, text): (_, &str)| {
        let margin = text.trim_end_matches('?').parse().ok()?;
        Some(Margin { action, margin, exact: !text.ends_with('?') })
    };
    Some(every_cup().zip(margins.split_whitespace()).filter_map(read).collect())
}

/// Formats a book as the rows of the table in `docs/solved.md`.
pub fn table_rows(book: &str) -> String {
    let row = |(rules, margins): (&str, &str)| {
        format!("| `{rules}` | {} |\n", margins.split_whitespace().collect::<Vec<_>>().join(" | "))
    };
    book.lines().filter_map(|line| line.split_once(':')).map(row).collect()
}
