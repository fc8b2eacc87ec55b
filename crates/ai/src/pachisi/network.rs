//! The value network: sparse inputs, two ReLU layers, and a softmax over the sides.
//!
//! Every layer is a sum of weighted rows, which the compiler vectorises on any target without
//! reordering the arithmetic.

use std::sync::LazyLock;

use thinnai_games::{
    Game, Outcome, Turn,
    pachisi::{Colour, Position},
};

use super::features::{Features, INPUTS, Threats, features, seat_after};

pub const FIRST: usize = 128;
pub const SECOND: usize = 32;
/// There is an output for each colour playing alone, and one for each partnership. The rest are
/// padding.
pub const OUTPUTS: usize = 8;
/// Each layer has a row for each of its inputs, and a last row of biases.
pub const WEIGHTS: usize = (INPUTS + 1) * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * OUTPUTS;

/// A weights file is this, then every weight as a little-endian `f32`. The digit is the version of
/// the inputs and layers, and the network is for every rule set.
const MAGIC: &[u8] = b"thinnai pachisi 1 all rules\n";

/// Each colour's side's chance of winning.
pub type Chances = [f32; 4];

/// The weights into `N` units.
pub type Layer<const N: usize> = [[f32; N]];

#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// What each layer made of one position.
pub struct Activations {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub chances: Chances,
}

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("../../data/pachisi.weights"))
        .expect("a test checks that the committed weights fit the network")
});

/// The output that stands for a colour's side.
pub fn output_of(position: &Position, thrower: Colour, colour: Colour) -> usize {
    let seat = seat_after(thrower, colour);
    if position.rules().partner(colour).is_some() { 4 + seat % 2 } else { seat }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

#[inline(always)]
fn layer<const N: usize>(rows: &Layer<N>, inputs: impl Iterator<Item = (usize, f32)>) -> [f32; N] {
    let mut sum = rows[rows.len() - 1];
    inputs.for_each(|(input, value)| add_scaled(&mut sum, &rows[input], value));
    sum
}

/// The units that are above zero. Most are not, and gathering the rest without a branch is cheap.
#[inline(always)]
fn firing<const N: usize>(units: &[f32; N]) -> impl Iterator<Item = (usize, f32)> {
    let (mut found, mut count) = ([0u8; N], 0);
    for (index, &unit) in units.iter().enumerate() {
        found[count % N] = index as u8;
        count += usize::from(unit > 0.0);
    }
    found.into_iter().take(count).map(|index| (usize::from(index), units[usize::from(index) % N]))
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (numbers, []) = bytes.strip_prefix(MAGIC)?.as_chunks() else { return None };
        let weights: Vec<_> = numbers.iter().copied().map(f32::from_le_bytes).collect();
        (weights.len() == WEIGHTS).then_some(Self { weights })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(|weight| weight.to_le_bytes());
        MAGIC.iter().copied().chain(weights).collect()
    }

    pub fn layers(&self) -> (&Layer<FIRST>, &Layer<SECOND>, &Layer<OUTPUTS>) {
        let (first, rest) = self.weights.split_at((INPUTS + 1) * FIRST);
        let (second, last) = rest.split_at((FIRST + 1) * SECOND);
        (first.as_chunks().0, second.as_chunks().0, last.as_chunks().0)
    }

    pub fn layers_mut(&mut self) -> (&mut Layer<FIRST>, &mut Layer<SECOND>, &mut Layer<OUTPUTS>) {
        let (first, rest) = self.weights.split_at_mut((INPUTS + 1) * FIRST);
        let (second, last) = rest.split_at_mut((FIRST + 1) * SECOND);
        (first.as_chunks_mut().0, second.as_chunks_mut().0, last.as_chunks_mut().0)
    }

    /// The chances in a position where a throw is due, or the game is over.
    pub fn chances(&self, position: &Position, threats: Threats) -> Chances {
        let Some(thrower) = position.mover() else {
            let won = |colour: Colour| Turn::Over(Outcome::Win(position.side(colour.seat())));
            return Colour::ALL.map(|colour| f32::from(position.turn() == won(colour)));
        };
        self.forward(position, thrower, &features(position, thrower, threats)).chances
    }

    /// Runs the network. In the result, `first` and `second` are the values before the ReLU.
    pub fn forward(
        &self,
        position: &Position,
        thrower: Colour,
        features: &Features,
    ) -> Activations {
        let (to_first, to_second, to_outputs) = self.layers();
        let first = layer(to_first, features.iter().map(|&(input, value)| (input.into(), value)));
        let second = layer(to_second, firing(&first));
        let outputs = layer(to_outputs, firing(&second));

        let rules = position.rules();
        let mut chances = [0.0; 4];
        for &colour in rules.colours() {
            chances[colour as usize] =
                outputs[output_of(position, thrower, colour)].clamp(-30.0, 30.0).exp();
        }
        // Both partners hold their side's chance, so the sum counts it twice.
        let sharing = if rules.partner(thrower).is_some() { 2.0 } else { 1.0 };
        let total = chances.iter().sum::<f32>() / sharing;
        Activations { first, second, chances: chances.map(|weight| weight / total) }
    }
}
