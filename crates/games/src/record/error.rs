use std::fmt;

use crate::{ActionError, GameKind, PositionError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[error("{}{problem}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct RecordError {
    /// The line at fault. It is null when the fault is in the record as a whole.
    pub line: Option<usize>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wire", ts(rename = "RecordProblem"))]
pub enum Problem {
    #[error("a record is at most 1 MiB")]
    TooLarge,
    #[error("this is not a plain text file; save it as one")]
    NotText,
    #[error("no line names the game; begin with {}", GameKind::listed(game_header))]
    NoGame,
    #[error("\"{found}\" is not a game; write {}", GameKind::listed(str::to_owned))]
    UnknownGame { found: String },
    #[error("{key} is given twice")]
    Repeated { key: String },
    #[error(
        "the header \"{key}\" is among the actions; move it above them, or put # before it. If it \
        is a name before an action, delete the name"
    )]
    LateHeader { key: String },
    #[error("a second game begins here; a record holds one, so open each by itself")]
    SecondGame,
    #[error("\"{found}\" is text among the actions; delete it, or put # before it")]
    StrayText { found: String },
    #[error("a comment opens here with {{, and has no }} to close it")]
    OpenComment,
    #[error("rules: {detail}")]
    BadRules { detail: String },
    #[error("position: {reason}")]
    BadPosition { reason: PositionError },
    #[error("action {number} (\"{action}\"): {reason}")]
    Illegal { number: usize, action: String, reason: ActionError },
    #[error(
        "\"{found}\" is out of place: move numbers run 1., 2., 3. from the start, each before an \
        action. If it is a cup, remove the full stop or bracket"
    )]
    Misnumbered { found: String },
    #[error("the Result is \"{found}\", but the actions give {played}")]
    WrongResult { found: String, played: String },
    #[error(
        "the Result is \"{found}\", but the actions stop before the end. Some may be missing; or \
        if someone resigned, say who in a Resigned header"
    )]
    EndsEarly { found: String },
    #[error("\"{found}\" cannot have resigned: name a seat, in an unfinished game of two sides")]
    BadResignation { found: String },
    #[error("a proof is a Commitment, a Seed and up to four Salts, of 64 hexadecimal digits each")]
    BadProof,
    #[error("the Seed does not fit the Commitment")]
    WrongSeed,
    #[error("action {number} (\"{action}\"): the Seed and Salts give {expected}")]
    WrongThrow { number: usize, action: String, expected: String },
}

fn game_header(name: &str) -> String {
    format!("\"Game: {name}\"")
}

impl Problem {
    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError { line: Some(line), problem: self }
    }
}

impl From<Problem> for RecordError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}

/// A line with no effect on the game, which looks as if it was meant to have one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), ts(rename = "RecordWarning"))]
pub struct Warning {
    pub line: usize,
    pub found: String,
    /// An example of what the line resembles.
    pub meant: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "wire", ts(rename = "RecordWarningCause"))]
pub enum Cause {
    /// The line is close to a header that has a meaning, but is not one.
    Slip,
    /// The line has actions after a name and a colon, which makes it a header.
    Named,
    /// The line stands above the one that names the game.
    Title,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, found, meant, cause } = self;
        write!(f, "line {line}: \"{found}\" has no effect on the game")?;
        match cause {
            Cause::Slip => write!(f, "; was it meant as {meant}?"),
            Cause::Named => f.write_str(
                ", since its colon makes it a header; write actions with no name before them",
            ),
            Cause::Title => f.write_str(", since it stands above the line that names the game"),
        }
    }
}
