//! Either game behind one type, the view of it that a page draws, and its records. Internal to Thinnai.

pub mod fair;
mod likeness;
mod moves;
mod position;
pub mod record;
mod view;

pub use moves::{Move, Steps};
pub use position::{ActionError, GameKind, Position, PositionError, StartError, seat_name};
pub use thinnai_core::{Game, Outcome, Seat, Side, Turn, options::RuleSet, text::excerpt};
pub use thinnai_pachisi as pachisi;
pub use thinnai_pallanguzhi as pallanguzhi;
pub use view::GameView;
