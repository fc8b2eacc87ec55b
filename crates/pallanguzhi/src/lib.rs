//! Pallanguzhi, the Tamil mancala: its rules and notation.
//!
//! The preset `standard` is a modern one-round form. `traditional` follows Durai's account of
//! 1928 and is played over several rounds. `docs/rules.md` gives both, with the rulings on what
//! the usual descriptions leave open, and the options that give other families' games.
//!
//! ```
//! use thinnai_pallanguzhi::{Game, Position, Rules, Step};
//!
//! let rules: Rules = "standard".parse()?;
//! let mut position = Position::start(rules);
//! let action = position.parse_action("4")?;
//!
//! let mut captured = 0;
//! position.play(action, |step| {
//!     if let Step::Captured { shells, .. } = step {
//!         captured += shells;
//!     }
//! })?;
//!
//! assert_eq!(captured, 8);
//! assert_eq!(position.to_string(), "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `wire` feature is internal.

#![warn(missing_docs, clippy::missing_errors_doc)]

mod action;
mod board;
mod circuit;
mod cups;
mod game;
mod kasi;
mod notation;
mod position;
mod round;
mod rules;
mod sowing;
mod step;

pub use action::{Action, ActionError};
pub use board::{Cup, Player};
pub use notation::PositionError;
pub use position::Position;
pub use rules::{Capture, Pasu, Preset, Rules, Then};
pub use step::{Award, CaptureReason, GameEnd, RoundEnd, Step, TurnEnd};
pub use thinnai_core::{Game, Outcome, RulesError, Turn};
