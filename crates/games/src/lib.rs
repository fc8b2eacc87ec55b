//! Any game behind one type, the view of it that a page draws, and its records. Internal to Thinnai.
//!
//! Each game has a module, which re-exports its rules crate and implements `Described` for it.

mod described;
pub mod fair;
mod kind;
mod moves;
pub mod pachisi;
pub mod pallanguzhi;
mod position;
pub mod record;
#[cfg(feature = "wire")]
mod view;

pub use described::{Profile, ValueWording, Way};
pub use kind::{GameKind, seat_name};
pub use moves::{Motive, Move, Steps};
pub use position::{ActionError, Position, PositionError, StartError};
pub use thinnai_core::{Game, Outcome, Seat, Side, Turn, options::RuleSet, text::excerpt};
#[cfg(feature = "wire")]
pub use view::GameView;
