//! How the network's error on one position changes with each weight.

use crate::engine::network::layout::{self, CARRY, Cells, Head, REACH};
use crate::engine::network::{NetworkInput, NetworkOutput, NeuralNetwork, Vector, WIDTH};
use crate::rules::Size;

/// How much the choice of a move counts beside the chances.
const MOVE_WEIGHT: f32 = 0.25;

/// What the network should have said.
#[derive(Clone, Copy)]
pub struct TrainingTarget {
    /// For the side to move, from 0 to 1.
    pub chances: f32,
    pub best_column: Option<u8>,
}

/// The error of each output.
#[derive(Clone, Copy, Debug, Default)]
pub struct CrossEntropy {
    pub chances: f32,
    pub best_column: f32,
}

/// Adds to `gradient` that of `chances + MOVE_WEIGHT * best_column`.
#[inline(always)]
pub fn add(
    network: &NeuralNetwork,
    input: &NetworkInput,
    target: TrainingTarget,
    gradient: &mut NeuralNetwork,
) -> CrossEntropy {
    let (head, weights, gradient) =
        (Head::of(input.side()), &network.vectors, &mut gradient.vectors);
    let (by_odds, by_liking, error) = misses(input, &network.evaluate(input), target);
    let (mut features, mut by_taste) = (Vector::ZERO, Vector::ZERO);
    for (column, &by_liking) in by_liking[..input.size.columns()].iter().enumerate() {
        let mut cell = weights[layout::base(input, column)];
        for (gap, vectors) in Cells::of(input, column).enumerate() {
            cell = network.cell(vectors, cell);
            features += cell;
            if gap == 0 {
                by_taste += cell * by_liking;
            }
        }
    }
    let hidden = network.hidden(&head, &features);
    let taste = network.taste(&head, &hidden);

    gradient[head.output] += hidden * by_odds;
    gradient[head.liking_of_landing] += by_taste;
    let mut by_hidden = weights[head.output] * by_odds;
    for index in (0..WIDTH).filter(|&index| hidden.0[index] > 0.0) {
        gradient[head.taste + index] += by_taste * hidden.0[index];
        by_hidden.0[index] += (weights[head.taste + index] * by_taste).sum();
    }
    let by_hidden = by_hidden.gated_by(hidden);
    gradient[head.bias] += by_hidden;
    let mut by_feature = Vector::ZERO;
    for index in 0..WIDTH {
        gradient[head.hidden + index] += by_hidden * features.0[index];
        by_feature.0[index] = (weights[head.hidden + index] * by_hidden).sum();
    }

    let mut cells = [([0; 5], Vector::ZERO); REACH + 1];
    for (column, &by_liking) in by_liking[..input.size.columns()].iter().enumerate() {
        let (base, mut count) = (layout::base(input, column), 0);
        cells[0].1 = weights[base];
        for vectors in Cells::of(input, column) {
            cells[count + 1] = (vectors, network.cell(vectors, cells[count].1));
            count += 1;
        }
        let by_sum = by_feature + weights[head.liking_of_column] * by_liking;
        let mut from_above = Vector::ZERO;
        for index in (1..=count).rev() {
            let (vectors, cell) = cells[index];
            gradient[head.liking_of_column] += cell * by_liking;
            if index == 1 {
                from_above += taste * by_liking;
            }
            let by_input = (by_sum + from_above).gated_by(cell);
            for vector in vectors {
                gradient[vector] += by_input;
            }
            gradient[CARRY] += by_input * cells[index - 1].1;
            from_above = by_input * weights[CARRY];
        }
        gradient[base] += from_above;
    }
    error
}

/// The error, and how it changes with the odds and with each liking.
fn misses(
    input: &NetworkInput,
    output: &NetworkOutput,
    target: TrainingTarget,
) -> (f32, [f32; Size::MAX], CrossEntropy) {
    let said = output.chances().clamp(1e-6, 1.0 - 1e-6);
    let mut error = CrossEntropy {
        chances: -target.chances * said.ln() - (1.0 - target.chances) * (1.0 - said).ln(),
        best_column: 0.0,
    };
    let mut by_liking = [0.0; Size::MAX];
    if let Some(best) = target.best_column.map(usize::from) {
        let priors = output.priors(input.choices().safe);
        by_liking = priors.map(|prior| MOVE_WEIGHT * prior);
        by_liking[best] -= MOVE_WEIGHT;
        error.best_column = -priors[best].max(1e-9).ln();
    }
    (said - target.chances, by_liking, error)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{game_on, size};

    #[test]
    fn a_small_step_against_the_gradient_lowers_the_error_by_what_it_predicts() {
        const STEP: f32 = 1e-4;
        let input = NetworkInput::of(game_on(size(7, 8), "DDEEDCHADE").board());
        let best_column = input.choices().safe.last().map(|it| it as u8);
        let total = |network: &NeuralNetwork, gradient: &mut NeuralNetwork| {
            let error =
                add(network, &input, TrainingTarget { chances: 0.1, best_column }, gradient);
            error.chances + MOVE_WEIGHT * error.best_column
        };
        let (mut network, mut gradient) = (NeuralNetwork::trained().clone(), NeuralNetwork::zero());
        let (before, mut predicted) = (total(&network, &mut gradient), 0.0);
        for (weights, &slopes) in network.vectors.iter_mut().zip(gradient.vectors.iter()) {
            *weights += slopes * -STEP;
            predicted += STEP * (slopes * slopes).sum();
        }
        let fall = before - total(&network, &mut NeuralNetwork::zero());
        assert!((0.9..1.1).contains(&(fall / predicted)), "{fall}, not {predicted}");
    }
}
