//! Noticing the lines that have no effect on the game, but look as if they were meant to.

use super::{
    actions::{move_number, words_in},
    headers::Header,
    result::seats_in,
};
use crate::{
    Position, excerpt,
    record::{
        Cause, Warning,
        characters::{plain, printable},
        paste::Line,
        vocabulary::{KEYS, game_named, is_action, position_in},
    },
};

const MOST_WARNINGS: usize = 20;
/// How many lines are looked over on each side of the one that names the game.
const REACH: usize = 500;
/// The number of words in the longest rule set, when it has spaces round each `=`.
const LONGEST_RULES: usize = 16;
/// Notes whose numbers are not actions. They include those that a table or a contest writes.
const FACTS: [&str; 20] = [
    "Age",
    "Assisted",
    "Board",
    "Date",
    "Day",
    "Event",
    "Handed over",
    "Leg",
    "Level",
    "Match",
    "Out of time",
    "Played by computer",
    "Replaced",
    "Round",
    "Score",
    "Stand-in",
    "Table",
    "Time",
    "Title",
    "Venue",
];
/// Ordinary words that are a letter away from a key.
const NO_SLIPS: [&str; 3] = ["Roles", "Ruler", "Rulers"];

/// How a record was read.
pub(super) struct Reading {
    pub start: Position,
    pub has_rules: bool,
    pub game_line: usize,
    /// The line on which the actions begin, if there are any.
    pub first_action: Option<usize>,
}

/// Why a line has no effect, and what it was perhaps meant to be.
type Doubt = (Cause, String);

impl Reading {
    /// Gives at most one warning for each line of the title, and for each header that has been
    /// given no meaning.
    pub fn warnings<'a>(
        &self,
        title: impl Iterator<Item = Line<'a>>,
        headers: &[Header],
    ) -> Vec<Warning> {
        let warning = |line, found: &str, (cause, meant)| Warning {
            line,
            found: excerpt(&printable(found)),
            meant,
            cause,
        };
        let above = (title.filter(|line| line.number + REACH > self.game_line))
            .filter_map(|line| Some(warning(line.number, line.said, self.in_title(line)?)));
        let headers = &headers[..headers.len().min(REACH)];
        let is_talk = headers.iter().filter(|header| self.may_be_a_turn(header)).count() > 1;
        let below = headers.iter().filter_map(|header| {
            let found = format!("{}: {}", header.key, header.value);
            Some(warning(header.line, &found, self.in_header(header, is_talk)?))
        });
        above.chain(below).take(MOST_WARNINGS).collect()
    }

    fn in_title(&self, line: Line) -> Option<Doubt> {
        let setting = Header::setting(line).filter(|it| !it.is("Game") || it.game().is_some());
        if let Some(header) = setting {
            return Some((Cause::Title, header.key));
        }
        let header = Header::said(line);
        if self.is_all_actions(line.said) || header.iter().any(|it| self.may_be_a_turn(it)) {
            return Some((Cause::Title, format!("\"{}\"", excerpt(&printable(line.said)))));
        }
        let slip = header.as_ref().and_then(resembled).filter(|key| KEYS[1..3].contains(key));
        let meant = (slip.map(str::to_owned))
            .or_else(|| self.as_option(header.as_ref()?))
            .or_else(|| self.as_setting(line.said))?;
        Some((Cause::Slip, meant))
    }

    fn in_header(&self, header: &Header, is_talk: bool) -> Option<Doubt> {
        if let Some(rules) = self.as_option(header) {
            return Some((Cause::Slip, rules));
        }
        let text = format!("{}: {}", header.key, header.value);
        if !self.is_position(&text) && self.hides_actions(header, is_talk) {
            return Some((Cause::Named, format!("\"{}\"", header.found())));
        }
        let mut start = self.start;
        let meant = if header.names_a_seat() {
            return None;
        } else if header.is("Result") {
            let says_nothing =
                ["", "*", "-", "unfinished"].contains(&header.value.to_lowercase().as_str());
            let sides = start.sides().into_iter().map(|side| format!("{side} / "));
            (!says_nothing).then(|| format!("Result: {}draw", sides.collect::<String>()))?
        } else if actions_in(&header.key).next().is_some_and(|word| start.advance(&word).is_ok()) {
            format!("{} # …", excerpt(&header.key))
        } else if let Some(key) = resembled(header) {
            (if KEYS[5..].contains(&key) { "Commitment, Seed, Salts" } else { key }).to_owned()
        } else {
            self.as_setting(&text)?
        };
        Some((Cause::Slip, meant))
    }

    fn is_all_actions(&self, text: &str) -> bool {
        let mut words = actions_in(text).peekable();
        words.peek().is_some() && words.all(|word| is_action(self.start.kind(), &word))
    }

    fn may_be_a_turn(&self, header: &Header) -> bool {
        !is_fact(header) && !header.names_a_seat() && self.is_all_actions(&header.value)
    }

    /// Whether a header is probably actions with a name before them. `Meena: 4` and `Heat: 4` look
    /// alike, so the answer depends on what else the record holds.
    fn hides_actions(&self, header: &Header, is_talk: bool) -> bool {
        let is_action = |word: String| is_action(self.start.kind(), &word);
        let words = || actions_in(&header.value);
        if ["Moves", "Move", "Actions"].iter().any(|key| header.is(key)) {
            !header.value.is_empty()
        } else if header.names_a_seat() {
            // A name may hold a number, as `Player 1` does, but hardly a run of them.
            let has_run = words().map(is_action).filter(|&it| it).nth(2).is_some();
            self.first_action.is_none() && (has_run || self.is_all_actions(&header.value))
        } else if is_fact(header) || header.is("Result") || resembled(header).is_some() {
            false
        } else if let Some(line) = self.first_action {
            words().take(2).map(is_action).eq([true; 2])
                || (self.may_be_a_turn(header) && (is_talk || header.line + 1 == line))
        } else {
            words().any(is_action)
        }
    }

    /// The `Rules` header that a note such as `Shells: 5` stands for.
    fn as_option(&self, header: &Header) -> Option<String> {
        self.other_rules(&plain(&format!("{} {}={}", self.start.rules(), header.key, header.value)))
    }

    /// Whether a text looks like a position of this game, with or without a key before it.
    fn is_position(&self, text: &str) -> bool {
        let value = text.split_once(':').map_or(text, |(_, value)| value);
        [text, value].map(position_in).contains(&Some(self.start.kind()))
    }

    /// The header that a line stands for, if it ends in a position or a rule set.
    fn as_setting(&self, text: &str) -> Option<String> {
        if self.is_position(text) {
            return self.start.is_start().then(|| "Position: …".to_owned());
        }
        let text = plain(text);
        let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
        let gaps = text.rmatch_indices(|c: char| !c.is_alphanumeric() && !"=-".contains(c));
        let starts = gaps.map(|(at, gap)| at + gap.len()).chain([0]).take(LONGEST_RULES);
        starts.filter(|_| !self.has_rules).filter_map(|at| self.other_rules(&text[at..])).last()
    }

    fn other_rules(&self, text: &str) -> Option<String> {
        let rules = Position::new(self.start.kind(), Some(text), None).ok()?.rules();
        (rules != self.start.rules()).then(|| format!("Rules: {rules}"))
    }
}

fn actions_in(text: &str) -> impl Iterator<Item = String> {
    words_in(text.split(['#', '{']).next().unwrap_or_default())
        .filter(|word| move_number(word).is_none())
}

fn is_fact(header: &Header) -> bool {
    FACTS.iter().any(|key| header.is(key))
}

/// The known key that a header's key is probably a misspelling of. `Seeds` and `Games` are good
/// notes too, so for most keys the value must also fit.
fn resembled(header: &Header) -> Option<&'static str> {
    let (key, value) = (header.key.to_lowercase(), &header.value);
    let is_near = |known: &str| {
        let known = known.to_lowercase();
        key.len() <= 2 * known.len()
            && (strsim::osa_distance(&key, &known) <= known.len() / 5 || key.starts_with(&known))
    };
    KEYS.into_iter().find(|known| is_near(known)).filter(|&known| match known {
        "Game" => game_named(value).is_some(),
        "Rules" | "Position" => !NO_SLIPS.iter().any(|word| header.is(word)),
        "Result" | "Resigned" => seats_in(value).is_some(),
        _ => value.split(|c: char| !c.is_ascii_hexdigit()).any(|digits| digits.len() >= 16),
    })
}
