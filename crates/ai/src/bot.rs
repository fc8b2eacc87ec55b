use std::str::FromStr;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_games::{Position, Turn, excerpt};

use crate::baseline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Greedy,
}

#[derive(Debug, thiserror::Error)]
#[error("this release has no bot called \"{0}\"; its bots are random and greedy")]
pub struct UnknownBot(String);

impl Bot {
    const ALL: [Self; 2] = [Self::Random, Self::Greedy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
        }
    }

    /// The bot's action, unless nobody has a choice to make. It depends on nothing but the
    /// position and the seed.
    pub fn choose(self, position: &Position, seed: u64) -> Option<String> {
        if !matches!(position.turn(), Turn::Choice(_)) {
            return None;
        }
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        Some(match (self, position) {
            (Self::Random, Position::Pallanguzhi(game)) => {
                baseline::random_cup(game, rng)?.to_string()
            }
            (Self::Greedy, Position::Pallanguzhi(game)) => baseline::greedy_cup(game)?.to_string(),
            (Self::Random, Position::Pachisi(game)) => baseline::random_move(game, rng).to_string(),
            (Self::Greedy, Position::Pachisi(game)) => baseline::greedy_move(game).to_string(),
        })
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let named = |bot: &Self| bot.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownBot(excerpt(text)))
    }
}
