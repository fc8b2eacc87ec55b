//! Positions as text: `Y:0,12,59,84 R:0,0,4,21 B:0,0,0,0* G:10,10,33,80 G throw=25`.

use std::fmt;

use thinnai_core::{
    Game, Seat, Side,
    text::{excerpt, fields, number, words, write_list},
};

use crate::{
    Colour, Place, Position, Rules, Throw,
    moves::MOST_GRACES,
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
        "\"{found}\" cannot follow who acts; throwoff=…, or throw=N, graces=N and captured=… can, and only captured once the game is over"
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
    #[error("graces is 1 or 2, and is written only under third-grace=void, after the throw-off")]
    ImpossibleGraces,
    #[error(
        "captured lists sides, such as YB,RG, and is written only under cut=yes, after the throw-off"
    )]
    ImpossibleCaptured,
    #[error("{colour} has a piece beyond step 76, but its side has not captured")]
    HomeWithoutCapture { colour: Colour },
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
        }?;
        if self.graces > 0 {
            write!(f, " graces={}", self.graces)?;
        }
        let captors = self.captors();
        if !captors.is_empty() {
            f.write_str(" captured=")?;
        }
        write_list(f, captors)
    }
}

impl Position {
    /// The sides that have made the capture that `cut=yes` asks for, in turn order.
    fn captors(&self) -> Vec<Side> {
        let rules = self.rules;
        let leads = |colour: Colour| rules.partner(colour).is_none_or(|partner| colour < partner);
        let colours = rules.colours().iter().copied().filter(|_| rules.needs_capture());
        colours
            .filter(|&colour| leads(colour) && !self.owes_capture(colour))
            .map(|colour| rules.side(colour))
            .collect()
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
    let captured = if mover == "-" {
        let [captured] = fields(extras, ["captured"]).map_err(stray)?;
        (position.colour, position.phase) = (winner(&position)?, Phase::Over);
        captured
    } else {
        position.colour = read_colour(rules, mover).ok_or(PositionError::NoMover)?;
        check_mover(&position)?;
        let [throw, throw_off, graces, captured] =
            fields(extras, ["throw", "throwoff", "graces", "captured"]).map_err(stray)?;
        position.phase = read_phase(&position, throw, throw_off)?;
        position.graces = graces.map_or(Ok(0), |text| read_graces(&position, text))?;
        captured
    };
    if let Some(sides) = captured {
        read_captors(&mut position, sides)?;
    }
    check_way_home(&position)?;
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
        if unmarked.is_none() {
            position.free_entry.remove(colour);
        }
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

fn check_mover(position: &Position) -> Result<(), PositionError> {
    if Colour::ALL.into_iter().any(|colour| position.side_has_finished(colour)) {
        Err(PositionError::AlreadyWon)
    } else if !position.takes_turns(position.colour) {
        Err(PositionError::FinishedMover { colour: position.colour })
    } else {
        Ok(())
    }
}

fn read_phase(
    position: &Position,
    throw: Option<&str>,
    throw_off: Option<&str>,
) -> Result<Phase, PositionError> {
    match [throw, throw_off] {
        [None, None] => Ok(Phase::ToThrow),
        [Some(score), None] => read_throw(position.rules, score).map(Phase::ToMove),
        [None, Some(contenders)] => read_throw_off(position, contenders).map(Phase::ThrowOff),
        [Some(score), Some(_)] => Err(stray(&format!("throw={score}"))),
    }
}

fn read_throw(rules: Rules, text: &str) -> Result<Throw, PositionError> {
    let cowries = rules.cowries();
    number(text).and_then(|score| cowries.scoring(u8::try_from(score).ok()?)).ok_or_else(|| {
        PositionError::ImpossibleScore { found: excerpt(text), cowries: cowries.count() }
    })
}

fn read_throw_off(position: &Position, text: &str) -> Result<ThrowOff, PositionError> {
    let (rules, mover) = (position.rules, position.colour);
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

fn read_graces(position: &Position, text: &str) -> Result<u8, PositionError> {
    let counted = position.rules.void_third_grace() && position.throw_off().next().is_none();
    let graces = if text.is_empty() { Some(0) } else { number(text) };
    let graces = graces.filter(|&graces| counted && graces <= MOST_GRACES.into());
    graces.map(|graces| graces as u8).ok_or(PositionError::ImpossibleGraces)
}

fn read_captors(position: &mut Position, text: &str) -> Result<(), PositionError> {
    let rules = position.rules;
    if !rules.needs_capture() || position.throw_off().next().is_some() {
        return Err(PositionError::ImpossibleCaptured);
    }
    let sorted = |letters: &str| {
        let mut letters: Vec<_> = letters.to_ascii_lowercase().chars().collect();
        letters.sort_unstable();
        letters
    };
    for name in text.split(',').filter(|_| !text.is_empty()) {
        let is_named = |colour: &&Colour| sorted(&rules.side(**colour).to_string()) == sorted(name);
        let colour = rules.colours().iter().find(is_named);
        let colour = colour.filter(|&&colour| position.owes_capture(colour));
        position.open_way_home(*colour.ok_or(PositionError::ImpossibleCaptured)?);
    }
    Ok(())
}

fn check_way_home(position: &Position) -> Result<(), PositionError> {
    let has_turned = |colour| position.pieces(colour).iter().any(|piece| piece.is_past_the_ring());
    let mut colours = Colour::ALL.into_iter();
    let early = colours.find(|&colour| position.owes_capture(colour) && has_turned(colour));
    early.map_or(Ok(()), |colour| Err(PositionError::HomeWithoutCapture { colour }))
}
