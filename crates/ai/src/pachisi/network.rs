//! The value network. One ReLU layer judges each stack of pieces, with the same weights for all.
//! Its results are summed by colour, and go through two more to a softmax over the sides.
//!
//! Every layer is a sum of weighted rows, which the compiler vectorises on any target without
//! reordering the arithmetic.

use std::sync::LazyLock;

use thinnai_games::{
    Game, Outcome, Turn,
    pachisi::{Colour, Position},
};

use super::features::{Features, GAME_INPUTS, STACK_INPUTS, Threats, seat_after};

pub const PER_STACK: usize = 64;
/// The sums of the four colours, counted from the one due to throw.
pub const POOLED: usize = 4 * PER_STACK;
pub const FIRST: usize = 64;
pub const SECOND: usize = 32;
/// There is an output for each colour playing alone, and one for each partnership. The rest are
/// padding.
pub const OUTPUTS: usize = 8;
/// Each layer has a row for each of its inputs. The last three also end with a row of biases.
const LAYERS: [usize; 4] = [
    STACK_INPUTS * PER_STACK,
    (POOLED + GAME_INPUTS + 1) * FIRST,
    (FIRST + 1) * SECOND,
    (SECOND + 1) * OUTPUTS,
];
pub const WEIGHTS: usize = LAYERS[0] + LAYERS[1] + LAYERS[2] + LAYERS[3];

/// A weights file is this, then every weight as a little-endian `i16`. The digit is the version of
/// the inputs and layers, and the network is for every rule set.
const MAGIC: &[u8] = b"thinnai pachisi 2 all rules\n";
/// A weights file counts in parts of this size.
const UNIT: f32 = 1.0 / 2048.0;

/// Each colour's side's chance of winning.
pub type Chances = [f32; 4];

/// The weights into `N` units.
pub type Layer<const N: usize> = [[f32; N]];

#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// What each layer made of one position. `first` and `second` are the values before the ReLU.
pub struct Activations {
    pub pooled: [f32; POOLED],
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

/// The units that are above zero. Many are not, and gathering the rest without a branch is cheap.
#[inline(always)]
pub fn firing<const N: usize>(units: &[f32; N]) -> impl Iterator<Item = (usize, f32)> {
    let (mut found, mut count) = ([0u16; N], 0);
    for (index, &unit) in units.iter().enumerate() {
        found[count % N] = index as u16;
        count += usize::from(unit > 0.0);
    }
    found.into_iter().take(count).map(|index| (usize::from(index), units[usize::from(index) % N]))
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (numbers, []) = bytes.strip_prefix(MAGIC)?.as_chunks() else { return None };
        let weight = |&bytes| f32::from(i16::from_le_bytes(bytes)) * UNIT;
        let weights: Vec<_> = numbers.iter().map(weight).collect();
        (weights.len() == WEIGHTS).then_some(Self { weights })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let bytes = |weight: &f32| ((weight / UNIT).round() as i16).to_le_bytes();
        MAGIC.iter().copied().chain(self.weights.iter().flat_map(bytes)).collect()
    }

    pub fn layers(&self) -> (&Layer<PER_STACK>, &Layer<FIRST>, &Layer<SECOND>, &Layer<OUTPUTS>) {
        let (stack, rest) = self.weights.split_at(LAYERS[0]);
        let (first, rest) = rest.split_at(LAYERS[1]);
        let (second, last) = rest.split_at(LAYERS[2]);
        (stack.as_chunks().0, first.as_chunks().0, second.as_chunks().0, last.as_chunks().0)
    }

    pub fn layers_mut(
        &mut self,
    ) -> (&mut Layer<PER_STACK>, &mut Layer<FIRST>, &mut Layer<SECOND>, &mut Layer<OUTPUTS>) {
        let (stack, rest) = self.weights.split_at_mut(LAYERS[0]);
        let (first, rest) = rest.split_at_mut(LAYERS[1]);
        let (second, last) = rest.split_at_mut(LAYERS[2]);
        let (stack, first) = (stack.as_chunks_mut().0, first.as_chunks_mut().0);
        (stack, first, second.as_chunks_mut().0, last.as_chunks_mut().0)
    }

    /// The chances in a position where a throw is due, or the game is over.
    pub fn chances(&self, position: &Position, threats: Threats) -> Chances {
        let Some(thrower) = position.mover() else {
            let won = |colour: Colour| Turn::Over(Outcome::Win(position.side(colour.seat())));
            return Colour::ALL.map(|colour| f32::from(position.turn() == won(colour)));
        };
        self.forward(position, thrower, &Features::of(position, thrower, threats), |_| {}).chances
    }

    /// Runs the network. It shows `watch` each stack's units before the ReLU, colour by colour.
    #[inline(always)]
    pub fn forward(
        &self,
        position: &Position,
        thrower: Colour,
        features: &Features,
        mut watch: impl FnMut(&[f32; PER_STACK]),
    ) -> Activations {
        let (to_stack, to_first, to_second, to_outputs) = self.layers();
        let rules = position.rules();
        let mut pooled = [0.0; POOLED];
        for &colour in rules.colours() {
            let sum = &mut pooled.as_chunks_mut().0[seat_after(thrower, colour)];
            let mut shared = [0.0; PER_STACK];
            features.of_colour(colour, |input, value| {
                add_scaled(&mut shared, &to_stack[input], value);
            });
            for (index, stack) in features.stacks(colour).iter().enumerate() {
                let mut units = shared;
                features.of_stack(colour, index, |input, value| {
                    add_scaled(&mut units, &to_stack[input], value);
                });
                watch(&units);
                add_scaled(sum, &units.map(|unit| unit.max(0.0)), stack.height.into());
            }
        }
        let mut first = layer(to_first, firing(&pooled));
        features.of_game(|input, value| add_scaled(&mut first, &to_first[POOLED + input], value));
        let second = layer(to_second, firing(&first));
        let outputs = layer(to_outputs, firing(&second));

        let mut chances = [0.0; 4];
        for &colour in rules.colours() {
            chances[colour as usize] =
                outputs[output_of(position, thrower, colour)].clamp(-30.0, 30.0).exp();
        }
        // Both partners hold their side's chance, so the sum counts it twice.
        let sharing = if rules.partner(thrower).is_some() { 2.0 } else { 1.0 };
        let total = chances.iter().sum::<f32>() / sharing;
        Activations { pooled, first, second, chances: chances.map(|weight| weight / total) }
    }
}
