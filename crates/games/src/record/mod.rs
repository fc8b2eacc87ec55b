//! Game records: text that a person can read and type. See `docs/formats.md`.
//!
//! Reading has two steps: `paste` unwraps what people have pasted, and `parse` reads the game.

mod characters;
mod error;
mod parse;
mod paste;
mod vocabulary;

use std::{collections::BTreeMap, fmt};

pub use characters::{plain_digit, printable};
pub use error::{Cause, Problem, RecordError, Warning};

use crate::{ActionError, Outcome, Position, Seat, fair, seat_name};

/// The size of the largest record that is read, in bytes.
pub const LARGEST: usize = 1 << 20;
const LINE_WIDTH: usize = 64;
/// The key of the note on a match's opening, and the words before and after its number. Saved
/// records hold these, so they may not change.
const RANDOM_OPENING: [&str; 3] = ["Note", "the first ", " moves were drawn at random"];

/// What a record calls one of the computer's own players.
pub fn computer_name(bot: &str) -> String {
    format!("Computer ({bot})")
}

/// What a record calls a program that has taken a person's part.
pub fn program_name(name: &str) -> String {
    format!("{name} (program)")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Position,
    pub names: BTreeMap<Seat, String>,
    /// Every other header, such as `Date`, in order.
    pub notes: Vec<(String, String)>,
    pub proof: Option<Proof>,
    pub actions: Vec<String>,
    /// The position after the last action.
    pub end: Position,
    pub resigned: Option<Seat>,
}

/// What a finished game's throws came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub seed: fair::Bytes,
    pub salts: Vec<fair::Bytes>,
}

impl Record {
    /// The record of some actions, with no headers but the game's.
    pub fn of(start: Position, actions: Vec<String>) -> Result<Self, ActionError> {
        let mut end = start;
        actions.iter().try_for_each(|action| end.advance(action).map(drop))?;
        let (names, notes) = Default::default();
        Ok(Self { start, names, notes, proof: None, actions, end, resigned: None })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.outcome_if_resigned(self.resigned)
    }

    /// The values of the notes that have this key, in any letter case.
    pub fn noted<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let named = self.notes.iter().filter(move |(own, _)| own.eq_ignore_ascii_case(key));
        named.map(|(_, value)| value.as_str())
    }

    /// How many of the first actions were drawn at random, and so were nobody's choice.
    pub fn random_opening(&self) -> usize {
        let [key, before, after] = RANDOM_OPENING;
        let count = |note: &str| {
            note.to_ascii_lowercase().strip_prefix(before)?.strip_suffix(after)?.parse().ok()
        };
        self.noted(key).find_map(count).unwrap_or(0).min(self.actions.len())
    }

    pub fn note_random_opening(&mut self, count: usize) {
        let [key, before, after] = RANDOM_OPENING;
        self.notes.extend((count > 0).then(|| (key.to_owned(), format!("{before}{count}{after}"))));
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, rules) = (self.start.kind(), self.start.rules());
        writeln!(f, "Game: {}\nRules: {rules}", game.name())?;
        if !self.start.is_start() {
            writeln!(f, "Position: {}", self.start)?;
        }
        let named = |seat| Some((seat_name(seat), self.names.get(&seat)?.clone()));
        let names = self.start.seats().into_iter().filter_map(named);
        let result = self.outcome().map(|outcome| ("Result", outcome.to_string()));
        let resigned = self.resigned.map(|seat| ("Resigned", seat.to_string()));
        let proof = self.proof.iter().flat_map(|Proof { seed, salts }| {
            let commitment = hex::encode(fair::commitment(seed));
            [
                ("Commitment", commitment),
                ("Seed", hex::encode(seed)),
                ("Salts", fair::written(salts)),
            ]
        });
        let own = result.into_iter().chain(resigned).chain(proof);
        let own = own.map(|(key, value)| (key.to_owned(), value));
        for (key, value) in names.chain(self.notes.iter().cloned()).chain(own) {
            writeln!(f, "{}", format!("{key}: {value}").trim_end())?;
        }

        let mut line = String::new();
        for action in &self.actions {
            if line.len() >= LINE_WIDTH && (game.profile().begins_turn)(action) {
                write!(f, "\n{}", std::mem::take(&mut line).trim_end())?;
            }
            line.extend([action, " "]);
        }
        writeln!(f, "\n{}", line.trim_end())
    }
}
