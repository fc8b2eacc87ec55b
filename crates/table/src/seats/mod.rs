//! Who sits at a table, and who may come to it.

pub(crate) mod appearance;
pub(crate) mod chair;
pub(crate) mod challenge;
pub(crate) mod commands;
pub(crate) mod keys;
pub(crate) mod presence;
pub(crate) mod referee;
pub(crate) mod removal;
pub(crate) mod seating;
pub(crate) mod vacancy;
