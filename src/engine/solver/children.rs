//! All moves of a position at once, a lane for each column, in loops that vectorise.

#![allow(clippy::needless_range_loop, reason = "the compiler vectorises plain loops most surely")]

use super::follow_up::{column_to_guard, follow_up};
use super::key::{is_early, is_late, late_key, mirrored_key, plain_key};
use super::order::{Queue, Ranking, Weights};
use super::position::Position;
use crate::engine::bits::Bits;
use crate::engine::columns::Columns;
use crate::engine::shape::Shape;
use crate::rules::Size;

/// Following up wins when the board is nearly full, so it hardly ever scores more than this.
const BEST_FOLLOW_UP: i32 = 4;

pub struct Children<'a, S: Shape, const LANES: usize> {
    pub parent: &'a Position<S::Bits>,
    /// Empty in a lane that has no move.
    cells: [S::Bits; LANES],
    threats: [S::Bits; LANES],
    replies: [S::Bits; LANES],
}

impl<'a, S: Shape, const LANES: usize> Children<'a, S, LANES> {
    #[inline(always)]
    pub fn of(shape: &S, parent: &'a Position<S::Bits>, moves: S::Bits) -> Self {
        let none = [S::Bits::NONE; LANES];
        let mut children = Self { parent, cells: none, threats: none, replies: none };
        for lane in 0..Self::lanes(shape) {
            let cell = moves & shape.column(lane);
            let child = parent.after(shape, cell);
            children.cells[lane] = cell;
            children.threats[lane] = child.their_threats;
            children.replies[lane] = child.safe_moves(shape);
        }
        children
    }

    /// A fixed count makes the best code, but not when many of the lanes would be idle.
    #[inline(always)]
    fn lanes(shape: &S) -> usize {
        if LANES < Size::MAX { LANES } else { shape.size().columns() }
    }

    #[inline(always)]
    pub fn replies(&self, lane: usize) -> S::Bits {
        self.replies[lane]
    }

    #[inline(always)]
    pub fn position(&self, lane: usize) -> Position<S::Bits> {
        self.parent.after_making(self.cells[lane], self.threats[lane])
    }

    /// Settles whether the parent reaches `target`, if it wins in two or has no time to win later.
    #[inline(always)]
    pub fn evident_bound(&self, shape: &S, target: i32) -> Option<i32> {
        let discs = self.parent.discs;
        let mut unanswerable = S::Bits::NONE;
        for lane in 0..Self::lanes(shape) {
            unanswerable = unanswerable
                | if self.replies[lane].any() { S::Bits::NONE } else { self.cells[lane] };
        }
        if unanswerable.any() {
            return Some(shape.win(discs + 2));
        }
        (shape.win(discs + 4) < target).then_some(shape.win(discs + 4))
    }

    /// The best score that one move and then following up is sure to get, if it reaches `target`.
    #[inline(always)]
    pub fn secured(&self, shape: &S, target: i32) -> Option<i32> {
        if target > BEST_FOLLOW_UP {
            None
        } else if (shape.cells() - self.parent.discs) % 2 == 1 {
            self.followed_up::<false>(shape, target, S::Bits::NONE)
        } else {
            // Guarding hardly ever wins.
            let guarded = if target <= 0 {
                column_to_guard(shape, self.parent, Self::lanes(shape))
            } else {
                S::Bits::NONE
            };
            self.followed_up::<true>(shape, target, guarded)
        }
    }

    #[inline(always)]
    fn followed_up<const ODD: bool>(
        &self,
        shape: &S,
        target: i32,
        guarded: S::Bits,
    ) -> Option<i32> {
        let (mut scores, mut is_reached) = ([i64::MIN; LANES], false);
        for lane in 0..Self::lanes(shape) {
            let plan = follow_up::<S, ODD>(shape, &self.position(lane), guarded);
            let score = plan.score(shape.cells() - self.parent.discs - 1);
            scores[lane] =
                if self.cells[lane].any() & !plan.leaks.any() { score } else { i64::MIN };
            is_reached |= scores[lane] >= target.into();
        }
        if is_reached {
            Some(scores.iter().fold(i64::MIN, |best, &score| best.max(score)) as i32)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn keys(&self, shape: &S) -> [S::Bits; LANES] {
        let mut keys = [S::Bits::NONE; LANES];
        if is_early(self.parent.discs + 1) {
            for lane in 0..Self::lanes(shape) {
                keys[lane] = mirrored_key(shape, &self.position(lane));
            }
        } else if !is_late(shape, self.parent.discs + 1) {
            for lane in 0..Self::lanes(shape) {
                keys[lane] = plain_key(shape, &self.position(lane));
            }
        } else {
            for lane in 0..Self::lanes(shape) {
                keys[lane] = late_key(shape, &self.position(lane));
            }
        }
        keys
    }

    /// The moves that leave the opponent a choice. Only their positions are ever in the table.
    #[inline(always)]
    pub fn branching(&self, shape: &S) -> Columns {
        let mut lanes = 0;
        for lane in 0..Self::lanes(shape) {
            lanes |= u32::from(self.cells[lane].any() & self.replies[lane].without_lowest().any())
                << lane;
        }
        Columns(lanes)
    }

    /// By the threats that a move makes, and the replies that it leaves.
    #[inline(always)]
    pub fn rough_queue(&self, shape: &S) -> Queue<LANES> {
        let mut queue = Queue::new();
        for lane in 0..Self::lanes(shape) {
            let promise = self.threats[lane].count() as i32 - self.replies[lane].count() as i32;
            queue.set(lane, self.cells[lane].any(), promise);
        }
        queue
    }

    #[inline(always)]
    pub fn queue(&self, shape: &S, target: i32, weights: &Weights) -> Queue<LANES> {
        let ranking = Ranking::of(shape, self.parent, target, weights);
        let mut queue = Queue::new();
        for lane in 0..Self::lanes(shape) {
            let cell = self.cells[lane];
            queue.set(
                lane,
                cell.any(),
                ranking.promise(shape, self.parent, cell, &self.position(lane), self.replies[lane]),
            );
        }
        queue
    }
}
