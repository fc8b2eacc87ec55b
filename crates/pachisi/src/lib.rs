//! Pachisi, the cowrie race game: its rules, notation and board.
//!
//! The castles are placed as in Falkener and Bell, and the seven-cowrie scores are Herklots's.
//! `docs/rules.md` gives the rules, with the rulings on what the usual descriptions leave open.
//!
//! A throw is an action like any other, so the caller supplies the luck:
//!
//! ```
//! use thinnai_pachisi::{Game, Position, Rules, Turn};
//!
//! let rules: Rules = "standard solo=2 pieces=2".parse()?;
//! let mut position = Position::parse(rules, "Y:0,20 B:0,64 Y")?;
//! assert!(matches!(position.turn(), Turn::Chance(_)));
//!
//! // Yellow throws 10, a grace, and lands on Black's piece.
//! for text in ["t10", "20-30"] {
//!     let action = position.parse_action(text)?;
//!     position.play(action, |step| println!("{step:?}"))?;
//! }
//! assert_eq!(position.to_string(), "Y:0,30 B:0,0 Y");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `wire` feature is internal.

#![warn(missing_docs, clippy::missing_errors_doc)]

mod action;
mod colour;
mod cowries;
mod game;
mod moves;
mod notation;
mod play;
mod position;
mod route;
mod rules;
mod step;
mod throw_off;

pub use action::{Action, ActionError};
pub use colour::Colour;
pub use cowries::{Cowries, Throw};
pub use notation::PositionError;
pub use position::Position;
pub use route::{Place, Square};
pub use rules::{Entry, Rules};
pub use step::{Earned, Step};
pub use thinnai_core::{Game, Outcome, RulesError, Turn};
