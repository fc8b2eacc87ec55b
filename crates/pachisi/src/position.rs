use thinnai_core::{Actions, Game, Outcome, Seat, Seats, Side, Turn};

use crate::{
    Action, ActionError, Colour, Entry, Place, PositionError, Rules, Step, Throw, action::Typed,
    notation, throw_off::ThrowOff,
};

/// A Pachisi position and its rule set. It is played through [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    /// Each colour's pieces, in ascending order. Pieces and colours that the rules leave out stay
    /// waiting.
    pub(crate) places: [[Place; 4]; 4],
    pub(crate) free_entry: [bool; 4],
    /// Who acts or, once the game is over, the first colour of the winning side.
    pub(crate) colour: Colour,
    pub(crate) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    ThrowOff(ThrowOff),
    ToThrow,
    ToMove(Throw),
    Over,
}

/// What stops a piece from using a throw.
struct Obstacles {
    needs_grace: bool,
    overshoots: bool,
    one_short: bool,
    castle_held: bool,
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
        self.free_entry[colour as usize]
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

    /// Lists each place where the mover has pieces that are not home, with where the waiting throw
    /// would take one, or why it cannot. The list is empty unless a throw is waiting.
    #[inline]
    pub fn landings(&self) -> impl Iterator<Item = (Place, Result<Place, ActionError>)> {
        let places = self.pieces(self.colour).chunk_by(Place::eq).map(|stack| stack[0]);
        places
            .filter(|&from| from != Place::HOME)
            .filter_map(|from| Some((from, self.landing(from, self.throw()?))))
    }

    #[inline]
    fn landing(&self, from: Place, throw: Throw) -> Result<Place, ActionError> {
        let to = from.advanced(throw.score());
        match self.obstacles(from, throw) {
            Obstacles { needs_grace: true, .. } => Err(ActionError::NeedsGrace),
            Obstacles { overshoots: true, .. } => {
                Err(ActionError::Overshoot { needed: Place::HOME.step() - from.step() })
            }
            Obstacles { one_short: true, .. } => Err(ActionError::OneShort),
            Obstacles { castle_held: true, .. } => Err(ActionError::CastleHeld { to }),
            _ => Ok(to),
        }
    }

    /// Works out every obstacle without branching, because the processor can no more predict which
    /// ones apply than it can predict the throw.
    #[inline(always)]
    fn obstacles(&self, from: Place, throw: Throw) -> Obstacles {
        let may_enter = throw.is_grace()
            | (self.rules.entry() == Entry::Any)
            | self.has_free_entry(self.colour);
        let to = from.advanced(throw.score());
        Obstacles {
            needs_grace: (from == Place::WAITING) & !may_enter,
            overshoots: to > Place::HOME,
            one_short: !to.can_hold_a_piece(),
            castle_held: to.is_castle() & (self.opponents_on(self.colour, to) != 0),
        }
    }

    #[inline(always)]
    fn opponents_on(&self, colour: Colour, place: Place) -> u128 {
        place.meetings(colour, self.rules.partner(colour).is_some(), &self.places)
    }

    /// An opposing piece on the square that `colour` calls `place`, if there is one.
    #[inline]
    pub(crate) fn opponent_on(&self, colour: Colour, place: Place) -> Option<(Colour, Place)> {
        let piece = self.opponents_on(colour, place).trailing_zeros() as usize / 8;
        self.places.as_flattened().get(piece).map(|&met| (Colour::ALL[piece / 4], met))
    }

    #[inline(always)]
    fn moves(&self, throw: Throw) -> Actions<Action> {
        let pieces = self.places[self.colour as usize];
        let (mut actions, mut count) = (Actions::from([Action::Pass; 8]), 0);
        for (index, from) in pieces.into_iter().enumerate() {
            let Obstacles { needs_grace, overshoots, one_short, castle_held } =
                self.obstacles(from, throw);
            let distinct =
                (index < self.rules.pieces().into()) & (index == 0 || from != pieces[index - 1]);
            actions[count % 8] = Action::Move { from, to: from.advanced(throw.score()) };
            count += usize::from(distinct & !(needs_grace | overshoots | one_short | castle_held));
        }
        actions[count % 8] = Action::Pass;
        actions.truncate(count + 1);
        actions
    }

    pub(crate) fn side_has_finished(&self, colour: Colour) -> bool {
        self.has_finished(colour)
            && self.rules.partner(colour).is_none_or(|partner| self.has_finished(partner))
    }

    /// The legal action that `typed` stands for.
    fn resolve(&self, typed: Typed) -> Result<Action, ActionError> {
        match (self.phase, typed) {
            (Phase::Over, _) => Err(ActionError::GameOver),
            (Phase::ToMove(_), Typed::Pass) => Ok(Action::Pass),
            (Phase::ToMove(throw), Typed::Move(from, to)) => self.resolve_move(throw, from, to),
            (Phase::ToMove(throw), _) => Err(ActionError::MoveDue { score: throw.score() }),
            (_, Typed::Throw(score)) => {
                let cowries = self.rules.cowries();
                let throw = u8::try_from(score).ok().and_then(|score| cowries.scoring(score));
                let impossible = ActionError::ImpossibleThrow { score, cowries: cowries.count() };
                throw.map(|throw| Action::Throw(throw.score())).ok_or(impossible)
            }
            _ => Err(ActionError::ThrowDue),
        }
    }

    fn resolve_move(&self, throw: Throw, step: u32, to: u32) -> Result<Action, ActionError> {
        let mut pieces = self.pieces(self.colour).iter();
        let from = *pieces
            .find(|piece| step == piece.step().into())
            .ok_or(ActionError::NoPiece { colour: self.colour, step })?;
        if to != step + u32::from(throw.score()) {
            return Err(ActionError::WrongDistance { score: throw.score() });
        }
        self.landing(from, throw).map(|to| Action::Move { from, to })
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
            free_entry: Colour::ALL.map(|colour| rules.colours().contains(&colour)),
            colour: Colour::Yellow,
            phase: Phase::ThrowOff(ThrowOff::among(rules.colours())),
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
