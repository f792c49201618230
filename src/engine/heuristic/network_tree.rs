//! Drops and lines of four, as the network evaluates them. The search goes deepest along the moves
//! that it likes.

use super::alpha_beta::AlphaBeta;
use super::tree::{GameTree, PLY, TreeNode};
use crate::engine::move_code::{MoveCode, MoveSet};
use crate::engine::network::{NetworkInput, NeuralNetwork, Played};
use crate::engine::score::{Estimate, Prospect};

/// In plies.
const DEEPEST: i32 = 120;
const MOST_POINTS: i32 = 1_500;
const PROMISE_PER_LIKING: i32 = 1024;
/// The depth that a move loses for each unit by which the network likes it less than the best.
const REDUCTION_PER_LIKING: i32 = 3 * PLY / 4;

pub struct NetworkTree<'a> {
    pub network: &'a NeuralNetwork,
    pub input: NetworkInput,
}

impl NetworkTree<'_> {
    pub fn search(self, table_bits: u32) -> AlphaBeta<Self> {
        // Moves that are little liked get less than their share, so it goes beyond the end of the game.
        let deepest = DEEPEST.min(2 * self.input.empty_cells as i32 + 1);
        AlphaBeta::new(self, deepest, table_bits)
    }
}

impl GameTree for NetworkTree<'_> {
    type Undo = Played;
    /// More than Master's noise, so that it takes the quickest win that it sees.
    const HASTE: i32 = 8;
    const SWINGS: bool = false;
    const RANKS_WELL: bool = true;

    #[inline(always)]
    fn play(&mut self, column: MoveCode) -> Played {
        self.input.play(column.into())
    }

    #[inline(always)]
    fn take_back(&mut self, played: Played) {
        self.input.take_back(played);
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.input.hash
    }

    #[inline(always)]
    fn node(&self, depth: i32) -> TreeNode {
        let choices = self.input.choices();
        if self.input.empty_cells == 0 {
            TreeNode::Decided(Prospect::Draw)
        } else if choices.wins.len() > 0 {
            TreeNode::Decided(Prospect::Win)
        } else if depth <= 0 && choices.safe.len() > 1 {
            TreeNode::Leaf
        } else {
            TreeNode::with_moves(MoveSet::of_drops(choices.safe))
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        points(self.network.evaluate::<false>(&self.input).odds)
    }

    #[inline(always)]
    fn rank(&self) -> (impl Fn(MoveCode) -> i32, Option<i32>) {
        let output = self.network.evaluate::<true>(&self.input);
        let promise_of =
            move |column| (output.likings[usize::from(column)] * PROMISE_PER_LIKING as f32) as i32;
        (promise_of, Some(points(output.odds)))
    }

    #[inline(always)]
    fn reduction(_depth: i32, _tried: usize, behind: i32) -> i32 {
        behind.max(0) * REDUCTION_PER_LIKING / PROMISE_PER_LIKING
    }
}

#[inline(always)]
fn points(odds: f32) -> i32 {
    ((odds * Estimate::POINTS_PER_ODDS) as i32).clamp(-MOST_POINTS, MOST_POINTS)
}
