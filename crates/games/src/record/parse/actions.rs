//! The actions below a record's headers, with their numbers, marks and comments.

use thinnai_core::text::number;

use super::{headers::Header, opening::names_a_game};
use crate::{
    Position, Turn, excerpt, fair,
    record::{
        Problem, Proof, RecordError,
        characters::{plain, unmarked},
        paste::Line,
        vocabulary::{GAPS, VERDICTS, game_named, is_action, opens_with_action, position_in},
    },
};

const NUMBER_ENDS: [char; 2] = ['.', ')'];
const ARROWS: [&str; 11] = ["-->", "->", "=>", "--", "➡\u{fe0f}", "➡", "→", "⟶", "⇒", "➔", "➜"];

/// The actions and move numbers of a text with no comments. They are made one at a time, since a
/// long line's would not all fit in a browser's Worker.
pub(super) fn words_in(text: &str) -> impl Iterator<Item = String> + use<> {
    let text = ARROWS.iter().fold(plain(text), |text, arrow| {
        if text.contains(arrow) { text.replace(arrow, "-") } else { text }
    });
    // A move's dash may have spaces round it, and a number may have none after it.
    let closed_up: String = text.split('-').flat_map(|part| ["-", part.trim()]).skip(1).collect();
    let mut taken = 0;
    let words = std::iter::from_fn(move || {
        let rest = closed_up[taken..].trim_start_matches(GAPS);
        let word =
            rest.split_inclusive(|c| GAPS.contains(&c) || NUMBER_ENDS.contains(&c)).next()?;
        taken = closed_up.len() - rest.len() + word.len();
        let word = unmarked(word.trim_end_matches(GAPS));
        // A question mark by itself may stand for an action that was forgotten.
        let action =
            Some(unmarked(word.trim_end_matches(VERDICTS))).filter(|rest| !rest.is_empty());
        Some(action.unwrap_or(word).to_owned())
    });
    words.filter(|word| !word.is_empty())
}

pub(super) fn move_number(word: &str) -> Option<u32> {
    number(word.strip_suffix(NUMBER_ENDS)?)
}

/// Plays the actions. Returns them in their standard spelling, with the position that they reach.
pub(super) fn replay<'a>(
    start: Position,
    mut lines: impl Iterator<Item = Line<'a>>,
    proof: Option<&Proof>,
) -> Result<(Vec<String>, Position), RecordError> {
    let (actions, dangling, comment) = Default::default();
    let mut replay =
        Replay { position: start, proof, actions, numbers: 0, throws: 0, dangling, comment };
    while let Some(line) = lines.next() {
        let header = Header::said(line).filter(|_| replay.comment.is_none());
        let text = replay.uncommented(line)?;
        let problem = match header {
            Some(header) => Some(Problem::LateHeader { key: excerpt(&header.key) }),
            None => is_prose(&text).then(|| Problem::StrayText { found: excerpt(&plain(&text)) }),
        };
        if let Some(problem) = problem {
            // The next game's title or rules may come before its name.
            let second = std::iter::once(line).chain(lines).find(|&line| names_a_game(line));
            let second = second.filter(|_| !replay.actions.is_empty());
            let second = second.map(|line| Problem::SecondGame.at(line.number));
            return Err(second.unwrap_or(problem.at(line.number)));
        }
        words_in(&text).try_for_each(|word| replay.take(line.number, &word))?;
    }
    let unclosed = replay.comment.map(|line| Problem::OpenComment.at(line));
    unclosed.or(replay.dangling).map_or(Ok((replay.actions, replay.position)), Err)
}

/// Whether a line is ordinary text, as opposed to actions with a typing mistake in them.
fn is_prose(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let opens_with_word = words.next().is_some_and(|first| {
        first.contains(char::is_alphabetic)
            && !first.contains(char::is_numeric)
            && !opens_with_action(unmarked(first))
    });
    (opens_with_word && words.next().is_some())
        || position_in(text).is_some()
        || game_named(text).is_some()
}

struct Replay<'a> {
    position: Position,
    proof: Option<&'a Proof>,
    actions: Vec<String>,
    numbers: u32,
    throws: usize,
    /// The error to give if the latest move number turns out to have no action after it.
    dangling: Option<RecordError>,
    /// The line on which a comment in braces began, until it ends.
    comment: Option<usize>,
}

impl Replay<'_> {
    fn uncommented(&mut self, line: Line) -> Result<String, RecordError> {
        let mut text = String::new();
        for c in line.said.chars() {
            match (self.comment, c) {
                (None, '#') => break,
                (None, '{') => self.comment = Some(line.number),
                (None, _) => text.push(c),
                // Comments cannot nest, or one forgotten brace would hide every action up to the
                // end of the next comment.
                (Some(opened), '{') => return Err(Problem::OpenComment.at(opened)),
                (Some(_), '}') => {
                    self.comment = None;
                    text.push(' ');
                }
                (Some(_), _) => {}
            }
        }
        Ok(text)
    }

    fn take(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        let Some(number) = move_number(word) else { return self.play(line, word) };
        let misnumbered = Problem::Misnumbered { found: excerpt(word) }.at(line);
        self.numbers += 1;
        // In a game where "1" is an action, a late "1." could be that with a stray full stop.
        let begins_late =
            self.numbers == 1 && !self.actions.is_empty() && is_action(self.position.kind(), "1");
        if number != self.numbers || self.dangling.is_some() || begins_late {
            return Err(self.dangling.take().unwrap_or(misnumbered));
        }
        self.dangling = Some(misnumbered);
        Ok(())
    }

    fn play(&mut self, line: usize, word: &str) -> Result<(), RecordError> {
        self.dangling = None;
        let number = self.actions.len() + 1;
        let proof = self.proof.filter(|_| matches!(self.position.turn(), Turn::Chance(_)));
        let expected = proof.and_then(|proof| {
            self.throws += 1;
            self.position.throw_for(fair::fall(&proof.seed, &proof.salts, self.throws - 1))
        });
        let illegal = |reason| Problem::Illegal { number, action: excerpt(word), reason }.at(line);
        let action = self.position.advance(word).map_err(illegal)?;
        if let Some(expected) = expected.filter(|expected| *expected != action) {
            return Err(Problem::WrongThrow { number, action, expected }.at(line));
        }
        self.actions.push(action);
        Ok(())
    }
}
