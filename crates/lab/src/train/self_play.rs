//! Games of the network against itself, turned into positions with better estimates of their
//! chances.

use rand::{Rng, RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use thinnai_ai::pachisi::{
    baseline::greedy_move,
    features::Threats,
    network::{Chances, Network, add_scaled},
    policy::{played, replies},
};
use thinnai_games::{
    Game, GameKind, RuleSet,
    pachisi::{Action, Colour, Position, Rules},
};

/// One stretch of play has this many throws.
const STRETCH: usize = 24;
const LAMBDA: f32 = 0.85;
/// This share of games has the standard rules, and this share of the rest has a named way's.
const STANDARD_RULES: f64 = 0.25;
const NAMED_RULES: f64 = 0.35;
/// In the other games, each option is changed from its default with this chance.
const CHANGED_OPTION: f64 = 0.45;
/// In this share of games Yellow's opponents move as `greedy` does, so that the network also
/// knows the positions that careless play leads to.
const CARELESS_GAMES: f64 = 0.15;
const RANDOM_MOVES: f64 = 0.01;
/// A game is given up after this many throws, since two half-trained sides may both wait for ever.
const MOST_THROWS: u32 = 3000;

pub struct Sample {
    pub position: Position,
    pub target: Chances,
}

pub struct SelfPlay {
    rng: ChaCha8Rng,
    position: Position,
    careless: bool,
    throws: u32,
    pub finished: u64,
}

/// One throw of a stretch.
struct Observation {
    position: Position,
    estimate: Chances,
    /// The same estimate one throw later: the mean over every throw, each with its best reply.
    mean: Chances,
    /// Whether the game went on by the best reply, so that later errors apply to this position too.
    followed: bool,
}

impl SelfPlay {
    pub fn new(seed: u64, number: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number + 1);
        Self { position: new_game(&mut rng), rng, careless: false, throws: 0, finished: 0 }
    }

    /// Plays a stretch, and returns targets by TD(lambda) with the luck taken out:
    /// each step's error is averaged over all its throws.
    pub fn play(&mut self, network: &Network) -> Vec<Sample> {
        let stretch: Vec<_> = (0..STRETCH).map(|_| self.throw(network)).collect();
        let mut later_error = [0.0; 4];
        let sample = |seen: &Observation| {
            let mut target = seen.mean;
            add_scaled(&mut target, &later_error, if seen.followed { LAMBDA } else { 0.0 });
            later_error = target;
            add_scaled(&mut later_error, &seen.estimate, -1.0);
            Sample { position: seen.position, target }
        };
        stretch.iter().rev().map(sample).collect()
    }

    fn throw(&mut self, network: &Network) -> Observation {
        let position = self.position;
        let replies = replies(network, &position);
        let mut mean = [0.0; 4];
        for (probability, reply) in &replies {
            add_scaled(&mut mean, &reply.chances, *probability);
        }

        let throw = position.draw(self.rng.next_u64()).expect("a table's game is in progress");
        let index = position.legal().iter().position(|&each| each == throw).expect("it is legal");
        let best = replies[index].1.action;
        let thrown = played(position, throw);
        let action = self.stray_from(&thrown).unwrap_or(best);
        self.position = played(thrown, action);
        self.throws += 1;

        let over = self.position.mover().is_none() || self.throws > MOST_THROWS;
        if over {
            self.finished += 1;
            self.throws = 0;
            self.careless = self.rng.random_bool(CARELESS_GAMES);
            self.position = new_game(&mut self.rng);
        }
        let estimate = network.chances(&position, Threats::Seen);
        Observation { position, estimate, mean, followed: action == best && !over }
    }

    fn stray_from(&mut self, thrown: &Position) -> Option<Action> {
        let mut opponents = thrown.rules().opponents(Colour::Yellow);
        if self.careless && opponents.any(|colour| Some(colour) == thrown.mover()) {
            return Some(greedy_move(thrown));
        }
        let explores = self.rng.random_bool(RANDOM_MOVES);
        thrown.legal().choose(&mut self.rng).copied().filter(|_| explores)
    }
}

fn random_rules(rng: &mut ChaCha8Rng) -> Rules {
    let mut rules = Rules::default();
    if rng.random_bool(STANDARD_RULES) {
        return rules;
    }
    if rng.random_bool(NAMED_RULES) {
        let way = GameKind::Pachisi.profile().ways.choose(rng).expect("there are named ways");
        return way.rules.parse().expect("a test checks every named way");
    }
    for mut option in rules.options() {
        let others = option.spellings().split_off(1);
        if let Some(value) = others.choose(rng).filter(|_| rng.random_bool(CHANGED_OPTION)) {
            option.set(value).expect("an option takes its own values");
        }
    }
    if rules.check().is_ok() { rules } else { random_rules(rng) }
}

/// Returns a game that is just past its throw-off.
fn new_game(rng: &mut ChaCha8Rng) -> Position {
    let mut position = Position::start(random_rules(rng));
    while position.throw_off().next().is_some() {
        position = played(position, position.draw(rng.next_u64()).expect("a throw is due"));
    }
    position
}
