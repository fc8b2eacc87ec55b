use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use arrayvec::ArrayVec;

use crate::{Outcome, RulesError, Seat, Seats, Side};

/// The actions open in a position. The most that any game offers is the eight scores of seven
/// cowries.
pub type Actions<A> = ArrayVec<A, 8>;

/// What a position is waiting for. Turns need not alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat chooses one of the legal actions.
    Choice(Seat),
    /// This seat throws, and chance picks a legal action by its [weight](Game::weight).
    Chance(Seat),
    /// The game is over.
    Over(Outcome),
}

impl Turn {
    /// The seat that chooses or throws, unless the game is over.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Choice(seat) | Self::Chance(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            Self::Choice(_) | Self::Chance(_) => None,
        }
    }
}

/// A position of a game, together with the rule set that it is played under.
///
/// `Display` writes the notation that [`parse`](Self::parse) reads back. Playing allocates nothing.
///
/// ```
/// use thinnai_core::{Game, Outcome, Turn};
///
/// /// Plays any game to its end, with the first legal move each time.
/// fn play_out<G: Game>(mut position: G, mut roll: impl FnMut() -> u64) -> Outcome {
///     loop {
///         let action = match position.turn() {
///             Turn::Over(outcome) => return outcome,
///             Turn::Chance(_) => position.draw(roll()).expect("a throw is due"),
///             Turn::Choice(_) => position.legal()[0],
///         };
///         position.play_unchecked(action, |_step| {});
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Copy + Eq + Hash + Debug + Display {
    /// A preset with its options. The default is `standard`.
    type Rules: Copy + Eq + Debug + Default + Display + FromStr<Err = RulesError>;
    /// A move or a throw. `Display` writes what [`parse_action`](Self::parse_action) reads.
    type Action: Copy + Eq + Debug + Display;
    /// One thing that happens while an action is played.
    type Step: Copy + Eq + Debug;
    /// Why a text is not a position.
    type PositionError: Error;
    /// Why an action cannot be played.
    type ActionError: Error;

    /// The position in which a game begins.
    fn start(rules: Self::Rules) -> Self;

    /// Reads a position in any letter case and with any extra spaces.
    ///
    /// # Errors
    ///
    /// Fails if the text is not in the game's notation, or if the position is impossible under
    /// these rules.
    fn parse(rules: Self::Rules, text: &str) -> Result<Self, Self::PositionError>;

    /// The rule set in force.
    fn rules(&self) -> Self::Rules;

    /// The seats in play, in turn order.
    fn seats(&self) -> Seats;

    /// The side that a seat in play belongs to.
    fn side(&self, seat: Seat) -> Side {
        Side::alone(seat)
    }

    /// Who acts next and how, or the outcome.
    fn turn(&self) -> Turn;

    /// The distinct actions open now. The list is empty only when the game is over.
    fn legal(&self) -> Actions<Self::Action>;

    /// On a chance turn, how likely a legal action is in proportion to the others.
    fn weight(&self, _action: Self::Action) -> u32 {
        1
    }

    /// Checks that an action is one of the [`legal`](Self::legal) ones.
    ///
    /// # Errors
    ///
    /// Says why the action cannot be played in this position.
    fn check(&self, action: Self::Action) -> Result<(), Self::ActionError>;

    /// Reads an action and checks it against this position.
    ///
    /// # Errors
    ///
    /// Fails if the text is not an action, or if [`check`](Self::check) would refuse it.
    fn parse_action(&self, text: &str) -> Result<Self::Action, Self::ActionError>;

    /// Plays an action known to be legal, passing each step to `report` in order.
    ///
    /// This is for search. An illegal action may panic or leave a meaningless position.
    fn play_unchecked(&mut self, action: Self::Action, report: impl FnMut(Self::Step));

    /// Plays an action, passing each step to `report` in order.
    ///
    /// # Errors
    ///
    /// Fails as [`check`](Self::check) does. The position is then unchanged, and nothing is
    /// reported.
    fn play(
        &mut self,
        action: Self::Action,
        report: impl FnMut(Self::Step),
    ) -> Result<(), Self::ActionError> {
        self.check(action)?;
        self.play_unchecked(action, report);
        Ok(())
    }

    /// The legal action that a uniformly random `roll` picks by weight, unless the game is over.
    ///
    /// The actions share out the numbers below their total weight, in the order of
    /// [`legal`](Self::legal), and the roll is taken modulo that total.
    fn draw(&self, roll: u64) -> Option<Self::Action> {
        let legal = self.legal();
        let weight = |action: Self::Action| u64::from(self.weight(action));
        let ticket = roll.checked_rem(legal.iter().copied().map(weight).sum())?;
        let mut reached = 0;
        legal.into_iter().find(|&action| {
            reached += weight(action);
            ticket < reached
        })
    }
}
