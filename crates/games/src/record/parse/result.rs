//! The `Result` and `Resigned` headers, which people write in their own words.

use super::headers::{Header, Headers};
use crate::{
    Outcome, Position, Seat,
    kind::all_seats,
    record::{Problem, RecordError},
};

const DRAWS: [&str; 3] = ["draw", "drawn", "tie"];
const WINS: [&str; 3] = ["win", "wins", "won"];

impl Headers {
    /// Takes the seat that resigned. If partners resigned together, it is the one named first.
    pub fn resigned(&mut self, end: &Position) -> Result<Option<Seat>, RecordError> {
        let Some(header) = self.take("Resigned")? else { return Ok(None) };
        let may_resign = end.sides().len() == 2 && end.turn().outcome().is_none();
        let is_a_side = |seats: &[Seat]| {
            end.sides().iter().any(|side| seats.iter().all(|&seat| side.contains(seat)))
        };
        let named = readings(&header.value).into_iter().flatten();
        match named.filter(|seats| is_a_side(seats)).find_map(|seats| seats.first().copied()) {
            Some(seat) if may_resign => Ok(Some(seat)),
            _ => Err(Problem::BadResignation { found: header.found() }.at(header.line)),
        }
    }

    /// Checks each `Result` against the outcome. One that names no winner or draw stays as a note.
    pub fn check_result(&mut self, outcome: Option<Outcome>) -> Result<(), RecordError> {
        // Naming one partner is enough to name their side.
        let agrees = |seats: &Vec<Seat>| match outcome {
            Some(Outcome::Win(side)) => {
                !seats.is_empty() && seats.iter().all(|&seat| side.contains(seat))
            }
            Some(Outcome::Draw) => seats.is_empty(),
            None => false,
        };
        let holds = |header: &Header| readings(&header.value).iter().flatten().any(agrees);
        let is_claim = |header: &mut Header| {
            header.is("Result") && (holds(header) || seats_in(&header.value).is_some())
        };
        let claims: Vec<_> = self.0.extract_if(.., is_claim).collect();
        let Some(wrong) = claims.into_iter().find(|header| !holds(header)) else { return Ok(()) };
        let found = wrong.found();
        let problem = match outcome {
            Some(played) => Problem::WrongResult { found, played: played.to_string() },
            None => Problem::EndsEarly { found },
        };
        Err(problem.at(wrong.line))
    }
}

/// The seats named by the whole of a text, and by what comes before a remark in brackets.
fn readings(text: &str) -> [Option<Vec<Seat>>; 2] {
    [seats_in(text), text.split(['(', '[', '{']).next().and_then(seats_in)]
}

/// The seats that a text names: `YB`, `South wins`, `Red and Green`. A draw names none. Whatever
/// follows the word for winning is a remark.
pub(super) fn seats_in(text: &str) -> Option<Vec<Seat>> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let subject = words.take_while(|word| !WINS.contains(word));
    if subject.clone().any(|word| DRAWS.contains(&word)) {
        return Some(Vec::new());
    }
    let mut seats = Vec::new();
    for word in subject.filter(|&word| word != "and") {
        let lettered = |letter| Some(all_seats().find(|(seat, _)| seat.letter() == letter)?.0);
        match all_seats().find(|(_, name)| name.eq_ignore_ascii_case(word)) {
            Some((seat, _)) => seats.push(seat),
            None if word.len() <= 2 => {
                let letters = word.to_ascii_uppercase();
                seats.extend(letters.chars().map(lettered).collect::<Option<Vec<_>>>()?);
            }
            None => return None,
        }
    }
    Some(seats).filter(|seats| (1..=2).contains(&seats.len()))
}
