//! All moves of a position at once, a lane for each column, in loops that vectorise.

use super::bits::Bits;
use super::follow_up::follow_up;
use super::key::{key, lesser_image, merges_mirrors};
use super::order::{Queue, Ranking};
use super::position::Position;
use super::shape::Shape;

pub struct Children<'a, S: Shape, const LANES: usize> {
    parent: &'a Position<S::Bits>,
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
        for lane in 0..shape.lanes() {
            let cell = moves & shape.column(lane);
            let child = parent.after(shape, cell);
            children.cells[lane] = cell;
            children.threats[lane] = child.their_threats;
            children.replies[lane] = child.safe_moves(shape);
        }
        children
    }

    #[inline(always)]
    pub fn position(&self, lane: usize) -> Position<S::Bits> {
        self.parent.after_making(self.cells[lane], self.threats[lane])
    }

    /// Settles with no search whether the parent reaches `target`, where that can be done.
    #[inline(always)]
    pub fn evident_bound(&self, shape: &S, target: i32) -> Option<i32> {
        let discs = self.parent.discs;
        let mut unanswerable = S::Bits::NONE;
        for lane in 0..shape.lanes() {
            unanswerable = unanswerable
                | if self.replies[lane].any() { S::Bits::NONE } else { self.cells[lane] };
        }
        if unanswerable.any() {
            return Some(shape.win(discs + 2));
        }
        if shape.win(discs + 4) < target {
            return Some(shape.win(discs + 4));
        }
        let secured = if (shape.cells() - discs) % 2 == 0 {
            self.secured::<true>(shape)
        } else {
            self.secured::<false>(shape)
        };
        (secured >= target.into()).then_some(secured as i32)
    }

    /// The best score that one move and then following up is sure to get.
    #[inline(always)]
    fn secured<const ODD: bool>(&self, shape: &S) -> i64 {
        let mut best = i64::MIN;
        for lane in 0..shape.lanes() {
            let plan = follow_up::<S, ODD>(shape, &self.position(lane));
            // At the latest, the winning disc takes the last cell within reach.
            let win = (i64::from(shape.cells() + 1 - self.parent.discs)
                - i64::from(plan.reach.count()))
                >> 1;
            let score = if plan.gains.any() { win } else { 0 };
            best =
                best.max(if self.cells[lane].any() & !plan.leaks.any() { score } else { i64::MIN });
        }
        best
    }

    #[inline(always)]
    pub fn keys(&self, shape: &S) -> [S::Bits; LANES] {
        let mut keys = [S::Bits::NONE; LANES];
        for (lane, slot) in keys[..shape.lanes()].iter_mut().enumerate() {
            *slot = key(shape, &self.position(lane));
        }
        if merges_mirrors(shape, self.parent.discs + 1) {
            for slot in &mut keys[..shape.lanes()] {
                *slot = lesser_image(shape, *slot);
            }
        }
        keys
    }

    /// The moves that leave the opponent a choice. Only their positions are ever in the table.
    #[inline(always)]
    pub fn branching(&self, shape: &S) -> Lanes {
        let mut lanes = 0;
        for lane in 0..shape.lanes() {
            lanes |= u32::from(self.cells[lane].any() & self.replies[lane].without_lowest().any())
                << lane;
        }
        Lanes(lanes)
    }

    #[inline(always)]
    pub fn queue(&self, shape: &S) -> Queue<LANES> {
        let ranking = Ranking::of(shape, self.parent);
        let mut queue = Queue::new();
        for lane in 0..shape.lanes() {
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

#[derive(Clone, Copy)]
pub struct Lanes(u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = self.0.trailing_zeros() as usize;
        self.0 &= self.0.checked_sub(1)?;
        Some(lane)
    }
}
