//! What an organiser chooses for a contest, and how long its rounds will take.

use serde::{Deserialize, Serialize};
use thinnai_games::{GameKind, Position};
use thinnai_table::{Refusal, Secret};
use ts_rs::TS;

pub const MOST_ROUNDS: usize = 15;
pub const MOST_IN_ROUND_ROBIN: usize = 24;
const LONGEST_WAIT_SECONDS: u32 = 24 * 60 * 60;
/// A round lasts as long as its slowest table, so an estimate is the longest of this many games.
const TRIAL_GAMES: u32 = 8;
const LONGEST_TRIAL: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub format: Format,
    pub game: GameKind,
    pub rules: String,
    /// Whether a pairing is two games, with the start swapped. A game with throws has only one.
    pub two_games: bool,
    /// Whether the one who is left over plays the computer, in place of a bye.
    pub computer: bool,
    /// The time for each move, if there is a limit.
    pub move_seconds: Option<u32>,
    /// The break after which the next round starts by itself. With none, it waits for an organiser.
    pub break_seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Format {
    RoundRobin,
    Swiss { rounds: usize },
    KnockOut,
}

impl Plan {
    pub(crate) fn start(&self) -> Result<Position, Refusal> {
        let start = Position::new(self.game, Some(&self.rules), None)?;
        let is_sane =
            |wait: Option<u32>| wait.is_none_or(|it| (1..=LONGEST_WAIT_SECONDS).contains(&it));
        let detail = match self.format {
            _ if start.sides().len() != 2 => "the rules must have two sides",
            Format::Swiss { rounds } if !(1..=MOST_ROUNDS).contains(&rounds) => {
                &format!("a Swiss has 1 to {MOST_ROUNDS} rounds")
            }
            _ if self.two_games && self.game.profile().has_throws => {
                "a game with throws has one game to a pairing"
            }
            _ if !is_sane(self.move_seconds) || !is_sane(self.break_seconds) => {
                "a move or a break lasts from a second to a day"
            }
            _ => return Ok(start),
        };
        Err(Refusal::BadContest { detail: detail.to_owned() })
    }

    /// The games in a pairing, not counting a knock-out's decider.
    pub(crate) fn games(&self) -> usize {
        1 + usize::from(self.two_games)
    }

    /// About how long a round takes, from games played at random under these rules.
    pub(crate) fn estimate_seconds(&self, start: Position) -> u32 {
        let longest = (0..TRIAL_GAMES).map(|trial| trial_length(start, trial)).max().unwrap_or(0);
        let usual = self.game.profile().action_seconds;
        longest * self.games() as u32 * usual.min(self.move_seconds.unwrap_or(usual))
    }
}

/// The number of actions in a random game. The same trial always gives the same game.
fn trial_length(mut position: Position, trial: u32) -> u32 {
    let dice = Secret::new([0; 32]);
    let mut play = |number: u32| {
        let roll = dice.derive_number(&format!("{trial} {number}"));
        let mut legal = position.legal();
        if legal.len() > 1 {
            legal.retain(|action| !position.preview(action).is_ok_and(|it| it.is_decline()));
        }
        let chosen = || legal.get((roll % legal.len().max(1) as u64) as usize).cloned();
        position.advance(&position.throw_for(roll as u8).or_else(chosen)?).ok()
    };
    (0..LONGEST_TRIAL).find(|&number| play(number).is_none()).unwrap_or(LONGEST_TRIAL)
}
