//! Gradient descent by Adam, on the cross-entropy between the network's chances and the targets.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};
use rayon::prelude::*;
use thinnai_ai::pachisi::{
    features::{Features, Threats, seat_after},
    network::{Network, OUTPUTS, PER_STACK, POOLED, WEIGHTS, add_scaled, firing, output_of},
};
use thinnai_games::Game;

use super::self_play::Sample;

const SHARDS: usize = 2;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// Weights shrink by this share of the rate at each step, which keeps them within what a file holds.
const DECAY: f32 = 0.01;

pub struct Descent {
    pub network: Network,
    /// Each shard's gradient, in the network's own shape.
    gradients: [Network; SHARDS],
    /// Each weight's running mean gradient and mean squared gradient.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

fn zeros() -> Network {
    Network { weights: vec![0.0; WEIGHTS] }
}

impl Descent {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut network = zeros();
        let (stack, first, second, last) = network.layers_mut();
        for (layer, spread) in [
            (stack.as_flattened_mut(), 0.08),
            (first.as_flattened_mut(), 0.1),
            (second.as_flattened_mut(), 0.25),
            (last.as_flattened_mut(), 0.05),
        ] {
            layer.fill_with(|| rng.random_range(-spread..spread));
        }
        let (means, squares) = (zeros().weights, zeros().weights);
        Self { network, gradients: [(); SHARDS].map(|()| zeros()), means, squares, steps: 0 }
    }

    pub fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let network = &self.network;
        let shards = batch.par_chunks(batch.len().div_ceil(SHARDS));
        self.gradients.par_iter_mut().zip(shards).for_each(|(gradient, samples)| {
            samples.iter().for_each(|sample| add_gradient(network, sample, gradient));
        });

        self.steps += 1;
        let kept = 1.0 - rate * DECAY;
        let rate =
            rate * (1.0 - SMOOTHING.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let [left, right] = &mut self.gradients;
        let gradients = left.weights.iter_mut().zip(&mut right.weights);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, (mean, square)), (left, right)) in
            self.network.weights.iter_mut().zip(moments).zip(gradients)
        {
            // The tiny term keeps an idle weight's moments out of the slow subnormal numbers.
            let gradient = std::mem::take(left) + std::mem::take(right) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (gradient - *mean);
            *square += (1.0 - SMOOTHING) * (gradient * gradient - *square);
            *weight = kept * *weight - rate * *mean / (square.sqrt() + 1e-4);
        }
    }
}

fn add_gradient(network: &Network, Sample { position, target }: &Sample, gradient: &mut Network) {
    let Some(thrower) = position.mover() else { return };
    let features = Features::of(position, thrower, Threats::Seen);
    let mut stacks: ArrayVec<_, 16> = ArrayVec::new();
    let seen = network.forward(position, thrower, &features, |units| stacks.push(*units));
    let colours = position.rules().colours();
    let mut output_errors = [0.0; OUTPUTS];
    for &colour in colours {
        output_errors[output_of(position, thrower, colour)] =
            seen.chances[colour as usize] - target[colour as usize];
    }

    let (_, to_first, to_second, to_outputs) = network.layers();
    let (stack_rows, first_rows, second_rows, output_rows) = gradient.layers_mut();
    let second_errors = back_through(to_outputs, output_rows, &seen.second, &output_errors);
    let first_errors = back_through(to_second, second_rows, &seen.first, &second_errors);
    let pooled_errors = back_through(to_first, first_rows, &seen.pooled, &first_errors);
    features
        .of_game(|input, value| add_scaled(&mut first_rows[POOLED + input], &first_errors, value));

    let mut stacks = stacks.iter();
    for &colour in colours {
        let pooled: &[f32; PER_STACK] = &pooled_errors.as_chunks().0[seat_after(thrower, colour)];
        let mut shared = [0.0; PER_STACK];
        for ((index, stack), units) in features.stacks(colour).iter().enumerate().zip(&mut stacks) {
            let height = f32::from(stack.height);
            let errors =
                std::array::from_fn(
                    |unit| if units[unit] > 0.0 { height * pooled[unit] } else { 0.0 },
                );
            features.of_stack(colour, index, |input, value| {
                add_scaled(&mut stack_rows[input], &errors, value);
            });
            add_scaled(&mut shared, &errors, 1.0);
        }
        features
            .of_colour(colour, |input, value| add_scaled(&mut stack_rows[input], &shared, value));
    }
}

/// Adds a layer's gradient, and returns the errors of the units that feed it.
#[inline(always)]
fn back_through<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]],
    gradient: &mut [[f32; OUT]],
    units: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut gradient[weights.len() - 1], errors, 1.0);
    let mut unit_errors = [0.0; IN];
    for (unit, value) in firing(units) {
        add_scaled(&mut gradient[unit], errors, value);
        unit_errors[unit] = dot(&weights[unit], errors);
    }
    unit_errors
}

/// Sums in eight lanes, because the compiler may not reorder one long sum into a vector.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}
