//! The computer players, the solver, and what is built on them.

mod players;
mod puzzles;
mod solver;
mod strategy;
mod study;
