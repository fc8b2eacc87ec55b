//! What can be done at a table, what it does by itself, and how it ends.

pub(crate) mod clock;
pub(crate) mod command;
pub(crate) mod credits;
pub(crate) mod due;
pub(crate) mod ending;
pub(crate) mod help;
pub(crate) mod pace;
pub(crate) mod rematch;
pub(crate) mod result;
pub(crate) mod takeback;
pub(crate) mod throws;
