//! What whoever runs a server has made their own.

use std::str::FromStr;

use serde::Serialize;
use thinnai_games::{GameKind, Position};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Site {
    pub name: Option<String>,
    /// The code of the language for someone who has not chosen one.
    pub language: Option<String>,
    /// What Play starts, for someone who has not chosen. A game that is not here has its standard rules.
    pub rules: Vec<DefaultRules>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DefaultRules {
    pub game: GameKind,
    pub rules: String,
}

impl FromStr for DefaultRules {
    type Err = String;

    /// Reads a game's name, a colon and a rule set.
    fn from_str(text: &str) -> Result<Self, String> {
        let advice = "A rule set is a preset and its options, with spaces between. The manual's \
            rules.md gives the rule set of each named way";
        let games = GameKind::listed(str::to_lowercase);
        let example = || format!("write {games}, a colon and a rule set. {advice}");
        let (game, rules) = text.split_once(':').ok_or_else(example)?;
        let game = game.parse::<GameKind>().map_err(|error| error.to_string())?;
        let start =
            Position::new(game, Some(rules), None).map_err(|error| format!("{error}. {advice}"))?;
        Ok(Self { game, rules: start.rules() })
    }
}
