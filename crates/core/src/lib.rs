//! What Thinnai's board games have in common.
//!
//! A game is a position type that implements [`Game`]. `thinnai-pallanguzhi` and
//! `thinnai-pachisi` each provide one, and code written against the trait plays both:
//!
//! ```
//! use thinnai_core::{Game, Outcome, Turn};
//!
//! /// Plays a game out, letting `pick` choose among the open actions.
//! fn play_out<G: Game>(mut position: G, mut pick: impl FnMut(&[G::Action]) -> G::Action) -> Outcome {
//!     loop {
//!         if let Turn::Over(outcome) = position.turn() {
//!             return outcome;
//!         }
//!         let action = pick(&position.legal());
//!         position.play(action, |_step| {}).expect("`pick` returns one of the actions offered");
//!     }
//! }
//! ```
//!
//! Items hidden from these pages, and the `wire` and `checks` features, are internal.

#![warn(missing_docs, clippy::missing_errors_doc)]

#[cfg(feature = "checks")]
#[doc(hidden)]
pub mod checks;
mod game;
#[doc(hidden)]
pub mod options;
mod seat;
#[doc(hidden)]
pub mod text;

pub use game::{Actions, Game, Turn};
pub use options::RulesError;
pub use seat::{Outcome, Seat, Seats, Side};
