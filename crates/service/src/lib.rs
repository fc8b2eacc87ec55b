//! Every message between a page and its host, and their one dispatcher. Internal to Thinnai.
//!
//! Nothing here does I/O, reads a clock or makes its own randomness. A [`Host`] supplies those.

mod automatic;
mod host;
mod message;
mod search;
mod session;
mod study;
mod tables;

pub use automatic::{BotJob, play_due};
pub use host::{Allowance, Appended, Expense, Hold, Host, TableFilter};
pub use message::{Reacted, Reaction, Reply, Request, ServerMessage};
pub use search::{Pace, Search};
pub use session::{Answer, Session};
pub use thinnai_ai::Limits;
pub use thinnai_table::{
    Credits, Entry, LONGEST_NAME, LevelScore, Player, Presence, Refusal, Secret, Table, TableId,
    Version,
};
