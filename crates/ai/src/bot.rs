use std::str::FromStr;

use thinnai_games::{Game, Motive, Position, excerpt, with_game};

use crate::{Limits, Playable};

/// The two baselines, then the levels from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Bot {
    Random,
    Greedy,
    Beginner,
    Casual,
    Strong,
    Master,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no bot called \"{0}\"; the bots are {names}", names = Bot::ALL.map(Bot::name).join(", "))]
pub struct UnknownBot(String);

impl Bot {
    pub const ALL: [Self; 6] =
        [Self::Random, Self::Greedy, Self::Beginner, Self::Casual, Self::Strong, Self::Master];

    pub fn name(self) -> &'static str {
        ["random", "greedy", "beginner", "casual", "strong", "master"][self as usize]
    }

    /// Calls [`Playable::choice`] for whichever game the position is of.
    pub fn choose(self, position: &Position, seed: u64, limits: &Limits) -> Option<String> {
        with_game!(position, game => Some(game.choice(self, seed, limits)?.to_string()))
    }

    /// Why this bot made an action. Only the levels that weigh up declining have motives.
    pub fn motive(self, position: &Position, action: &str) -> Option<Motive> {
        matches!(self, Self::Strong | Self::Master).then_some(())?;
        with_game!(position, game => game.motive(game.parse_action(action).ok()?))
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let named = |bot: &Self| bot.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownBot(excerpt(text)))
    }
}
