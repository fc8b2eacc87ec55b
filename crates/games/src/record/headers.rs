//! The `Key: value` lines above a record's actions.

use std::collections::BTreeMap;

use super::{
    Problem, Proof, RecordError, Warning,
    text::{plain, printable},
};
use crate::{GameKind, Outcome, Position, Seat, StartError, excerpt, fair, seat_name};

const PALLANGUZHI: &str = "pallanguzhi pallanguli pallankuzhi pallankuli pallanguzi pallankuzi \
    pallamkuzhi pallanghuzi pallaanguzhi பல்லாங்குழி पल्लांगुड\u{93c}ी पल्लांगु\u{95c}ी पल्लांगुली";
const PACHISI: &str = "pachisi pachesi pacheesi pachchisi pacisi पचीसी पच्चीसी பச்சீசி பச்சிசி";

const KEYS: [&str; 8] =
    ["Game", "Rules", "Position", "Result", "Resigned", "Commitment", "Seed", "Salts"];
const MOST_WARNINGS: usize = 20;

#[derive(Clone)]
pub(super) struct Header {
    pub line: usize,
    pub key: String,
    pub value: String,
}

impl Header {
    pub fn read((line, text): (usize, &str)) -> Option<Self> {
        let (key, value) = text.split_once(':')?;
        let is_header = key.starts_with(char::is_alphabetic) && !key.contains('#');
        is_header.then(|| Self { line, key: printable(key), value: printable(value) })
    }

    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    pub fn game(&self) -> Option<GameKind> {
        let name = plain(&self.value).to_lowercase().replace([' ', '-'], "");
        let among = |spellings: &str| spellings.split(' ').any(|spelling| spelling == name);
        [(PALLANGUZHI, GameKind::Pallanguzhi), (PACHISI, GameKind::Pachisi)]
            .into_iter()
            .find_map(|(spellings, game)| (self.is("Game") && among(spellings)).then_some(game))
    }

    /// The known key that this one is a slip for.
    pub fn resembles(&self) -> Option<&'static str> {
        let key = self.key.to_lowercase();
        KEYS.into_iter().find(|known| {
            let known = known.to_lowercase();
            key.len() <= 2 * known.len()
                && (strsim::osa_distance(&key, &known) <= known.len() / 5
                    || key.starts_with(&known))
        })
    }

    /// What a note looks as if it was meant to be.
    fn meant(&self, start: &Position) -> Option<String> {
        let opens_play = |text: &str| {
            let text = plain(text);
            let mut words =
                text.split([' ', ',']).filter(|word| !word.is_empty() && !word.ends_with('.'));
            let mut position = *start;
            words.clone().count() > 1
                && words.by_ref().take(2).all(|word| position.advance(word).is_ok())
        };
        let names_actions = ["Moves", "Move", "Actions"].iter().any(|key| self.is(key));
        Some(if self.is("Result") {
            let says_nothing =
                ["", "*", "-", "unfinished"].contains(&self.value.to_lowercase().as_str());
            let sides = start.sides().into_iter().map(|side| format!("{side} / "));
            (!says_nothing).then(|| format!("Result: {}draw", sides.collect::<String>()))?
        } else if self.is("Seed") || self.is("Salts") {
            "Commitment, Seed, Salts".to_owned()
        } else if opens_play(&self.key) {
            format!("{} # …", excerpt(&self.key))
        } else if (names_actions && !self.value.is_empty()) || opens_play(&self.value) {
            format!("\"{}\"", self.found())
        } else {
            self.resembles()?.to_owned()
        })
    }

    pub fn found(&self) -> String {
        excerpt(&self.value)
    }
}

/// The headers that have yet to be given a meaning.
pub(super) struct Headers(pub Vec<Header>);

impl Headers {
    pub fn take(&mut self, key: &str) -> Result<Option<Header>, RecordError> {
        let taken: Vec<_> = self.0.extract_if(.., |header| header.is(key)).collect();
        match &taken[..] {
            [_, again, ..] => Err(Problem::Repeated { key: key.to_owned() }.at(again.line)),
            _ => Ok(taken.into_iter().next()),
        }
    }

    pub fn start(&mut self, game: GameKind) -> Result<Position, RecordError> {
        let given = [self.take("Rules")?, self.take("Position")?];
        let [rules, position] = given.each_ref().map(|header| {
            header.as_ref().map(|header| plain(&header.value)).filter(|text| !text.is_empty())
        });
        let line = |which: usize| given[which].as_ref().map_or(0, |header| header.line);
        Position::new(game, rules.as_deref(), position.as_deref()).map_err(|error| match error {
            StartError::Rules(error) => Problem::BadRules { detail: error.to_string() }.at(line(0)),
            StartError::Position(reason) => Problem::BadPosition { reason }.at(line(1)),
        })
    }

    /// If a seat is named twice, the later line stays a note.
    pub fn names(&mut self, start: &Position) -> BTreeMap<Seat, String> {
        let named = |seat| {
            let key = seat_name(seat);
            let first = self.0.iter().position(|header| header.is(&key))?;
            Some((seat, self.0.remove(first).value)).filter(|(_, name)| !name.is_empty())
        };
        start.seats().into_iter().filter_map(named).collect()
    }

    /// A `Seed` alone may be someone's own note, so it is `Commitment` that claims a proof.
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

    pub fn resigned(&mut self, end: &Position) -> Result<Option<Seat>, RecordError> {
        let Some(header) = self.take("Resigned")? else { return Ok(None) };
        let may_resign = end.sides().len() == 2 && end.turn().outcome().is_none();
        match seats_in(&header.value).as_deref() {
            Some(&[seat]) if may_resign && end.seats().contains(&seat) => Ok(Some(seat)),
            _ => Err(Problem::BadResignation { found: header.found() }.at(header.line)),
        }
    }

    /// A `Result` that names no winner or draw stays as a note.
    pub fn check_result(&mut self, outcome: Option<Outcome>) -> Result<(), RecordError> {
        // One partner may stand for the side.
        let agrees = |claim: &str| match (outcome, seats_in(claim).unwrap_or_default()) {
            (Some(Outcome::Win(side)), seats) => {
                !seats.is_empty() && seats.iter().all(|&seat| side.contains(seat))
            }
            (_, seats) => seats.is_empty(),
        };
        let is_claim =
            |header: &mut Header| header.is("Result") && seats_in(&header.value).is_some();
        for header in self.0.extract_if(.., is_claim) {
            let found = header.found();
            match outcome {
                None => return Err(Problem::EndsEarly { found }.at(header.line)),
                Some(played) if !agrees(&header.value) => {
                    let played = played.to_string();
                    return Err(Problem::WrongResult { found, played }.at(header.line));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    pub fn warnings(&self, start: &Position) -> Vec<Warning> {
        let warning = |header: &Header| {
            let found = excerpt(&format!("{}: {}", header.key, header.value));
            Some(Warning { line: header.line, found, meant: header.meant(start)? })
        };
        self.0.iter().filter_map(warning).take(MOST_WARNINGS).collect()
    }
}

/// The seats that a text names: `YB`, `South wins`, `Red and Green`. A draw names none.
fn seats_in(text: &str) -> Option<Vec<Seat>> {
    let text = text.to_lowercase();
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if words().any(|word| ["draw", "drawn", "tie"].contains(&word)) {
        return Some(Vec::new());
    }
    let all = "SNYRBG".chars().map(Seat::new);
    let mut seats = Vec::new();
    for word in words()
        .take_while(|word| !["win", "wins", "won"].contains(word))
        .filter(|&word| word != "and")
    {
        let named = all.clone().find(|&seat| seat_name(seat).eq_ignore_ascii_case(word));
        let lettered =
            |letter: char| all.clone().find(|seat| seat.letter().eq_ignore_ascii_case(&letter));
        match named {
            Some(seat) => seats.push(seat),
            None if word.len() <= 2 => {
                seats.extend(word.chars().map(lettered).collect::<Option<Vec<_>>>()?);
            }
            None => return None,
        }
    }
    Some(seats).filter(|seats| (1..=2).contains(&seats.len()))
}
