//! Records, lessons and the list of games.

mod layers;
mod lessons;
mod pasted;
mod records;
