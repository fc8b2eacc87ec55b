//! Positions as text: `Y:0,12,59,84 R:0,0,4,21 B:0,0,0,0* G:10,10,33,80 G throw=25`.

use std::fmt;

use thinnai_core::{
    Game, Seat,
    text::{excerpt, fields, number, words, write_list},
};

use crate::{
    Colour, Place, Position, Rules, Throw,
    position::Phase,
    throw_off::{Standing, ThrowOff},
};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", ts(rename = "PachisiPositionError"))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum PositionError {
    #[error(
        "these rules need the colours {expected} in that order, each with its steps, as in Y:0,12"
    )]
    WrongColours { expected: String },
    #[error("{colour} has {found} pieces, but these rules give each colour {expected}")]
    PieceCount { colour: Colour, found: usize, expected: u8 },
    #[error("{colour} cannot have a piece on step \"{found}\"; steps are 0 to 84, except 1 and 83")]
    ImpossibleStep { colour: Colour, found: String },
    #[error("{colour} is marked * but has already brought out a piece")]
    FreeEntryUsed { colour: Colour },
    #[error("{colour} on step {step} shares a square with an opponent, {opponent}")]
    OpponentsMeet { colour: Colour, step: Place, opponent: Colour },
    #[error(
        "the colours must be followed by who acts: a colour in play, or - once the game is over"
    )]
    NoMover,
    #[error(
        "\"{found}\" cannot follow who acts; throw=N or throwoff=… can, while the game goes on"
    )]
    ThrowOrThrowOff { found: String },
    #[error("{cowries} cowries cannot score \"{found}\"")]
    ImpossibleScore { found: String, cowries: u8 },
    #[error(
        "throwoff lists two or more colours in turn order, with scores for those before the one to act, and no piece has moved"
    )]
    ImpossibleThrowOff,
    #[error("{colour} has finished and cannot act")]
    FinishedMover { colour: Colour },
    #[error("the game is already over, so - must stand in place of who acts")]
    AlreadyWon,
    #[error("- marks a finished game, in which exactly one side has all its pieces home")]
    NoWinner,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &colour in self.rules.colours() {
            write!(f, "{}:", colour.seat())?;
            write_list(f, self.pieces(colour))?;
            f.write_str(if self.has_free_entry(colour) { "* " } else { " " })?;
        }
        let mover = self.colour.seat();
        match self.phase {
            Phase::Over => f.write_str("-"),
            Phase::ToThrow => write!(f, "{mover}"),
            Phase::ToMove(throw) => write!(f, "{mover} throw={}", throw.score()),
            Phase::ThrowOff(throw_off) => {
                write!(f, "{mover} throwoff=")?;
                write_list(f, throw_off.contenders().map(written_contender))
            }
        }
    }
}

fn written_contender((colour, score): (Colour, Option<u8>)) -> String {
    match score {
        Some(score) => format!("{}{score}", colour.seat()),
        None => colour.seat().to_string(),
    }
}

pub(crate) fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
    let words = words(text);
    let (listed, rest) = words.split_at(words.iter().take_while(|word| word.contains(':')).count());
    let mut position = Position::start(rules);
    read_colours(&mut position, listed)?;
    check_ring(&position)?;

    let (mover, extras) = rest.split_first().ok_or(PositionError::NoMover)?;
    (position.colour, position.phase) = if mover == "-" {
        if let Some(extra) = extras.first() {
            return Err(stray(extra));
        }
        (winner(&position)?, Phase::Over)
    } else {
        let mover = read_colour(rules, mover).ok_or(PositionError::NoMover)?;
        check_mover(&position, mover)?;
        (mover, read_phase(&position, mover, extras)?)
    };
    Ok(position)
}

fn stray(word: &str) -> PositionError {
    PositionError::ThrowOrThrowOff { found: excerpt(word) }
}

fn read_colour(rules: Rules, text: &str) -> Option<Colour> {
    let letter = text.parse::<char>().ok()?.to_ascii_uppercase();
    Colour::from_seat(Seat::new(letter)).filter(|colour| rules.colours().contains(colour))
}

fn read_colours(position: &mut Position, listed: &[String]) -> Result<(), PositionError> {
    let rules = position.rules;
    let listed: Vec<_> = listed.iter().filter_map(|word| word.split_once(':')).collect();
    let named = listed.iter().map(|(letter, _)| read_colour(rules, letter));
    if !named.eq(rules.colours().iter().copied().map(Some)) {
        let letters: Vec<_> = position.seats().iter().map(Seat::to_string).collect();
        return Err(PositionError::WrongColours { expected: letters.join(" ") });
    }
    for (&colour, (_, steps)) in rules.colours().iter().zip(listed) {
        let unmarked = steps.strip_suffix('*');
        let places = read_places(rules, colour, unmarked.unwrap_or(steps))?;
        if unmarked.is_some() && places.iter().any(|&place| place != Place::WAITING) {
            return Err(PositionError::FreeEntryUsed { colour });
        }
        position.places[colour as usize][..places.len()].copy_from_slice(&places);
        position.free_entry[colour as usize] = unmarked.is_some();
    }
    Ok(())
}

fn read_places(rules: Rules, colour: Colour, text: &str) -> Result<Vec<Place>, PositionError> {
    let read = |step: &str| {
        let place = number(step).and_then(|step| u8::try_from(step).ok()).and_then(Place::new);
        place
            .filter(|place| place.can_hold_a_piece())
            .ok_or_else(|| PositionError::ImpossibleStep { colour, found: excerpt(step) })
    };
    let mut places = text.split(',').map(read).collect::<Result<Vec<_>, _>>()?;
    if places.len() != rules.pieces().into() {
        let (found, expected) = (places.len(), rules.pieces());
        return Err(PositionError::PieceCount { colour, found, expected });
    }
    places.sort_unstable();
    Ok(places)
}

fn check_ring(position: &Position) -> Result<(), PositionError> {
    for &colour in position.rules.colours() {
        for &step in position.pieces(colour) {
            if let Some((opponent, _)) = position.opponent_on(colour, step) {
                return Err(PositionError::OpponentsMeet { colour, step, opponent });
            }
        }
    }
    Ok(())
}

fn winner(position: &Position) -> Result<Colour, PositionError> {
    let finished = |colour: &Colour| position.side_has_finished(*colour);
    let first = Colour::ALL.into_iter().find(finished);
    let alone = |winner: &Colour| !position.rules.opponents(*winner).any(|other| finished(&other));
    first.filter(alone).ok_or(PositionError::NoWinner)
}

fn check_mover(position: &Position, mover: Colour) -> Result<(), PositionError> {
    if Colour::ALL.into_iter().any(|colour| position.side_has_finished(colour)) {
        Err(PositionError::AlreadyWon)
    } else if position.has_finished(mover) {
        Err(PositionError::FinishedMover { colour: mover })
    } else {
        Ok(())
    }
}

fn read_phase(
    position: &Position,
    mover: Colour,
    words: &[String],
) -> Result<Phase, PositionError> {
    match fields(words, ["throw", "throwoff"]).map_err(stray)? {
        [None, None] => Ok(Phase::ToThrow),
        [Some(score), None] => read_throw(position.rules, score).map(Phase::ToMove),
        [None, Some(contenders)] => {
            read_throw_off(position, mover, contenders).map(Phase::ThrowOff)
        }
        [Some(score), Some(_)] => Err(stray(&format!("throw={score}"))),
    }
}

fn read_throw(rules: Rules, text: &str) -> Result<Throw, PositionError> {
    let cowries = rules.cowries();
    number(text).and_then(|score| cowries.scoring(u8::try_from(score).ok()?)).ok_or_else(|| {
        PositionError::ImpossibleScore { found: excerpt(text), cowries: cowries.count() }
    })
}

fn read_throw_off(
    position: &Position,
    mover: Colour,
    text: &str,
) -> Result<ThrowOff, PositionError> {
    let rules = position.rules;
    let mut throw_off = ThrowOff::among(&[]);
    let mut listed = Vec::new();
    for contender in text.split(',') {
        let (letter, score) = contender.split_at_checked(1).unwrap_or_default();
        let colour = read_colour(rules, letter).ok_or(PositionError::ImpossibleThrowOff)?;
        throw_off.0[colour as usize] = match score {
            "" => Standing::ToThrow,
            score => Standing::Scored(read_throw(rules, score)?.score()),
        };
        listed.push(colour);
    }
    let possible = listed.len() >= 2
        && listed.is_sorted_by(|earlier, later| earlier < later)
        && listed.contains(&mover)
        && throw_off.contenders().all(|(colour, score)| score.is_some() == (colour < mover))
        && rules.colours().iter().all(|&colour| position.has_free_entry(colour));
    possible.then_some(throw_off).ok_or(PositionError::ImpossibleThrowOff)
}
