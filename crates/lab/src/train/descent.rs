//! Gradient descent on the cross-entropy between the network's chances and the targets, by Adam.

use rand::{Rng, RngExt};
use rayon::prelude::*;
use thinnai_ai::pachisi::{
    features::{Threats, features},
    network::{Network, OUTPUTS, WEIGHTS, add_scaled, output_of},
};
use thinnai_games::Game;

use super::self_play::Sample;

const SHARDS: usize = 2;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;

pub struct Descent {
    pub network: Network,
    /// Each shard's gradient, in the network's own shape.
    gradients: [Network; SHARDS],
    /// Each weight's running mean gradient and mean squared gradient.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

fn zeros() -> Network {
    Network { weights: vec![0.0; WEIGHTS] }
}

impl Descent {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut network = zeros();
        let (first, second, last) = network.layers_mut();
        for (layer, spread) in [
            (first.as_flattened_mut(), 0.08),
            (second.as_flattened_mut(), 0.2),
            (last.as_flattened_mut(), 0.05),
        ] {
            layer.fill_with(|| rng.random_range(-spread..spread));
        }
        Self {
            network,
            gradients: [(); SHARDS].map(|()| zeros()),
            moments: vec![(0.0, 0.0); WEIGHTS],
            steps: 0,
        }
    }

    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        let network = &self.network;
        let shards = batch.par_chunks(batch.len().div_ceil(SHARDS));
        self.gradients.par_iter_mut().zip(shards).for_each(|(gradient, samples)| {
            samples.iter().for_each(|sample| add_gradient(network, sample, gradient));
        });

        self.steps += 1;
        let rate =
            rate * (1.0 - SMOOTHING.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let [left, right] = &mut self.gradients;
        let gradients = left.weights.iter_mut().zip(&mut right.weights);
        for ((weight, (mean, square)), (left, right)) in
            self.network.weights.iter_mut().zip(&mut self.moments).zip(gradients)
        {
            // The tiny term keeps an idle weight's moments out of the slow subnormal numbers.
            let gradient = std::mem::take(left) + std::mem::take(right) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (gradient - *mean);
            *square += (1.0 - SMOOTHING) * (gradient * gradient - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-4);
        }
    }
}

fn add_gradient(network: &Network, Sample { position, target }: &Sample, gradient: &mut Network) {
    let Some(thrower) = position.mover() else { return };
    let inputs = features(position, thrower, Threats::Seen);
    let seen = network.forward(position, thrower, &inputs);
    let mut output_errors = [0.0; OUTPUTS];
    for &colour in position.rules().colours() {
        output_errors[output_of(position, thrower, colour)] =
            seen.chances[colour as usize] - target[colour as usize];
    }

    let (_, to_second, to_outputs) = network.layers();
    let (first_rows, second_rows, output_rows) = gradient.layers_mut();
    let second_errors = back_through(to_outputs, output_rows, &seen.second, &output_errors);
    let first_errors = back_through(to_second, second_rows, &seen.first, &second_errors);
    let bias = (first_rows.len() as u16 - 1, 1.0);
    for (input, value) in inputs.into_iter().chain([bias]) {
        add_scaled(&mut first_rows[usize::from(input)], &first_errors, value);
    }
}

/// Adds a layer's gradient, and returns the errors of the units that feed it.
fn back_through<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]],
    gradient: &mut [[f32; OUT]],
    units: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut gradient[IN], errors, 1.0);
    std::array::from_fn(|unit| {
        if units[unit] <= 0.0 {
            return 0.0;
        }
        add_scaled(&mut gradient[unit], errors, units[unit]);
        weights[unit].iter().zip(errors).map(|(weight, error)| weight * error).sum()
    })
}
