//! The Pallanguzhi players: a solver for the round, and weaker ones that look less far.

pub mod analysis;
pub mod book;
mod casual;
mod estimate;
mod ply;
pub mod puzzle;
mod solver;
mod transpositions;

pub(crate) use analysis::master;
pub(crate) use casual::{beginner, casual, strong};
