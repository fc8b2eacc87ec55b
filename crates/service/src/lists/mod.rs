//! A player's games, as lists.

pub(crate) mod overview;
pub(crate) mod pages;
