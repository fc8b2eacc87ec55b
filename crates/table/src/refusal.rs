use serde::Serialize;
use thinnai_games::{ActionError, PositionError, Seat, StartError};
use ts_rs::TS;

/// Why a request changed nothing. The page words each code in the player's language; `Display` is
/// the English for programs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the message cannot be read: {detail}")]
    Malformed { detail: String },
    #[error("rules: {detail}")]
    BadRules { detail: String },
    #[error("position: {reason}")]
    BadPosition { reason: PositionError },
    #[error("these rules need a player for each of the seats {expected}, and `near` must be one")]
    BadSeats { expected: String },
    #[error("{detail}")]
    UnknownBot { detail: String },
    #[error("there is no such table")]
    NoSuchTable,
    #[error("this table belongs to another device")]
    NotYourTable,
    #[error("this device does not hold the seat {seat}")]
    NotYourSeat { seat: Seat },
    #[error("it is not this device's turn")]
    NotYourTurn,
    #[error("the position has changed since the version that the command names")]
    Stale,
    #[error("the table has not reached the version that the command names")]
    UnknownVersion,
    #[error("{reason}")]
    Illegal { reason: ActionError },
    #[error("a throw is due, and the table makes it: send the throw command")]
    ThrowDue,
    #[error("no throw is due")]
    NoThrowDue,
    #[error("the game is over")]
    GameOver,
    #[error("there is no move that can be taken back")]
    NothingToUndo,
    #[error("the game could not be saved or read just now; try again")]
    Unavailable,
    #[error("the stored game is damaged, or comes from a newer release")]
    Damaged,
}

impl From<StartError> for Refusal {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Rules(error) => Self::BadRules { detail: error.to_string() },
            StartError::Position(reason) => Self::BadPosition { reason },
        }
    }
}

impl From<ActionError> for Refusal {
    fn from(reason: ActionError) -> Self {
        Self::Illegal { reason }
    }
}
