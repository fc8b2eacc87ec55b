//! Checking a value by playing the game on. `strong` plays every side, and each throw's luck is
//! taken off the result. Luck averages nothing, so that biases no estimate, and far fewer games
//! are then needed.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_games::{
    Game,
    pachisi::{Action, Colour, Position},
};

use super::{
    features::Threats,
    network::TRAINED,
    policy::{luck, played, strong},
};

const GAMES: u64 = 32;
/// After this many throws, about seven turns each for four, the network judges what is left.
const THROWS: usize = 36;

/// A mean, and its standard error.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f32,
    pub error: f32,
}

fn play_on(mut position: Position, colour: Colour, seed: u64) -> f32 {
    let (mut rng, mut lucky) = (ChaCha8Rng::seed_from_u64(seed), 0.0);
    for _ in 0..THROWS {
        let Some(thrown) = position.draw(rng.next_u64()) else { break };
        lucky += luck(&position, thrown, colour).0;
        position = played(position, thrown);
        position = played(position, strong(&TRAINED, &position));
    }
    TRAINED.chances(&position, Threats::Seen)[colour as usize] - lucky
}

/// What an action is worth to a colour's side in each of some games. The same games have the same
/// throws after any action.
pub fn rollouts(position: &Position, action: Action, colour: Colour) -> Vec<f32> {
    (0..GAMES).map(|seed| play_on(played(*position, action), colour, seed)).collect()
}

/// By how much one action's rollouts lead another's.
pub fn lead(one: &[f32], other: &[f32]) -> Estimate {
    let (gaps, games) = (one.iter().zip(other).map(|(one, other)| one - other), one.len() as f32);
    let mean = gaps.clone().sum::<f32>() / games;
    let squares: f32 = gaps.map(|gap| (gap - mean).powi(2)).sum();
    Estimate { mean, error: (squares / (games * (games - 1.0))).sqrt() }
}
