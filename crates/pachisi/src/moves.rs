//! Which moves a throw allows, and why it does not allow the others.

use thinnai_core::Actions;

use crate::{
    Action, ActionError, Colour, Entry, Place, Position, Throw, action::Typed, colour::Colours,
    position::Phase,
};

/// Under `third-grace=void`, this many graces in a row stand.
pub(crate) const MOST_GRACES: u8 = 2;

/// What stops a piece from using a throw.
struct Obstacles {
    needs_grace: bool,
    overshoots: bool,
    one_short: bool,
    castle_held: bool,
    pair_held: bool,
}

impl Obstacles {
    #[inline(always)]
    fn any(&self) -> bool {
        self.needs_grace | self.overshoots | self.one_short | self.castle_held | self.pair_held
    }
}

impl Position {
    /// Lists each place where the mover has pieces to move that are not home, with where the
    /// waiting throw would take one, or why it cannot. The list is empty unless a throw is waiting.
    #[inline]
    pub fn landings(&self) -> impl Iterator<Item = (Place, Result<Place, ActionError>)> {
        let places = self.pieces(self.moving_colour()).chunk_by(Place::eq).map(|stack| stack[0]);
        places
            .filter(|&from| from != Place::HOME)
            .filter_map(|from| Some((from, self.landing(from, self.throw()?))))
    }

    #[inline]
    fn landing(&self, from: Place, throw: Throw) -> Result<Place, ActionError> {
        let colour = self.moving_colour();
        let to = self.destination(colour, from, throw);
        match self.obstacles(colour, from, to, throw) {
            _ if self.is_void(throw) => Err(ActionError::ThirdGrace),
            Obstacles { needs_grace: true, .. } => Err(ActionError::NeedsGrace),
            Obstacles { overshoots: true, .. } => {
                Err(ActionError::Overshoot { needed: Place::HOME.step() - from.step() })
            }
            Obstacles { one_short: true, .. } => Err(ActionError::OneShort),
            Obstacles { castle_held: true, .. } => Err(ActionError::CastleHeld { to }),
            Obstacles { pair_held: true, .. } => Err(ActionError::PairHeld { to }),
            _ => Ok(to),
        }
    }

    /// Whether this throw is a third grace in a row, which moves nothing.
    #[inline(always)]
    pub(crate) fn is_void(&self, throw: Throw) -> bool {
        self.graces == MOST_GRACES && throw.is_grace()
    }

    #[inline(always)]
    fn destination(&self, colour: Colour, from: Place, throw: Throw) -> Place {
        let to = from.advanced(throw.score());
        if self.owes_capture(colour) { to.kept_on_the_ring() } else { to }
    }

    /// Works out every obstacle without branching, because the processor can no more predict which
    /// ones apply than it can predict the throw.
    #[inline(always)]
    fn obstacles(&self, colour: Colour, from: Place, to: Place, throw: Throw) -> Obstacles {
        let may_enter =
            throw.is_grace() | (self.rules.entry() == Entry::Any) | self.has_free_entry(colour);
        let opponents = self.opponents_on(colour, to);
        // Each colour has four bytes of the mask, with one bit in each for a piece that is there.
        let is_pair = |colour: u32| ((opponents >> (32 * colour)) as u32).count_ones() >= 2;
        Obstacles {
            needs_grace: (from == Place::WAITING) & !may_enter,
            overshoots: to > Place::HOME,
            one_short: to.is_one_short(),
            castle_held: to.is_castle() & (opponents != 0),
            pair_held: self.rules.safe_pairs() && opponents != 0 && (0..4).any(is_pair),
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
    pub(crate) fn moves(&self, throw: Throw) -> Actions<Action> {
        let is_plain = !self.rules.safe_pairs()
            && !self.rules.partner_throws()
            && self.owes_capture == Colours::of(&[])
            && self.graces == 0;
        // The compiler drops the house rules' work from the first copy, where none can apply.
        if is_plain { self.list_moves(throw) } else { self.list_moves_apart(throw) }
    }

    #[inline(never)]
    fn list_moves_apart(&self, throw: Throw) -> Actions<Action> {
        self.list_moves(throw)
    }

    #[inline(always)]
    pub(crate) fn list_moves(&self, throw: Throw) -> Actions<Action> {
        let colour = self.moving_colour();
        let pieces = self.places[colour as usize];
        let movable = if self.is_void(throw) { 0 } else { usize::from(self.rules.pieces()) };
        let (mut actions, mut count) = (Actions::from([Action::Pass; 8]), 0);
        for (index, from) in pieces.into_iter().enumerate() {
            let to = self.destination(colour, from, throw);
            let distinct = (index < movable) & (index == 0 || from != pieces[index - 1]);
            actions[count % 8] = Action::Move { from, to };
            count += usize::from(distinct & !self.obstacles(colour, from, to, throw).any());
        }
        actions[count % 8] = Action::Pass;
        actions.truncate(count + usize::from(self.rules.may_decline() | (count == 0)));
        actions
    }

    /// The legal action that `typed` stands for.
    pub(crate) fn resolve(&self, typed: Typed) -> Result<Action, ActionError> {
        match (self.phase, typed) {
            (Phase::Over, _) => Err(ActionError::GameOver),
            (Phase::ToMove(throw), Typed::Pass) => {
                let may_pass = self.moves(throw).contains(&Action::Pass);
                may_pass.then_some(Action::Pass).ok_or(ActionError::MustMove)
            }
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

    fn resolve_move(&self, throw: Throw, step: u32, typed: u32) -> Result<Action, ActionError> {
        let colour = self.moving_colour();
        let mut pieces = self.pieces(colour).iter();
        let from = *pieces
            .find(|piece| step == piece.step().into())
            .ok_or(ActionError::NoPiece { colour, step })?;
        let to = self.destination(colour, from, throw);
        if typed == to.step().into() {
            self.landing(from, throw).map(|to| Action::Move { from, to })
        } else if typed == step + u32::from(throw.score()) {
            Err(ActionError::GoesRound { to })
        } else {
            Err(ActionError::WrongDistance { score: throw.score() })
        }
    }
}
