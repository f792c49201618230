//! A small network that evaluates a position on a board of any size, and says which moves look good.
//!
//! Each low empty cell adds up a vector for each line through it, for its place and for the threats
//! under it, and passes some of that up its column. The sum over all cells goes through one hidden layer,
//! which gives the chances, and says what to look for in a move.

mod input;
pub mod layout;
pub mod patterns;
#[cfg(test)]
mod tests;
mod vector;

use std::sync::LazyLock;

pub use self::input::{Choices, NetworkInput, Played};
use self::layout::{CARRY, Cells, Head, VECTORS};
pub use self::vector::{Vector, WIDTH};
use super::columns::Columns;
use crate::rules::Size;

/// A stored weight is a little-endian 16-bit number of these.
const UNIT: f32 = 1.0 / 2048.0;

#[derive(Clone)]
pub struct NeuralNetwork {
    pub(super) vectors: Box<[Vector; VECTORS]>,
}

pub struct NetworkOutput {
    /// The logarithm of the odds of the side to move, with a draw as half a win.
    pub odds: f32,
    /// For each column, the logarithm of how likely it is the best move, but for a constant.
    pub likings: [f32; Size::MAX],
}

impl NetworkOutput {
    #[inline(always)]
    pub fn chances(&self) -> f32 {
        chances(self.odds)
    }

    /// For each column, how likely it is the best of `moves`.
    #[inline(always)]
    pub fn priors(&self, moves: Columns) -> [f32; Size::MAX] {
        let most = moves.map(|column| self.likings[column]).fold(f32::MIN, f32::max);
        let (mut priors, mut total) = ([0.0; Size::MAX], 0.0);
        for column in moves {
            priors[column] = (self.likings[column] - most).exp();
            total += priors[column];
        }
        for prior in &mut priors {
            *prior /= total;
        }
        priors
    }
}

/// From the logarithm of the odds.
#[inline(always)]
pub fn chances(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Their logarithm.
pub fn odds(chances: f32) -> f32 {
    (chances / (1.0 - chances)).ln()
}

impl NeuralNetwork {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<NeuralNetwork> = LazyLock::new(|| {
            NeuralNetwork::from_bytes(include_bytes!("../../../assets/network.bin"))
        });
        &TRAINED
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zero();
        let weights = network.vectors.iter_mut().flat_map(|vector| &mut vector.0);
        for (weight, &stored) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) * UNIT;
        }
        network
    }

    #[cfg(any(test, feature = "maintain"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.vectors.iter().flat_map(|vector| vector.0);
        weights.flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect()
    }

    pub fn zero() -> Self {
        let vectors = vec![Vector::ZERO; VECTORS].try_into();
        Self { vectors: vectors.unwrap_or_else(|_| unreachable!("it has that length")) }
    }

    /// A cell's features, from its vectors and the features of what is under it.
    #[inline(always)]
    pub(super) fn cell(&self, [a, b, c, d, e]: [usize; 5], under: Vector) -> Vector {
        let vectors = &self.vectors;
        ((vectors[a] + vectors[b])
            + (vectors[c] + vectors[d])
            + vectors[e]
            + under * vectors[CARRY])
            .rectified()
    }

    /// The vector at `bias`, and those from `first` on, each times its number in `factors`.
    #[inline(always)]
    fn layer(&self, bias: usize, first: usize, factors: &Vector) -> Vector {
        let mut sum = self.vectors[bias];
        // Many are zero, and a branch for each would be mispredicted.
        let mut active = 0_u64;
        for index in 0..WIDTH {
            active |= u64::from(factors.0[index] > 0.0) << index;
        }
        while active != 0 {
            let index = active.trailing_zeros() as usize % WIDTH;
            sum += self.vectors[first + index] * factors.0[index];
            active &= active - 1;
        }
        sum
    }

    #[inline(always)]
    pub(super) fn hidden(&self, head: &Head, features: &Vector) -> Vector {
        self.layer(head.bias, head.hidden, features).rectified()
    }

    /// What the features of a landing cell count for, which depends on the whole position.
    #[inline(always)]
    pub(super) fn taste(&self, head: &Head, hidden: &Vector) -> Vector {
        self.layer(head.liking_of_landing, head.taste, hidden)
    }

    #[inline(always)]
    pub fn evaluate(&self, input: &NetworkInput) -> NetworkOutput {
        let (head, columns) = (Head::of(input.side()), input.size.columns());
        let (mut features, mut likings) = (Vector::ZERO, [0.0; Size::MAX]);
        for (column, liking) in likings[..columns].iter_mut().enumerate() {
            let (mut cell, mut sum) = (self.vectors[layout::base(input, column)], Vector::ZERO);
            for vectors in Cells::of(input, column) {
                cell = self.cell(vectors, cell);
                sum += cell;
            }
            features += sum;
            *liking = (sum * self.vectors[head.liking_of_column]).sum();
        }
        let hidden = self.hidden(&head, &features);
        let taste = self.taste(&head, &hidden);
        for (column, liking) in likings[..columns].iter_mut().enumerate() {
            if let Some(lowest) = Cells::of(input, column).next() {
                let landing = self.cell(lowest, self.vectors[layout::base(input, column)]);
                *liking += (landing * taste).sum();
            }
        }
        NetworkOutput { odds: (hidden * self.vectors[head.output]).sum(), likings }
    }
}
