//! The requests about one table, and what a table does by itself.

pub(crate) mod due;
pub(crate) mod following;
pub(crate) mod requests;
