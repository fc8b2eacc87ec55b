use std::fmt;

use thinnai_core::{Game, Outcome, RulesError, Seat, Seats, Side, Turn};

use crate::{GameKind, Move, Steps, described::Described, pachisi, pallanguzhi};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[error(transparent)]
#[cfg_attr(feature = "wire", serde(untagged))]
pub enum PositionError {
    Pallanguzhi(#[from] pallanguzhi::PositionError),
    Pachisi(#[from] pachisi::PositionError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[error(transparent)]
#[cfg_attr(feature = "wire", serde(untagged))]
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

/// A position of any game. Its actions are text, in that game's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wire", serde(into = "Written", try_from = "Written"))]
pub enum Position {
    Pallanguzhi(pallanguzhi::Position),
    Pachisi(pachisi::Position),
}

impl From<pallanguzhi::Position> for Position {
    fn from(game: pallanguzhi::Position) -> Self {
        Self::Pallanguzhi(game)
    }
}

impl From<pachisi::Position> for Position {
    fn from(game: pachisi::Position) -> Self {
        Self::Pachisi(game)
    }
}

/// A position as it is serialised: the game, the rule set and the position's notation.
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

/// Evaluates the same expression for the position of whichever game a [`Position`] holds.
#[macro_export]
macro_rules! with_game {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            $crate::Position::Pallanguzhi($game) => $body,
            $crate::Position::Pachisi($game) => $body,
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
        with_game!(self, game => game.rules().to_string())
    }

    pub fn seats(&self) -> Seats {
        with_game!(self, game => game.seats())
    }

    pub fn side(&self, seat: Seat) -> Side {
        with_game!(self, game => game.side(seat))
    }

    /// Lists each side once, in turn order.
    pub fn sides(&self) -> Vec<Side> {
        let led_by = |seat| Some(self.side(seat)).filter(|side| side.seats().next() == Some(seat));
        self.seats().into_iter().filter_map(led_by).collect()
    }

    pub fn turn(&self) -> Turn {
        with_game!(self, game => game.turn())
    }

    /// How the game has ended, given who has resigned, if anyone has.
    pub fn outcome_if_resigned(&self, resigned: Option<Seat>) -> Option<Outcome> {
        let Some(seat) = resigned else { return self.turn().outcome() };
        self.sides().into_iter().find(|side| !side.contains(seat)).map(Outcome::Win)
    }

    /// What a side has so far: the shells that it holds, or the steps that its pieces have made.
    pub fn tally(&self, side: Side) -> u32 {
        side.seats().map(|seat| with_game!(self, game => game.tally(seat))).sum()
    }

    /// How the game ends if it is stopped here: the side with the highest tally wins.
    pub fn outcome_as_it_stands(&self) -> Outcome {
        let mut sides = self.sides();
        let most = sides.iter().map(|&side| self.tally(side)).max();
        sides.retain(|&side| Some(self.tally(side)) == most);
        <[_; 1]>::try_from(sides).map_or(Outcome::Draw, |[side]| Outcome::Win(side))
    }

    /// Whether this is the starting position of its rule set.
    pub fn is_start(&self) -> bool {
        with_game!(self, game => *game == Game::start(game.rules()))
    }

    pub fn legal(&self) -> Vec<String> {
        with_game!(self, game => game.legal().iter().map(ToString::to_string).collect())
    }

    /// Each possible throw with its probability, if a throw is due.
    pub fn odds(&self) -> Option<Vec<(String, f64)>> {
        matches!(self.turn(), Turn::Chance(_)).then(|| with_game!(self, game => {
            let weight = |throw| f64::from(game.weight(throw));
            let total: f64 = game.legal().into_iter().map(weight).sum();
            game.legal().into_iter().map(|throw| (throw.to_string(), weight(throw) / total)).collect()
        }))
    }

    /// The throw that is due, if one is. Each of the lowest bits of `fall` is one cowrie, and 1 is
    /// mouth up.
    pub fn throw_for(&self, fall: u8) -> Option<String> {
        with_game!(self, game => Some(game.throw_for(fall)?.to_string()))
    }

    /// The action that a table plays without asking anyone, such as the pass after an unusable throw.
    pub fn forced_action(&self) -> Option<String> {
        with_game!(self, game => Some(game.forced_action()?.to_string()))
    }

    /// Who wins however the game is played out, if it goes on and anyone can see that by counting.
    pub fn sure_winner(&self) -> Option<Seat> {
        with_game!(self, game => game.sure_winner())
    }

    /// Whether the mover faces the same board in both positions. It ignores the rules, the stores,
    /// the counts of rounds and quiet turns, and which side of the board the mover sits at.
    pub fn resembles(&self, other: &Self) -> bool {
        with_game!(self, game => game.resembles(other))
    }

    /// The board, drawn in text for a terminal.
    pub fn diagram(&self) -> String {
        with_game!(self, game => game.diagram())
    }

    /// What an action would do, without playing it.
    pub fn preview(mut self, text: &str) -> Result<Move, ActionError> {
        self.play(text)
    }

    /// Plays an action like [`play`](Self::play), but returns only the action's standard spelling.
    pub fn advance(&mut self, text: &str) -> Result<String, ActionError> {
        with_game!(self, game => {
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
        with_game!(self, game => game.fmt(f))
    }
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
    Ok(Move { before, seat, action: action.to_string(), steps: wrap(steps), motive: None })
}
