//! Comparing two players fairly: each pair of games has one opening and one run of throws, with
//! the seats swapped.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_games::{Game, Outcome, Seat, Turn};

/// This limit is far beyond any real game's length, so only players who stall reach it.
pub const MOST_ACTIONS: u32 = 200_000;

/// How many turns are played at random at the start of a game without throws. More would often
/// decide the game.
pub const OPENING_TURNS: u32 = 2;

/// Which of the two players is to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    First,
    Second,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Abandoned<E> {
    #[error("a game had not ended after {MOST_ACTIONS} actions, so the players are stalling")]
    Stalled,
    #[error(transparent)]
    Player(E),
}

/// The first player's points from pair `number` of the match with this seed: 1 for each win and a
/// half for each draw. `choose` is given a seed for its choice.
///
/// A game without throws opens with `random_turns` random moves, so that the pairs differ. With
/// more than two sides, one player has the first side and the other has the rest.
pub fn play_pair<G: Game, E>(
    rules: G::Rules,
    (seed, number): (u64, u64),
    random_turns: u32,
    mut choose: impl FnMut(Contestant, &G, u64) -> Result<G::Action, E>,
) -> Result<f64, Abandoned<E>> {
    let stream = |which: u64| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(2 * number + which);
        rng
    };
    let mut points = 0.0;
    for (leader, rest) in
        [(Contestant::First, Contestant::Second), (Contestant::Second, Contestant::First)]
    {
        let (mut luck, mut whims) = (stream(0), stream(1));
        let mut position = G::start(rules);
        let leading_side = position.side(position.seats()[0]);
        let holder = |seat: Seat| if leading_side.contains(seat) { leader } else { rest };
        let opening = if matches!(position.turn(), Turn::Choice(_)) { random_turns } else { 0 };
        for played in 0..MOST_ACTIONS {
            let action = match position.turn() {
                Turn::Choice(seat) if played >= opening => Some(
                    choose(holder(seat), &position, whims.next_u64()).map_err(Abandoned::Player)?,
                ),
                _ => position.draw(luck.next_u64()),
            };
            let Some(action) = action else { break };
            position.play_unchecked(action, |_| {});
        }
        points += match position.turn().outcome().ok_or(Abandoned::Stalled)? {
            Outcome::Win(side) => {
                f64::from(side.seats().all(|seat| holder(seat) == Contestant::First))
            }
            Outcome::Draw => 0.5,
        };
    }
    Ok(points)
}

/// The first player's share of the points, with its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub games: usize,
    pub share: f64,
    pub interval: (f64, f64),
}

impl Score {
    /// Works out Wilson's interval. The games of a pair are not independent, so the sample size is
    /// the number of independent games that would give the pairs' variance. When every pair came
    /// out alike, each pair counts as one game.
    pub fn of(pairs: &[f64]) -> Self {
        const Z: f64 = 1.96;
        let count = pairs.len() as f64;
        let share = pairs.iter().sum::<f64>() / (2.0 * count);
        let variance =
            pairs.iter().map(|points| (points / 2.0 - share).powi(2)).sum::<f64>() / count;
        let trials = if variance > 0.0 { count * share * (1.0 - share) / variance } else { count };
        let centre = (share * trials + Z * Z / 2.0) / (trials + Z * Z);
        let reach = Z * (share * (1.0 - share) * trials + Z * Z / 4.0).sqrt() / (trials + Z * Z);
        Self {
            games: 2 * pairs.len(),
            share,
            interval: ((centre - reach).max(0.0), (centre + reach).min(1.0)),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] =
            [self.share, self.interval.0, self.interval.1].map(|part| 100.0 * part);
        write!(f, "{share:.1}% of {} games (95% interval {low:.1} to {high:.1})", self.games)
    }
}
