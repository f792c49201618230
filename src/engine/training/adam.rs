//! Kingma and Ba's rule for moving weights against their gradient.

use crate::engine::network::{NeuralNetwork, Vector};

pub struct Adam {
    mean: NeuralNetwork,
    mean_square: NeuralNetwork,
    steps: i32,
}

impl Adam {
    const KEPT_OF_MEAN: f32 = 0.9;
    const KEPT_OF_SQUARE: f32 = 0.998;
    /// Rare patterns would otherwise keep whatever one position taught them.
    const DECAY: f32 = 0.01;

    pub fn new() -> Self {
        Self { mean: NeuralNetwork::zero(), mean_square: NeuralNetwork::zero(), steps: 0 }
    }

    /// Leaves `gradient` at zero.
    #[inline(always)]
    pub fn step(&mut self, network: &mut NeuralNetwork, gradient: &mut NeuralNetwork, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let warmed = (1.0 - Self::KEPT_OF_SQUARE.powi(self.steps)).sqrt();
        for index in 0..network.vectors.len() {
            let slope = std::mem::replace(&mut gradient.vectors[index], Vector::ZERO);
            let (mean, square) =
                (&mut self.mean.vectors[index], &mut self.mean_square.vectors[index]);
            // The tiny terms keep unused weights away from subnormal numbers, which are slow.
            *mean = mean.zip(slope, |mean, slope| {
                Self::KEPT_OF_MEAN * mean + (1.0 - Self::KEPT_OF_MEAN) * slope + 1e-20
            });
            *square = square.zip(slope, |square, slope| {
                Self::KEPT_OF_SQUARE * square + (1.0 - Self::KEPT_OF_SQUARE) * slope * slope + 1e-20
            });
            let step = mean.zip(*square, |mean, square| warmed * mean / (square.sqrt() + 1e-2));
            network.vectors[index] = network.vectors[index].zip(step, |weight, step| {
                (weight - rate * (step + Self::DECAY * weight)).clamp(-15.0, 15.0)
            });
        }
    }
}
