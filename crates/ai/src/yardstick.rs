//! What each level loses for each choice, by a review's own measure, so that a person can be set
//! beside them. `cargo xtask practice yardsticks` measures it.

use thinnai_games::Position;

use crate::Bot;

/// Each line has a game and a rule set, a colon, and a figure for each of the `LEVELS`.
const MEASURED: &str = include_str!("../data/yardsticks.txt");

pub const LEVELS: [Bot; 4] = [Bot::Beginner, Bot::Casual, Bot::Strong, Bot::Master];
/// A player is placed by this many of their latest games, and by no fewer than `FEWEST_GAMES`.
pub const RECENT_GAMES: usize = 10;
pub const FEWEST_GAMES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yardstick(pub [f32; 4]);

/// A rule set without its length, which makes little difference to the loss for each choice.
pub fn way_of(rules: &str) -> String {
    rules.split(' ').filter(|option| !option.starts_with("rounds=")).collect::<Vec<_>>().join(" ")
}

pub fn heading(position: &Position) -> String {
    format!("{} {}:", position.kind().name(), way_of(&position.rules()))
}

impl Yardstick {
    pub fn of(position: &Position) -> Option<Self> {
        let heading = heading(position);
        let figures = MEASURED.lines().find_map(|line| line.strip_prefix(&heading))?;
        let figures: Vec<_> = figures.split_whitespace().filter_map(|it| it.parse().ok()).collect();
        figures.try_into().ok().map(Self)
    }

    /// The index of the nearest level. Roots are compared, since a larger loss also varies more.
    pub fn place(self, loss: f32) -> usize {
        let distance = |&level: &usize| (self.0[level].sqrt() - loss.sqrt()).abs();
        (0..LEVELS.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
