use std::fmt;

use crate::{Cup, Player, board::ROW};

/// Lifting one of the mover's own cups. Written as the cup's number.
///
/// ```
/// use thinnai_pallanguzhi::{Action, Game, Position};
///
/// let position = Position::start("standard".parse()?);
/// assert_eq!(position.parse_action("4").ok(), Action::new(4));
/// assert_eq!(Action::new(8), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(pub(crate) u8);

impl Action {
    /// Lifting the mover's cup `number`, if that is 1 to 7.
    pub fn new(number: u8) -> Option<Self> {
        (1..=ROW).contains(&number).then_some(Self(number))
    }

    /// The action with which a cup's owner lifts it.
    pub const fn lifting(cup: Cup) -> Self {
        Self(cup.number())
    }

    /// The cup that this action lifts when `mover` plays it.
    pub const fn cup(self, mover: Player) -> Cup {
        Cup::of(mover, self.0)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why an action cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wire", ts(rename = "PallanguzhiActionError"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum ActionError {
    #[error("an action is a cup number, 1 to 7")]
    NotACup,
    #[error("the game is over")]
    GameOver,
    #[error("cup {cup} is empty")]
    EmptyCup { cup: u8 },
    #[error("cup {cup} is closed for this round")]
    ClosedCup { cup: u8 },
    #[error("cup {cup} is a kasi, which is never lifted")]
    Kasi { cup: u8 },
}
