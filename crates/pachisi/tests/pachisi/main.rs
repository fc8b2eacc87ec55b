//! Pachisi's rules, through its public API.

mod board;
mod house_rules;
mod random_games;
mod refusals;
