//! The position as a [`Game`].

use thinnai_core::{Actions, Game, Outcome, Seat, Seats, Side, Turn};

use crate::{
    Action, ActionError, Colour, Place, Position, PositionError, Rules, Step, Throw, action::Typed,
    colour::Colours, notation, position::Phase, throw_off::ThrowOff,
};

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
