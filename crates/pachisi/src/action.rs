use std::fmt;

use thinnai_core::text::number;

use crate::{Colour, Place};

/// A throw, or what is done with one.
///
/// ```
/// use thinnai_pachisi::{Action, Game, Position};
///
/// let position = Position::parse("standard solo=2 pieces=2".parse()?, "Y:0,20 B:0,64 Y")?;
/// assert_eq!(position.parse_action("t25")?, Action::Throw(25));
/// // Of the 64 ways in which six cowries can fall, 20 score three.
/// assert_eq!(position.weight(Action::Throw(3)), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The cowries scored this. Written `t10`.
    Throw(u8),
    /// One of the mover's pieces advances by the whole score. Written `12-22`.
    Move {
        /// Where the piece stands.
        from: Place,
        /// Where it lands.
        to: Place,
    },
    /// The throw is declined, or cannot be used. Written `pass`.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(score) => write!(f, "t{score}"),
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Why an action cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", ts(rename = "PachisiActionError"))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum ActionError {
    #[error("an action is a throw (t10), a move (12-22) or pass")]
    NotAnAction,
    #[error("the game is over")]
    GameOver,
    #[error("a throw is due first")]
    ThrowDue,
    #[error("the throw of {score} is waiting for a move or pass")]
    MoveDue { score: u8 },
    #[error("{cowries} cowries cannot score {score}")]
    ImpossibleThrow { score: u32, cowries: u8 },
    #[error("{colour} has no piece on step {step}")]
    NoPiece { colour: Colour, step: u32 },
    #[error("a piece moves by the whole score, which is {score}")]
    WrongDistance { score: u8 },
    #[error("a waiting piece needs a grace to enter")]
    NeedsGrace,
    #[error("step {to} is a castle that an opponent holds")]
    CastleHeld { to: Place },
    #[error("home needs an exact throw, which is {needed}")]
    Overshoot { needed: u8 },
    #[error("no piece may stop on step 83, because no throw scores 1")]
    OneShort,
    #[error("step {to} holds a pair of one opposing colour, which is safe")]
    PairHeld { to: Place },
    #[error(
        "a side must capture before it goes home, so this piece goes round again, to step {to}"
    )]
    GoesRound { to: Place },
    #[error("these rules do not allow a pass while a piece can move")]
    MustMove,
    #[error("the third grace in a row moves nothing")]
    ThirdGrace,
}

/// An action as typed, before its numbers are known to mean anything.
#[derive(Clone, Copy)]
pub(crate) enum Typed {
    Throw(u32),
    Move(u32, u32),
    Pass,
}

impl Typed {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("pass") {
            return Some(Self::Pass);
        }
        if let Some(score) = text.strip_prefix(['t', 'T']) {
            return number(score).map(Self::Throw);
        }
        let (from, to) = text.split_once('-')?;
        Some(Self::Move(number(from)?, number(to)?))
    }
}

impl From<Action> for Typed {
    fn from(action: Action) -> Self {
        match action {
            Action::Throw(score) => Self::Throw(score.into()),
            Action::Move { from, to } => Self::Move(from.step().into(), to.step().into()),
            Action::Pass => Self::Pass,
        }
    }
}
