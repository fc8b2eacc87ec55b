//! What a connection may use.

use thinnai_table::Refusal;

/// The things that a platform may ration.
#[derive(Clone, Copy, Debug)]
pub enum Expense {
    /// A message of this many bytes.
    Message(usize),
    Reaction,
    /// This many tables at once, or none of them.
    Tables(usize),
    /// This many entries that a device has sent.
    Entries(usize),
    /// A table at which the computer searches.
    Searches,
    /// A try at a short code, or at a link to a player.
    Code,
    /// A place for a watcher, when this many are watching already.
    Watcher(usize),
}

/// What one connection may still spend.
pub trait Allowance {
    fn spend(&self, expense: Expense) -> Result<(), Refusal>;
}
