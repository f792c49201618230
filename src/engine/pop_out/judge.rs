//! How good a quiet position looks. Nobody can be made to wait in PopOut, so rows do not matter;
//! the discs at the foot of the columns do, since their owner decides when a column falls.

use super::position::{Arena, Position};
use crate::engine::bits::Bits;
use crate::engine::shape::Shape;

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

/// Points for the side to move.
#[inline(always)]
pub fn judge<S: Shape>(arena: &Arena<S>, position: &Position<S::Bits>) -> i32 {
    points(&arena.shape, position.own, position.theirs)
        - points(&arena.shape, position.theirs, position.own)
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
