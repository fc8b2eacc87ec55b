//! A player's practice: the puzzles that they have solved, their own mistakes as drills, and how
//! their play compares with the levels'. A day is the player's own, counted from 1970.

pub(crate) mod account;
pub(crate) mod copies;
pub(crate) mod drills;
pub(crate) mod games;
pub(crate) mod lists;
pub(crate) mod messages;
pub(crate) mod notebook;
pub(crate) mod progress;
pub(crate) mod removed;
pub(crate) mod requests;
