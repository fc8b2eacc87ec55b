//! The Pachisi players: a learned value network, a search over it, and two that err as people do.

mod casual;
pub mod features;
pub mod network;
pub mod policy;
pub mod risk;
pub(crate) mod search;

pub(crate) use casual::{beginner, casual};
pub(crate) use search::{analyse, master};
