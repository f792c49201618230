//! The network's say in the order of moves, near the root.

use crate::engine::bits::Bits;
use crate::engine::cpu::{Cpu, Fastest};
use crate::engine::network::{NetworkInput, NeuralNetwork, Played};
use crate::engine::shape::Shape;
use crate::engine::solver::position::Position;
use crate::rules::Size;

/// For each unit of the network's liking.
const PROMISE: f32 = 90.0;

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
    #[inline(never)]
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
        promises(input)
    }
}

/// Apart from the searches, so that they share one copy of the network's code.
#[inline(never)]
fn promises(input: &NetworkInput) -> [i32; Size::MAX] {
    let output = Fastest::detect().run(
        #[inline(always)]
        || NeuralNetwork::trained().evaluate(input),
    );
    output.likings.map(|liking| (liking.clamp(-100.0, 100.0) * PROMISE) as i32)
}
