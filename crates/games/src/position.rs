use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thinnai_core::{Game, Outcome, RulesError, Seat, Seats, Side, Turn, text::excerpt};
use ts_rs::TS;

use crate::{Move, Steps, pachisi, pallanguzhi};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Pallanguzhi,
    Pachisi,
}

impl GameKind {
    /// Records and databases hold this, so it must never change.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pallanguzhi => "Pallanguzhi",
            Self::Pachisi => "Pachisi",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a game; write pallanguzhi or pachisi")]
pub struct UnknownGame(String);

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        match text.trim().to_ascii_lowercase().as_str() {
            "pallanguzhi" => Ok(Self::Pallanguzhi),
            "pachisi" => Ok(Self::Pachisi),
            _ => Err(UnknownGame(excerpt(text))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[error(transparent)]
#[serde(untagged)]
pub enum PositionError {
    Pallanguzhi(#[from] pallanguzhi::PositionError),
    Pachisi(#[from] pachisi::PositionError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[error(transparent)]
#[serde(untagged)]
pub enum ActionError {
    Pallanguzhi(#[from] pallanguzhi::ActionError),
    Pachisi(#[from] pachisi::ActionError),
}

/// Why a rule set and a position do not make a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("rules: {0}")]
    Rules(RulesError),
    #[error("position: {0}")]
    Position(PositionError),
}

/// A position of either game. Its actions are text, in each game's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub enum Position {
    Pallanguzhi(pallanguzhi::Position),
    Pachisi(pachisi::Position),
}

/// The game, the rules and the position.
type Written = (GameKind, String, String);

impl From<Position> for Written {
    fn from(position: Position) -> Self {
        (position.kind(), position.rules(), position.to_string())
    }
}

impl TryFrom<Written> for Position {
    type Error = StartError;

    fn try_from((game, rules, position): Written) -> Result<Self, StartError> {
        Self::new(game, Some(&rules), Some(&position))
    }
}

/// Runs the same expression on whichever game this is.
macro_rules! either {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Pallanguzhi($game) => $body,
            Position::Pachisi($game) => $body,
        }
    };
}

impl Position {
    /// The rules default to `standard`, and the position to the start.
    pub fn new(
        game: GameKind,
        rules: Option<&str>,
        position: Option<&str>,
    ) -> Result<Self, StartError> {
        match game {
            GameKind::Pallanguzhi => begin(rules, position).map(Self::Pallanguzhi),
            GameKind::Pachisi => begin(rules, position).map(Self::Pachisi),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Pallanguzhi(_) => GameKind::Pallanguzhi,
            Self::Pachisi(_) => GameKind::Pachisi,
        }
    }

    pub fn rules(&self) -> String {
        either!(self, game => game.rules().to_string())
    }

    pub fn seats(&self) -> Seats {
        either!(self, game => game.seats())
    }

    pub fn side(&self, seat: Seat) -> Side {
        either!(self, game => game.side(seat))
    }

    /// Each side once, in turn order.
    pub fn sides(&self) -> Vec<Side> {
        let led_by = |seat| Some(self.side(seat)).filter(|side| side.seats().next() == Some(seat));
        self.seats().into_iter().filter_map(led_by).collect()
    }

    pub fn turn(&self) -> Turn {
        either!(self, game => game.turn())
    }

    /// How the game has ended, given who has resigned, if anyone has.
    pub fn outcome_if_resigned(&self, resigned: Option<Seat>) -> Option<Outcome> {
        let Some(seat) = resigned else { return self.turn().outcome() };
        self.sides().into_iter().find(|side| !side.contains(seat)).map(Outcome::Win)
    }

    /// Whether this is where its rules begin.
    pub fn is_start(&self) -> bool {
        either!(self, game => *game == Game::start(game.rules()))
    }

    pub fn legal(&self) -> Vec<String> {
        either!(self, game => game.legal().iter().map(ToString::to_string).collect())
    }

    /// The throw, if one is due, when each of the lowest bits of `fall` is a cowrie and 1 is mouth up.
    pub fn throw_for(&self, fall: u8) -> Option<String> {
        let (Self::Pachisi(game), Turn::Chance(_)) = (self, self.turn()) else { return None };
        let cowries = game.rules().cowries();
        let mouths_up = (fall % (1 << cowries.count())).count_ones();
        let throw =
            cowries.throws().iter().find(|throw| u32::from(throw.mouths_up()) == mouths_up)?;
        Some(pachisi::Action::Throw(throw.score()).to_string())
    }

    /// The pass that must follow a throw which nothing can use.
    pub fn forced_pass(&self) -> Option<String> {
        let pass = pachisi::Action::Pass;
        matches!(self, Self::Pachisi(game) if game.legal()[..] == [pass]).then(|| pass.to_string())
    }

    /// What an action would do, without playing it.
    pub fn preview(mut self, text: &str) -> Result<Move, ActionError> {
        self.play(text)
    }

    /// As [`play`](Self::play), but gives only the action as it is written.
    pub fn advance(&mut self, text: &str) -> Result<String, ActionError> {
        either!(self, game => {
            let action = game.parse_action(text)?;
            game.play_unchecked(action, |_| {});
            Ok(action.to_string())
        })
    }

    /// Checks an action and plays it. A refusal changes nothing.
    pub fn play(&mut self, text: &str) -> Result<Move, ActionError> {
        match self {
            Self::Pallanguzhi(game) => Ok(record(game, text, Steps::Pallanguzhi)?),
            Self::Pachisi(game) => Ok(record(game, text, Steps::Pachisi)?),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, game => game.fmt(f))
    }
}

/// In English: `South`, `Yellow`.
pub fn seat_name(seat: Seat) -> String {
    let player = pallanguzhi::Player::BOTH.into_iter().find(|player| player.seat() == seat);
    let colour = || pachisi::Colour::from_seat(seat).map(|colour| colour.to_string());
    player.map(|player| player.to_string()).or_else(colour).unwrap_or_else(|| seat.to_string())
}

fn begin<G: Game>(rules: Option<&str>, position: Option<&str>) -> Result<G, StartError>
where
    G::PositionError: Into<PositionError>,
{
    let rules = rules.map(str::parse).transpose().map_err(StartError::Rules)?.unwrap_or_default();
    match position {
        Some(text) => G::parse(rules, text).map_err(|error| StartError::Position(error.into())),
        None => Ok(G::start(rules)),
    }
}

fn record<G: Game>(
    game: &mut G,
    text: &str,
    wrap: fn(Vec<G::Step>) -> Steps,
) -> Result<Move, G::ActionError> {
    let action = game.parse_action(text)?;
    let seat = game.turn().seat().expect("an action is legal only while the game goes on");
    let before = game.to_string();
    let mut steps = Vec::new();
    game.play_unchecked(action, |step| steps.push(step));
    Ok(Move { before, seat, action: action.to_string(), steps: wrap(steps) })
}
