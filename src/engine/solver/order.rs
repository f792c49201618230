//! Which move to try first.
//!
//! A move's promise is a weighted count of what it makes and what it spoils. The weights were
//! fitted to minimise the nodes spent on random middle games of the standard board.

use super::bits::Bits;
use super::position::Position;
use super::shape::{Shape, starts, touching};

/// The lines of one direction that are still open, each marked by its first cell.
#[derive(Clone, Copy)]
struct OpenLines<B> {
    step: u32,
    own: B,
    own_begun: B,
    theirs: B,
    theirs_begun: B,
    theirs_half_done: B,
}

impl<B: Bits> OpenLines<B> {
    #[inline(always)]
    fn of(board: B, position: &Position<B>, step: u32) -> Self {
        let their_discs = position.theirs();
        let (own, theirs) = (starts(board ^ their_discs, step), starts(board ^ position.own, step));
        let (one_of_two, two_of_two) =
            (their_discs | their_discs >> step, their_discs & their_discs >> step);
        let two_of_four =
            two_of_two | two_of_two >> (2 * step) | one_of_two & one_of_two >> (2 * step);
        Self {
            step,
            own,
            own_begun: own & touching(position.own, step),
            theirs,
            theirs_begun: theirs & touching(their_discs, step),
            theirs_half_done: theirs & two_of_four,
        }
    }
}

/// What ranking a position's moves needs, worked out once for all of them.
pub struct Ranking<B> {
    upright: OpenLines<B>,
    sideways: [OpenLines<B>; 3],
    /// The rows that the player to move gets when the board fills up by following.
    own_rows: B,
}

#[inline(always)]
fn weigh(cells: impl Bits, weight: i64) -> i64 {
    i64::from(cells.count()) * weight
}

impl<B: Bits> Ranking<B> {
    #[inline(always)]
    pub fn of(shape: &impl Shape<Bits = B>, position: &Position<B>) -> Self {
        let [across, falling, rising] = shape.sideways();
        let board = shape.board();
        let moves_last = (shape.cells() - position.discs) % 2 == 1;
        Self {
            upright: OpenLines::of(board, position, 1),
            sideways: [
                OpenLines::of(board, position, across),
                OpenLines::of(board, position, falling),
                OpenLines::of(board, position, rising),
            ],
            own_rows: if moves_last { shape.top_rows() } else { !shape.top_rows() },
        }
    }

    /// The promise of playing `cell`, which leads to `child` and leaves the opponent `replies`.
    #[inline(always)]
    pub fn promise(
        &self,
        shape: &impl Shape<Bits = B>,
        position: &Position<B>,
        cell: B,
        child: &Position<B>,
        replies: B,
    ) -> i32 {
        let above = cell << 1 & shape.board();
        let playable = shape.playable(child.filled);
        let threats = child.their_threats & shape.up_to_lowest(position.their_threats);
        let waiting = threats & !playable;

        let mut promise = weigh(waiting, 58)
            + weigh(waiting & self.own_rows, 45)
            + weigh(waiting & playable << 1, 41)
            + weigh(waiting & playable << 2, 16)
            + weigh(threats & playable, 20)
            + weigh(threats & threats << 1, 12)
            + weigh(position.own_threats & above, -112)
            + weigh(replies, -32)
            + weigh(cell & self.own_rows, 5)
            + weigh(cell & shape.column(shape.size().columns() / 2), 37)
            + weigh(cell & shape.bottom(), -10)
            + weigh(cell & shape.bottom() << (shape.stride() - 2), 28)
            + weigh(self.upright.own_begun & touching(cell, 1), 29)
            + weigh(self.upright.theirs_half_done & touching(cell, 1), -17);
        for lines in &self.sideways {
            let (through, through_above) =
                (touching(cell, lines.step), touching(above, lines.step));
            promise += weigh(lines.own & through, 4)
                + weigh(lines.own_begun & through, 19)
                + weigh(lines.theirs & through, 6)
                + weigh(lines.theirs_begun & through, 8)
                + weigh(lines.theirs_half_done & through, 4)
                + weigh(lines.own_begun & through_above, -2)
                + weigh(lines.theirs_begun & through_above, 6)
                + weigh(lines.theirs_half_done & through_above, -5);
        }
        promise as i32
    }
}

/// The moves that are left to try, as a promise and a lane in one number; 0 where there is none.
pub struct Queue<const LANES: usize>([u32; LANES]);

impl<const LANES: usize> Queue<LANES> {
    const LANE_BITS: u32 = 5;
    /// Lifts every promise above the moves that were put off.
    const LIFT: i32 = 1 << 20;

    #[inline(always)]
    pub fn new() -> Self {
        Self([0; LANES])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, is_move: bool, promise: i32) {
        self.0[lane] = if is_move {
            ((promise + Self::LIFT) as u32) << Self::LANE_BITS | lane as u32
        } else {
            0
        };
    }

    #[inline(always)]
    pub fn remove(&mut self, lane: usize) {
        self.0[lane] = 0;
    }

    #[inline(always)]
    pub fn put_last(&mut self, lane: usize) {
        self.set(lane, true, 1 - Self::LIFT);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let best = self.0.iter().fold(0, |best, &rank| best.max(rank));
        for rank in &mut self.0 {
            *rank = if *rank == best { 0 } else { *rank };
        }
        (best != 0).then_some((best % (1 << Self::LANE_BITS)) as usize)
    }
}
