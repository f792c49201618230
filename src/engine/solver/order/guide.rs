//! The network's say in the order of moves, near the root.

use crate::engine::bits::Bits;
use crate::engine::network::{NetworkInput, NeuralNetwork, Played};
use crate::engine::shape::Shape;
use crate::engine::solver::position::Position;
use crate::rules::Size;

/// For each unit of the network's liking.
const PROMISE: f32 = 150.0;

/// Follows the search from one position that asks to the next, which is mostly a move or two away.
pub struct Guide<B> {
    input: Option<Box<NetworkInput>>,
    /// Each disc in the input, with its side.
    discs: Vec<(B, usize, Played)>,
}

impl<B: Bits> Guide<B> {
    pub fn new() -> Self {
        Self { input: None, discs: Vec::new() }
    }

    /// For each column.
    #[inline(always)]
    pub fn promises(
        &mut self,
        shape: &impl Shape<Bits = B>,
        position: &Position<B>,
    ) -> [i32; Size::MAX] {
        let input = self.input.get_or_insert_with(|| Box::new(NetworkInput::empty(shape.size())));
        let mut sides = [position.own, position.theirs()];
        if (shape.cells() - position.discs) % 2 == 0 {
            sides.reverse();
        }
        let kept =
            self.discs.iter().take_while(|&&(cell, side, _)| (sides[side] & cell).any()).count();
        for (.., played) in self.discs.drain(kept..).rev() {
            input.take_back(played);
        }
        for column in 0..shape.size().columns() {
            let mut cell = B::bit(column as u32 * shape.stride() + input.height(column) as u32);
            while (position.filled & cell).any() {
                let side = usize::from((sides[1] & cell).any());
                self.discs.push((cell, side, input.put(column, side)));
                cell = cell << 1;
            }
        }
        let mut promises = [0; Size::MAX];
        for (promise, liking) in
            promises.iter_mut().zip(NeuralNetwork::trained().evaluate(input).likings)
        {
            *promise = (liking.clamp(-100.0, 100.0) * PROMISE) as i32;
        }
        promises
    }
}
