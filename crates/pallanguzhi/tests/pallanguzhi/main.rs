//! Pallanguzhi's rules, through its public API.

mod random_games;
mod refusals;
mod steps;
