//! The computer players, and the help, review and puzzles built on them. Internal to Thinnai.

pub mod baseline;
mod bot;
pub mod duel;
pub mod help;
pub mod pachisi;
pub mod pallanguzhi;
pub mod review;
mod values;

pub use bot::{Bot, Playable, UnknownBot};
pub use values::{Value, Worth, values};

/// What a search may use. The caller supplies both, since nothing here reads a clock.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// In bytes.
    pub memory: usize,
    /// Asked often. Once it says true, the search gives its best answer so far.
    pub stop: &'a dyn Fn() -> bool,
}
