//! Either game behind one type, and the view of it that a page draws. Internal to Thinnai.

mod moves;
mod position;
mod view;

pub use moves::{Move, Steps};
pub use position::{ActionError, GameKind, Position, PositionError, StartError};
pub use thinnai_core::{Game, Outcome, Seat, Side, Turn, text::excerpt};
pub use thinnai_pachisi as pachisi;
pub use thinnai_pallanguzhi as pallanguzhi;
pub use view::GameView;
