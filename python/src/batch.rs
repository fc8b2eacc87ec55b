//! Many games that step together. `_batch.py` turns these bytes into arrays.

use pyo3::{exceptions::PyIndexError, prelude::*, types::PyByteArray};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use thinnai_ai::{Bot, Limits, Playable};
use thinnai_games::{Game as _, Position, Seat, with_game};

use crate::{
    encoding::{Encoded, refusal, sizes},
    game::Game,
    invalid,
    search::{DEFAULT_MEGABYTES, search},
    seed_or_random,
};

const LARGEST: usize = 10_000_000;

/// What the last step led to, a row for each game.
struct Columns {
    observations: Vec<u8>,
    masks: Vec<u8>,
    movers: Vec<u8>,
    rewards: Vec<u8>,
    terminated: Vec<u8>,
    truncated: Vec<u8>,
}

#[pyclass(module = "thinnai._native")]
pub struct Batch {
    start: Position,
    seats: Vec<Seat>,
    /// Each game, with the steps that it has taken.
    games: Vec<(Position, u32)>,
    most_steps: u32,
    throws: Xoshiro256PlusPlus,
    /// The levels' seeds are drawn apart from the throws, so that asking for a choice changes none.
    seeds: Xoshiro256PlusPlus,
    columns: Columns,
}

impl Batch {
    fn begin(&mut self, index: usize) {
        self.games[index] = (self.start, 0);
        with_game!(&mut self.games[index].0, game => game.settle(&mut self.throws, drop));
    }

    fn describe(&mut self, index: usize) {
        let Columns { observations, masks, movers, .. } = &mut self.columns;
        with_game!(&self.games[index].0, game => {
            let ((width, actions), mover) = (sizes(game), game.turn().seat().unwrap_or(self.seats[0]));
            game.observe(mover, &mut observations[index * width..][..width]);
            game.mask(&mut masks[index * actions..][..actions]);
            movers[index] = self.seats.iter().position(|&seat| seat == mover).unwrap_or(0) as u8;
        });
    }

    fn advance(&mut self, index: usize, number: i64) {
        let ((position, steps), columns) = (&mut self.games[index], &mut self.columns);
        let rewards = &mut columns.rewards[index * self.seats.len()..];
        let is_over = with_game!(position, game => {
            if let Some(action) = game.numbered(number) {
                game.play_unchecked(action, |_| {});
            }
            game.settle(&mut self.throws, drop);
            rewards.iter_mut().zip(&self.seats).for_each(|(out, &seat)| *out = game.reward(seat) as u8);
            game.turn().outcome().is_some()
        });
        *steps += 1;
        let is_cut = !is_over && *steps >= self.most_steps;
        (columns.terminated[index], columns.truncated[index]) = (is_over.into(), is_cut.into());
        if is_over || is_cut {
            self.begin(index);
        }
        self.describe(index);
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        game: &str,
        rules: &str,
        size: i64,
        seed: Option<i128>,
        most_steps: u32,
    ) -> PyResult<Self> {
        let start = crate::position(game, Some(rules), None)?;
        let size = usize::try_from(size).ok().filter(|size| (1..=LARGEST).contains(size));
        let size = size.ok_or_else(|| invalid(format!("a batch has 1 to {LARGEST} games")))?;
        let (seats, (width, actions)) =
            (start.seats().to_vec(), with_game!(&start, game => sizes(game)));
        let [observations, masks, rewards, movers, terminated, truncated] =
            [width, actions, seats.len(), 1, 1, 1].map(|width| vec![0; size * width]);
        let columns = Columns { observations, masks, movers, rewards, terminated, truncated };
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed_or_random(py, seed)?);
        let (games, throws) = (vec![(start, 0); size], Xoshiro256PlusPlus::from_rng(&mut seeds));
        let mut batch = Self { start, seats, games, most_steps, throws, seeds, columns };
        for index in 0..size {
            batch.begin(index);
            batch.describe(index);
        }
        Ok(batch)
    }

    /// `actions` holds a 64-bit number for each game. If one is illegal, no game is changed.
    fn step(&mut self, py: Python<'_>, actions: &[u8]) -> PyResult<()> {
        let numbers = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        let numbers = numbers.take(self.games.len()).enumerate();
        py.detach(|| {
            let masks = self.columns.masks.chunks(self.columns.masks.len() / self.games.len());
            for ((index, number), mask) in numbers.clone().zip(masks) {
                if usize::try_from(number).ok().and_then(|number| mask.get(number)) != Some(&1) {
                    let why = with_game!(&self.games[index].0, game => refusal(game, number));
                    return Err(invalid(format!("game {index}: {why}")));
                }
            }
            numbers.for_each(|(index, number)| self.advance(index, number));
            Ok(())
        })
    }

    fn columns<'py>(&self, py: Python<'py>) -> [Bound<'py, PyByteArray>; 6] {
        let Columns { observations, masks, movers, rewards, terminated, truncated } = &self.columns;
        [observations, masks, movers, rewards, terminated, truncated]
            .map(|it| PyByteArray::new(py, it))
    }

    fn choose(&mut self, py: Python<'_>, level: &str) -> PyResult<Vec<u8>> {
        let bot: Bot = level.parse().map_err(invalid)?;
        let Self { games, seeds, .. } = self;
        let mut choose = |position: &Position, limits: &Limits| with_game!(position, game => Some(game.number(game.choice(bot, seeds.next_u64(), limits)?) as u8));
        search(py, None, DEFAULT_MEGABYTES, |limits| {
            let games = games.iter().take_while(|_| !(limits.stop)());
            games.filter_map(|(position, _)| choose(position, limits)).collect()
        })
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        let found = self.games.get(index).map(|&(position, _)| Game::at(position));
        found.ok_or_else(|| PyIndexError::new_err(format!("the batch has no game {index}")))
    }
}
