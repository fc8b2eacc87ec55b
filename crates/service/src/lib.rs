//! Every message and its one dispatcher, and the engine protocol. Internal to Thinnai.
//!
//! Nothing here does I/O, reads a clock or makes its own randomness. A [`Host`] supplies those.

mod automatic;
pub mod engine;
mod host;
mod message;
mod session;

pub use automatic::{Thought, play_due};
pub use host::{Appended, Hold, Host};
pub use message::{Reply, Request, ServerMessage};
pub use session::Session;
pub use thinnai_ai::Limits;
pub use thinnai_table::{Device, Entry, Refusal, Seed, Table, TableId, Version};
