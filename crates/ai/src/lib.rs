//! The computer players, and the help, review and puzzles built on them. Internal to Thinnai.

mod bot;
pub mod duel;
pub mod help;
pub mod pachisi;
pub mod pallanguzhi;
mod playable;
pub mod puzzle;
pub mod review;
mod values;
pub mod yardstick;

pub use bot::{Bot, UnknownBot};
pub use playable::Playable;
pub use values::{Value, Worth, values};

/// What a search may use. The caller supplies both, since nothing here reads a clock.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The most memory that it may use, in bytes.
    pub memory: usize,
    /// The search calls this often. Once it returns true, the search gives its best answer so far.
    pub stop: &'a dyn Fn() -> bool,
}
