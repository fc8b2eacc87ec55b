//! `thinnai.match`: the games that `thinnai match` plays, between levels and Python functions.

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};
use thinnai_ai::{
    Bot, Playable,
    duel::{self, Abandoned, Contestant, OPENING_TURNS, play_pair},
};
use thinnai_games::{Position, excerpt, with_game};

use crate::{
    game::Game,
    invalid,
    search::{DEFAULT_MEGABYTES, search},
};

/// The first player's share of the points, with its 95% interval.
#[pyclass(module = "thinnai", frozen, get_all)]
pub struct Score {
    games: usize,
    score: f64,
    interval: (f64, f64),
}

#[pymethods]
impl Score {
    fn __str__(&self) -> String {
        duel::Score { games: self.games, share: self.score, interval: self.interval }.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Score: {}>", self.__str__())
    }
}

enum Player<'py> {
    Level(Bot),
    Function(Bound<'py, PyAny>),
}

impl<'py> Player<'py> {
    fn read(player: Bound<'py, PyAny>) -> PyResult<Self> {
        match player.extract::<&str>() {
            Ok(level) => level.parse().map(Self::Level).map_err(invalid),
            _ if player.is_callable() => Ok(Self::Function(player)),
            _ => Err(PyTypeError::new_err(
                "a player is a level's name, or a function from a Game to an action",
            )),
        }
    }

    fn choose<G: Playable<Action: Send> + Into<Position> + Sync>(
        &self,
        py: Python<'_>,
        game: &G,
        seed: u64,
    ) -> PyResult<G::Action> {
        match self {
            &Self::Level(bot) => {
                let choice =
                    search(py, None, DEFAULT_MEGABYTES, |limits| game.choice(bot, seed, limits))?;
                choice.ok_or_else(|| invalid(format!("no choice in {game}")))
            }
            Self::Function(function) => {
                // This is the seed that the same function would get as an outside program.
                py.import("random")?.call_method1("seed", (duel::short_seed(seed),))?;
                let answer = function.call1((Game::at((*game).into()),))?;
                let text = answer.cast::<PyString>().map_err(|_| {
                    PyTypeError::new_err(format!(
                        "a bot must return one of legal(), as text, not {answer:?}"
                    ))
                })?;
                let text = text.to_str()?;
                let refuse = |why| {
                    invalid(format!("the bot chose \"{}\" in {game}, but {why}", excerpt(text)))
                };
                game.parse_action(text).map_err(refuse)
            }
        }
    }
}

fn play_one<G: Playable<Action: Send> + Into<Position> + Sync>(
    py: Python<'_>,
    start: &G,
    players: &[Player; 2],
    pair: (u64, u64),
) -> Result<f64, Abandoned<PyErr>> {
    let choose = |who: Contestant, game: &G, seed| players[who as usize].choose(py, game, seed);
    play_pair(start.rules(), pair, OPENING_TURNS, choose)
}

/// Plays two players against each other, in pairs of games with the seats swapped.
#[pyfunction(name = "match")]
#[pyo3(signature = (game, first, second, *, rules = "standard", games = 1000, seed = 1))]
pub fn play_match(
    game: &str,
    first: Bound<'_, PyAny>,
    second: Bound<'_, PyAny>,
    rules: &str,
    games: i64,
    seed: i128,
) -> PyResult<Score> {
    let (py, start) = (first.py(), crate::position(game, Some(rules), None)?);
    let players = [Player::read(first)?, Player::read(second)?];
    if games < 1 {
        return Err(invalid("a match has at least one game"));
    }
    let play = |pair| {
        py.check_signals()?;
        let points =
            with_game!(&start, start => play_one(py, start, &players, (seed as u64, pair)));
        points.map_err(|abandoned| match abandoned {
            Abandoned::Player(error) => error,
            stalled => invalid(stalled),
        })
    };
    let random = py.import("random")?;
    let callers_state = random.call_method0("getstate")?;
    let pairs: PyResult<Vec<_>> = (0..(games as u64).div_ceil(2)).map(play).collect();
    random.call_method1("setstate", (callers_state,))?;
    let duel::Score { games, share, interval } = duel::Score::of(&pairs?);
    Ok(Score { games, score: share, interval })
}
