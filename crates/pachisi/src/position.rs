use thinnai_core::{Actions, Game, Outcome, Seat, Seats, Side, Turn};

use crate::{
    Action, ActionError, Colour, Place, PositionError, Rules, Step, Throw, action::Typed,
    colour::Colours, notation, throw_off::ThrowOff,
};

/// A Pachisi position and its rule set. It is played through [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    /// Each colour's pieces, in ascending order. Pieces and colours that the rules leave out stay
    /// waiting.
    pub(crate) places: [[Place; 4]; 4],
    pub(crate) free_entry: Colours,
    /// Who acts or, once the game is over, the first colour of the winning side.
    pub(crate) colour: Colour,
    pub(crate) phase: Phase,
    /// The graces played in a row in this turn. They are counted only under `third-grace=void`.
    pub(crate) graces: u8,
    /// The colours whose side has yet to make the capture that `cut=yes` asks for.
    pub(crate) owes_capture: Colours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    ThrowOff(ThrowOff),
    ToThrow,
    ToMove(Throw),
    Over,
}

impl Position {
    /// Where a colour's pieces stand, in ascending order; none if the colour is not in play.
    #[inline]
    pub fn pieces(&self, colour: Colour) -> &[Place] {
        let count = if self.rules.is_in_play(colour) { self.rules.pieces() } else { 0 };
        &self.places[colour as usize][..count.into()]
    }

    /// Whether a colour has yet to bring out its first piece, which may enter on any throw.
    pub const fn has_free_entry(&self, colour: Colour) -> bool {
        self.free_entry.contains(colour)
    }

    /// Whether a colour is in play and has all its pieces home.
    #[inline]
    pub fn has_finished(&self, colour: Colour) -> bool {
        self.places[colour as usize][0] == Place::HOME
    }

    /// Who throws or moves, unless the game is over.
    #[inline]
    pub fn mover(&self) -> Option<Colour> {
        (self.phase != Phase::Over).then_some(self.colour)
    }

    /// Whose pieces the mover moves, unless the game is over. They are the mover's own, or its
    /// partner's once it has finished under `partner=throws`.
    #[inline]
    pub fn moves_for(&self) -> Option<Colour> {
        self.mover().map(|_| self.moving_colour())
    }

    #[inline(always)]
    pub(crate) fn moving_colour(&self) -> Colour {
        let for_partner = self.rules.partner_throws() && self.has_finished(self.colour);
        if for_partner { self.colour.opposite() } else { self.colour }
    }

    /// Whether a colour's pieces go round again, because its side has yet to capture under
    /// `cut=yes`.
    pub const fn owes_capture(&self, colour: Colour) -> bool {
        self.owes_capture.contains(colour)
    }

    /// How many graces in a row the mover has played, under `third-grace=void`. A waiting throw is
    /// not counted.
    pub const fn graces(&self) -> u8 {
        self.graces
    }

    /// The throw that is waiting to be played.
    pub const fn throw(&self) -> Option<Throw> {
        match self.phase {
            Phase::ToMove(throw) => Some(throw),
            _ => None,
        }
    }

    /// The colours still in the throw-off, with the score of each that has thrown in this bout.
    /// There are none once the starter is known.
    pub fn throw_off(&self) -> impl Iterator<Item = (Colour, Option<u8>)> {
        let throw_off = match self.phase {
            Phase::ThrowOff(throw_off) => Some(throw_off),
            _ => None,
        };
        throw_off.into_iter().flat_map(ThrowOff::contenders)
    }

    pub(crate) fn side_has_finished(&self, colour: Colour) -> bool {
        self.has_finished(colour)
            && self.rules.partner(colour).is_none_or(|partner| self.has_finished(partner))
    }
}

impl Game for Position {
    type Rules = Rules;
    type Action = Action;
    type Step = Step;
    type PositionError = PositionError;
    type ActionError = ActionError;

    fn start(rules: Rules) -> Self {
        Self {
            rules,
            places: [[Place::WAITING; 4]; 4],
            free_entry: Colours::of(rules.colours()),
            colour: Colour::Yellow,
            phase: Phase::ThrowOff(ThrowOff::among(rules.colours())),
            graces: 0,
            owes_capture: Colours::of(if rules.needs_capture() { rules.colours() } else { &[] }),
        }
    }

    fn parse(rules: Rules, text: &str) -> Result<Self, PositionError> {
        notation::parse(rules, text)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    fn seats(&self) -> Seats {
        self.rules.colours().iter().map(|colour| colour.seat()).collect()
    }

    fn side(&self, seat: Seat) -> Side {
        Colour::from_seat(seat).map_or(Side::alone(seat), |colour| self.rules.side(colour))
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.phase {
            Phase::ThrowOff(_) | Phase::ToThrow => Turn::Chance(self.colour.seat()),
            Phase::ToMove(_) => Turn::Choice(self.colour.seat()),
            Phase::Over => Turn::Over(Outcome::Win(self.rules.side(self.colour))),
        }
    }

    #[inline(always)]
    fn legal(&self) -> Actions<Action> {
        match self.phase {
            Phase::ThrowOff(_) | Phase::ToThrow => {
                let throws = self.rules.cowries().throws();
                throws.iter().map(|throw| Action::Throw(throw.score())).collect()
            }
            Phase::ToMove(throw) => self.moves(throw),
            Phase::Over => Actions::new(),
        }
    }

    fn weight(&self, action: Action) -> u32 {
        match action {
            Action::Throw(score) => self.rules.cowries().scoring(score).map_or(0, Throw::weight),
            Action::Move { .. } | Action::Pass => 1,
        }
    }

    #[inline]
    fn draw(&self, roll: u64) -> Option<Action> {
        if let Turn::Chance(_) = self.turn() {
            return Some(Action::Throw(self.rules.cowries().score_of(roll)));
        }
        let legal = self.legal();
        legal.get(roll.checked_rem(legal.len() as u64)? as usize).copied()
    }

    fn check(&self, action: Action) -> Result<(), ActionError> {
        self.resolve(action.into()).map(drop)
    }

    fn parse_action(&self, text: &str) -> Result<Action, ActionError> {
        self.resolve(Typed::read(text).ok_or(ActionError::NotAnAction)?)
    }

    #[inline]
    fn play_unchecked(&mut self, action: Action, mut report: impl FnMut(Step)) {
        match action {
            Action::Throw(score) => self.play_throw(score, &mut report),
            Action::Move { from, to } => self.play_move(from, to, &mut report),
            Action::Pass => self.play_pass(&mut report),
        }
    }
}
