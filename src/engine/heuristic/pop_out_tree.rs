//! PopOut, evaluated by open lines and threats. Nobody can be made to wait, so rows do not matter;
//! the discs at the foot of the columns do, since their owner decides when a column falls.

use super::tree::{GameTree, TreeNode};
use crate::engine::bits::Bits;
use crate::engine::move_code::MoveCode;
use crate::engine::pop_out::{Arena, PopOutPosition};
use crate::engine::score::Prospect;
use crate::engine::shape::Shape;

/// A threat has several answers where there are pops, and is followed this far past the depth.
const QUIESCENCE: i32 = 2;

const BEGUN_LINE: i32 = 2;
/// For a second disc in an open line.
const PAIR: i32 = 5;
const THREAT: i32 = 22;
/// With one empty cell under it, which the opponent cannot play.
const NEAR_THREAT: i32 = 14;
const STACKED: i32 = 120;
/// The opponent has blocked a line, in a column that can be popped from under the block.
const FALLING_THREAT: i32 = 30;
const FOOT: i32 = 8;

pub struct PopOutTree<S: Shape> {
    arena: Arena<S>,
    position: PopOutPosition<S::Bits>,
}

impl<S: Shape> PopOutTree<S> {
    pub fn new(arena: Arena<S>) -> Self {
        Self { position: arena.root, arena }
    }
}

impl<S: Shape> GameTree for PopOutTree<S> {
    type Undo = PopOutPosition<S::Bits>;
    /// More than any noise: a game that can go round in circles must be won by the shortest way.
    const HASTE: i32 = 256;

    /// A few pops can undo any lead, so none gets nine points in ten.
    fn odds(points: f32) -> f32 {
        2.0 * points / (points.abs() + 26.0)
    }

    #[inline(always)]
    fn play(&mut self, code: MoveCode) -> Self::Undo {
        let child = self.arena.after(&self.position, code);
        std::mem::replace(&mut self.position, child)
    }

    #[inline(always)]
    fn take_back(&mut self, parent: Self::Undo) {
        self.position = parent;
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let (key, is_roots_turn) = self.arena.key(&self.position);
        if is_roots_turn { key.hash() } else { !key.hash() }
    }

    #[inline(always)]
    fn node(&self, depth: i32) -> TreeNode {
        let Self { arena, position } = self;
        let passed = PopOutPosition { own: position.theirs, theirs: position.own, ..*position };
        if arena.is_drawn(position) {
            TreeNode::Decided(Prospect::Draw)
        } else if arena.can_win(position) {
            TreeNode::Decided(Prospect::Win)
        } else if depth <= -QUIESCENCE || depth <= 0 && !arena.can_win(&passed) {
            TreeNode::Leaf
        } else {
            TreeNode::with_moves(arena.safe_moves(position))
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        lead(&self.arena.shape, &self.position)
    }

    #[inline(always)]
    fn rank(&self) -> impl Fn(MoveCode) -> i32 {
        #[inline(always)]
        |code| -lead(&self.arena.shape, &self.arena.after(&self.position, code))
    }
}

/// Of the side to move.
#[inline(always)]
fn lead<S: Shape>(shape: &S, position: &PopOutPosition<S::Bits>) -> i32 {
    points(shape, position.own, position.theirs) - points(shape, position.theirs, position.own)
}

#[inline(always)]
fn points<S: Shape>(shape: &S, own: S::Bits, theirs: S::Bits) -> i32 {
    let count = |cells: S::Bits| cells.count() as i32;
    let mut points = FOOT * count(own & shape.bottom());
    for step in shape.sideways() {
        let open = shape.starts(shape.board() ^ theirs, step);
        let (first, pairs) = (own | own >> step, own & own >> step);
        let two = pairs | pairs >> (2 * step) | first & first >> (2 * step);
        points += BEGUN_LINE * count(open & shape.touching(own, step)) + PAIR * count(open & two);
    }
    let (completions, filled) = (shape.completions(own), own | theirs);
    let threats = completions & !filled;
    let poppable = shape.columns_of(own & shape.bottom());
    points
        + THREAT * count(threats)
        + NEAR_THREAT * count(threats & shape.playable(filled) << 1)
        + STACKED * count(threats & threats >> 1)
        + FALLING_THREAT * count(completions & theirs & poppable)
}
