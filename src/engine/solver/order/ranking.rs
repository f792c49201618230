//! What is counted of a move.

use super::weights::{FEATURES, Weights};
use crate::engine::bits::Bits;
use crate::engine::shape::Shape;
use crate::engine::solver::position::Position;

/// The sideways lines that are still open, in one direction, each marked by its first cell.
#[derive(Clone, Copy)]
struct OpenLines<B> {
    own_begun: B,
    theirs: B,
    theirs_begun: B,
    theirs_half_done: B,
}

impl<B: Bits> OpenLines<B> {
    #[inline(always)]
    fn of(shape: &impl Shape<Bits = B>, position: &Position<B>, step: u32) -> Self {
        let (board, their_discs) = (shape.board(), position.theirs());
        let theirs = shape.starts(board ^ position.own, step);
        let (one_of_two, two_of_two) =
            (their_discs | their_discs >> step, their_discs & their_discs >> step);
        let two_of_four =
            two_of_two | two_of_two >> (2 * step) | one_of_two & one_of_two >> (2 * step);
        Self {
            own_begun: shape.starts(board ^ their_discs, step) & shape.touching(position.own, step),
            theirs,
            theirs_begun: theirs & shape.touching(their_discs, step),
            theirs_half_done: theirs & two_of_four,
        }
    }
}

/// What ranking a position's moves needs, worked out once for all of them.
pub struct Ranking<'a, B> {
    weights: &'a [i32; FEATURES],
    lines: [OpenLines<B>; 3],
    /// The rows that the player to move gets when the board fills up by following.
    own_rows: B,
}

impl<'a, B: Bits> Ranking<'a, B> {
    #[inline(always)]
    pub fn of(
        shape: &impl Shape<Bits = B>,
        position: &Position<B>,
        target: i32,
        weights: &'a Weights,
    ) -> Self {
        let moves_last = (shape.cells() - position.discs) % 2 == 1;
        let [across, falling, rising] = shape.sideways();
        Self {
            weights: &weights[usize::from(target > 0) | usize::from(moves_last) << 1],
            lines: [
                OpenLines::of(shape, position, across),
                OpenLines::of(shape, position, falling),
                OpenLines::of(shape, position, rising),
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
        let (above, top) = (cell << 1 & shape.board(), shape.bottom() << (shape.stride() - 2));
        let playable = shape.playable(child.filled);
        let threats = child.their_threats & shape.up_to_lowest(position.their_threats);
        let waiting = threats & !playable;
        let counts: [u64; FEATURES] = [
            waiting.count(),
            (waiting & self.own_rows).count(),
            (waiting & playable << 1).count(),
            (waiting & playable << 2).count(),
            (threats & playable).count(),
            (threats & threats << 1).count(),
            (position.own_threats & above).count(),
            replies.count(),
            (cell & self.own_rows).count(),
            (cell & shape.column(shape.size().columns() / 2)).count(),
            (cell & shape.bottom()).count(),
            (cell & top).count(),
            (cell & (position.own & !(top >> 1 | top >> 2)) << 1).count(),
            (cell & (!top & position.theirs() << 1 & position.theirs() << 2)).count(),
            self.lines_through(shape, cell, |lines| lines.own_begun),
            self.lines_through(shape, cell, |lines| lines.theirs),
            self.lines_through(shape, cell, |lines| lines.theirs_begun),
            self.lines_through(shape, cell, |lines| lines.theirs_half_done),
            self.lines_through(shape, above, |lines| lines.theirs_begun),
            self.lines_through(shape, above, |lines| lines.theirs_half_done),
        ];
        let mut promise = 0;
        #[allow(
            clippy::needless_range_loop,
            reason = "the compiler unrolls plain loops most surely"
        )]
        for index in 0..FEATURES {
            promise += counts[index] as i64 * i64::from(self.weights[index]);
        }
        promise as i32
    }

    #[inline(always)]
    fn lines_through(
        &self,
        shape: &impl Shape<Bits = B>,
        cell: B,
        kind: impl Fn(&OpenLines<B>) -> B,
    ) -> u64 {
        let [across, falling, rising] = shape.sideways();
        (kind(&self.lines[0]) & shape.touching(cell, across)).count()
            + (kind(&self.lines[1]) & shape.touching(cell, falling)).count()
            + (kind(&self.lines[2]) & shape.touching(cell, rising)).count()
    }
}
