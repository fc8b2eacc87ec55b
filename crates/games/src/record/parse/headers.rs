//! The `Key: value` lines above a record's actions.

use std::collections::BTreeMap;

use crate::{
    GameKind, Position, Seat, StartError, excerpt, fair,
    kind::all_seats,
    record::{
        Problem, Proof, RecordError,
        characters::{plain, printable, unmarked},
        paste::{Line, chat::unwrapped},
        vocabulary::{KEYS, game_named, opens_with_action},
    },
    seat_name,
};

/// How many senders' names may come before a header, as in `Fwd: Meena: Game: Pachisi`.
const MOST_SENDERS: usize = 3;

#[derive(Clone)]
pub(super) struct Header {
    pub line: usize,
    pub key: String,
    pub value: String,
}

impl Header {
    fn split(line: usize, text: &str) -> Option<Self> {
        let (key, value) = text.split_once(':')?;
        let is_commented = key.contains('#') || (key.contains('{') && opens_with_action(key));
        let is_header = key.starts_with(char::is_alphabetic) && !is_commented;
        is_header.then(|| Self { line, key: printable(key), value: printable(value) })
    }

    /// Reads the whole line as a header, without stripping anything from it.
    pub fn bare(line: Line) -> Option<Self> {
        Self::split(line.number, line.whole)
    }

    fn inside_marks(line: usize, text: &str) -> Option<Self> {
        let Self { key, value, .. } = Self::split(line, text)?;
        Some(Self { line, key: unmarked(&key).to_owned(), value: unmarked(&value).to_owned() })
    }

    /// Reads a header from what is left of the line without a chat's or an e-mail's additions.
    pub fn said(line: Line) -> Option<Self> {
        Self::inside_marks(line.number, line.said)
    }

    /// Reads a header like [`said`](Self::said), but only `Game`, `Rules` or `Position`. These
    /// three are distinctive enough to be found after an emoji or a sender's name too.
    pub fn setting(line: Line) -> Option<Self> {
        let tails =
            std::iter::successors(Some(line.said), |text| Some(unwrapped(text.split_once(':')?.1)));
        let is_symbol = |c: char| c.is_whitespace() || !(c.is_ascii() || c.is_alphanumeric());
        (tails.take(MOST_SENDERS + 1))
            .filter_map(|text| Self::inside_marks(line.number, text.trim_start_matches(is_symbol)))
            // Whatever follows a seat's key is a player's name, even if it looks like a header.
            .take_while(|header| !header.names_a_seat())
            .find(|header| KEYS[..3].iter().any(|key| header.is(key)))
    }

    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    pub fn names_a_seat(&self) -> bool {
        all_seats().any(|(_, name)| self.is(name))
    }

    pub fn game(&self) -> Option<GameKind> {
        self.is("Game").then(|| game_named(&self.value))?
    }

    /// The value as a rule set or a position.
    pub fn notation(&self) -> String {
        plain(unmarked(&self.value))
    }

    pub fn found(&self) -> String {
        excerpt(&self.value)
    }
}

/// The headers that have yet to be given a meaning.
pub(super) struct Headers(pub Vec<Header>);

impl Headers {
    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|header| header.is(key))
    }

    pub fn take(&mut self, key: &str) -> Result<Option<Header>, RecordError> {
        let taken: Vec<_> = self.0.extract_if(.., |header| header.is(key)).collect();
        match &taken[..] {
            [_, again, ..] => Err(Problem::Repeated { key: key.to_owned() }.at(again.line)),
            _ => Ok(taken.into_iter().next()),
        }
    }

    pub fn start(&mut self, game: GameKind) -> Result<Position, RecordError> {
        let given = [self.take("Rules")?, self.take("Position")?];
        let [rules, position] = given
            .each_ref()
            .map(|header| header.as_ref().map(Header::notation).filter(|text| !text.is_empty()));
        let line = |which: usize| given[which].as_ref().map_or(0, |header| header.line);
        Position::new(game, rules.as_deref(), position.as_deref()).map_err(|error| match error {
            StartError::Rules(error) => Problem::BadRules { detail: error.to_string() }.at(line(0)),
            StartError::Position(reason) => Problem::BadPosition { reason }.at(line(1)),
        })
    }

    /// Takes the players' names. If a seat is named twice, the later line stays a note.
    pub fn names(&mut self, start: &Position) -> BTreeMap<Seat, String> {
        let named = |seat| {
            let key = seat_name(seat);
            let first = self.0.iter().position(|header| header.is(&key))?;
            Some((seat, self.0.remove(first).value)).filter(|(_, name)| !name.is_empty())
        };
        start.seats().into_iter().filter_map(named).collect()
    }

    /// Takes the proof of the throws. Only a `Commitment` header claims that there is one, since a
    /// `Seed` alone may be someone's own note.
    pub fn proof(&mut self) -> Result<Option<Proof>, RecordError> {
        let Some(commitment) = self.take("Commitment")? else { return Ok(None) };
        let mut needed = |key| self.take(key)?.ok_or(Problem::BadProof.at(commitment.line));
        let (seed, salts) = (needed("Seed")?, needed("Salts")?);
        let values = |header: &Header, most: usize| -> Result<Vec<fair::Bytes>, RecordError> {
            let text = plain(&header.value);
            let words = text.split([',', ' ']).filter(|word| !word.is_empty());
            let values: Option<Vec<_>> =
                words.map(|word| hex::FromHex::from_hex(word).ok()).collect();
            values.filter(|values| values.len() <= most).ok_or(Problem::BadProof.at(header.line))
        };
        match (&values(&commitment, 1)?[..], &values(&seed, 1)?[..]) {
            (&[promised], &[seed]) if fair::commitment(&seed) == promised => {
                Ok(Some(Proof { seed, salts: values(&salts, 4)? }))
            }
            ([_], [_]) => Err(Problem::WrongSeed.at(seed.line)),
            _ => Err(Problem::BadProof.at(seed.line)),
        }
    }
}
