//! What the search asks of a game, and the units in which they talk.

use crate::engine::move_code::{MoveCode, MoveSet};
use crate::engine::score::Prospect;

/// The points of a win, less [`GameTree::HASTE`] for each move that it takes.
pub const WIN: i32 = 100_000;
pub const INFINITY: i32 = 2 * WIN;
/// [`GameTree::history_slot`] is less than this.
pub const HISTORY_SLOTS: usize = 1 << 10;

/// Whether `points` stand for a forced win or loss, and not for an evaluation.
#[inline(always)]
pub fn is_decisive(points: i32) -> bool {
    points.abs() > WIN / 2
}

/// What there is to do in a position.
pub enum TreeNode {
    /// The player to move wins at once, cannot stop the opponent from doing so, or can only draw.
    Decided(Prospect),
    /// It is to be evaluated.
    Leaf,
    /// This move is played at no cost in depth.
    Forced(MoveCode),
    Branch(MoveSet),
}

impl TreeNode {
    /// Where there is no win in one, and only `safe` moves do not lose at once.
    #[inline(always)]
    pub fn with_moves(safe: MoveSet) -> Self {
        let mut codes = safe.codes();
        match (codes.next(), codes.next(), safe.can_take_draw) {
            (None, _, true) => Self::Decided(Prospect::Draw),
            (None, _, false) => Self::Decided(Prospect::Loss),
            (Some(only), None, false) => Self::Forced(only),
            _ => Self::Branch(safe),
        }
    }
}

/// A position that the search moves through, with a way to evaluate it.
///
/// The search is compiled for each processor's instructions, and these methods only as far as
/// they are inlined into it.
pub trait GameTree {
    /// What it takes to take a move back.
    type Undo;
    /// The points for winning one move sooner. A player whose noise is more than this may dawdle.
    const HASTE: i32;

    /// The logarithm of the odds of a side with so many points, in games between strong players.
    fn odds(points: f32) -> f32;

    /// The move must not make a line.
    fn play(&mut self, code: MoveCode) -> Self::Undo;
    fn take_back(&mut self, undo: Self::Undo);
    fn hash(&self) -> u64;
    /// With so much `depth` left, which may be less than none.
    fn node(&self, depth: i32) -> TreeNode;
    /// Points for the side to move.
    fn evaluate(&self) -> i32;
    /// The promise of each move, by which they are ordered.
    fn rank(&self) -> impl Fn(MoveCode) -> i32;

    /// Moves that share a slot share the credit for what they refute.
    #[inline(always)]
    fn history_slot(&self, code: MoveCode) -> usize {
        code.into()
    }
}
