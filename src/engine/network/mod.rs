//! A small network that evaluates a position on a board of any size, and says which moves look good.
//!
//! Each low empty cell adds up a vector for each line through it, for its place and for the threats
//! under it, and passes some of that up its column. The sum over all cells goes through one hidden layer.

mod input;
pub mod layout;
pub mod patterns;
#[cfg(test)]
mod tests;
mod vector;

use std::sync::LazyLock;

pub use self::input::{NetworkInput, Played};
use self::layout::{CARRY, Cells, Head, VECTORS};
pub use self::vector::{Vector, WIDTH};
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

    #[inline(always)]
    pub(super) fn hidden(&self, head: &Head, features: &Vector) -> Vector {
        let mut sums = [self.vectors[head.bias], Vector::ZERO];
        for index in (0..WIDTH).step_by(2) {
            sums[0] += self.vectors[head.hidden + index] * features.0[index];
            sums[1] += self.vectors[head.hidden + index + 1] * features.0[index + 1];
        }
        (sums[0] + sums[1]).rectified()
    }

    /// The likings are left at zero unless they are asked for.
    #[inline(always)]
    pub fn evaluate<const LIKINGS: bool>(&self, input: &NetworkInput) -> NetworkOutput {
        let (head, mut features, mut likings) =
            (Head::of(input.side()), Vector::ZERO, [0.0; Size::MAX]);
        for (column, liking) in likings[..input.size.columns()].iter_mut().enumerate() {
            let mut cells = Cells::of(input, column);
            let Some(lowest) = cells.next() else { continue };
            let landing = self.cell(lowest, self.vectors[layout::base(input, column)]);
            let (mut cell, mut sum) = (landing, landing);
            for vectors in cells {
                cell = self.cell(vectors, cell);
                sum += cell;
            }
            features += sum;
            if LIKINGS {
                *liking = (landing * self.vectors[head.liking_of_landing]
                    + sum * self.vectors[head.liking_of_column])
                    .sum();
            }
        }
        NetworkOutput {
            odds: (self.hidden(&head, &features) * self.vectors[head.output]).sum(),
            likings,
        }
    }
}
