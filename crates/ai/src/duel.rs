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

/// One game of a pair, played out.
pub struct Played<G: Game> {
    /// Who had the first side. The other player had the rest.
    leader: Contestant,
    pub actions: Vec<G::Action>,
    /// How many of the first actions were random moves.
    pub opening: u32,
    pub end: G,
}

impl<G: Game> Played<G> {
    pub fn holder(&self, seat: Seat) -> Contestant {
        let leads = self.end.side(self.end.seats()[0]).contains(seat);
        if leads == (self.leader == Contestant::First) {
            Contestant::First
        } else {
            Contestant::Second
        }
    }

    /// The first player's points: 1 for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        match self.end.turn().outcome() {
            Some(Outcome::Win(side)) => {
                f64::from(side.seats().all(|seat| self.holder(seat) == Contestant::First))
            }
            _ => 0.5,
        }
    }
}

/// The first player's points from [both games](play_both) of a pair.
pub fn play_pair<G: Game, E>(
    rules: G::Rules,
    pair: (u64, u64),
    random_turns: u32,
    choose: impl FnMut(Contestant, &G, u64) -> Result<G::Action, E>,
) -> Result<f64, Abandoned<E>> {
    Ok(play_both(rules, pair, random_turns, choose)?.iter().map(Played::points).sum())
}

/// Plays pair `number` of the match with this seed. `choose` is given a seed for its choice.
///
/// A game without throws opens with `random_turns` random moves, so that the pairs differ.
pub fn play_both<G: Game, E>(
    rules: G::Rules,
    (seed, number): (u64, u64),
    random_turns: u32,
    mut choose: impl FnMut(Contestant, &G, u64) -> Result<G::Action, E>,
) -> Result<[Played<G>; 2], Abandoned<E>> {
    let stream = |which: u64| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(2 * number + which);
        rng
    };
    let mut play = |leader| {
        let (mut luck, mut whims, start) = (stream(0), stream(1), G::start(rules));
        let opening = if matches!(start.turn(), Turn::Choice(_)) { random_turns } else { 0 };
        let mut game = Played { leader, actions: Vec::new(), opening, end: start };
        for played in 0..MOST_ACTIONS {
            let action = match game.end.turn() {
                Turn::Choice(seat) if played >= opening => Some(
                    choose(game.holder(seat), &game.end, whims.next_u64())
                        .map_err(Abandoned::Player)?,
                ),
                _ => game.end.draw(luck.next_u64()),
            };
            let Some(action) = action else { return Ok(game) };
            game.end.play_unchecked(action, |_| {});
            game.actions.push(action);
        }
        Err(Abandoned::Stalled)
    };
    Ok([play(Contestant::First)?, play(Contestant::Second)?])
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

/// Cuts a seed to 31 bits for a player that is not written in Rust. Any language's numbers hold that.
pub fn short_seed(seed: u64) -> u64 {
    seed >> 33
}
