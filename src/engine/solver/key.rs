//! One number for a position, shared by positions that must play out alike.

use super::bits::Bits;
use super::position::Position;
use super::shape::{Shape, spread, starts, touching};

/// Adding the bottom row to the filled cells leaves a marker over each column, so that markers
/// and one side's discs name the position exactly.
#[inline(always)]
pub fn key<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    position.own | idle_discs(shape, position) | position.filled.plus(shape.bottom())
}

/// Mirror images meet only early on, so later the reflection is not worth its cost.
#[inline(always)]
pub fn merges_mirrors(shape: &impl Shape, discs: i32) -> bool {
    discs <= shape.cells() / 3
}

#[inline(always)]
pub fn lesser_image<S: Shape>(shape: &S, key: S::Bits) -> S::Bits {
    key.min(shape.mirror(key))
}

/// The opponent's discs whose colour has stopped mattering: they are in no line that the opponent
/// can still complete, and making them all ours opens no unfinished line for us.
#[inline(always)]
fn idle_discs<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    let [across, falling, rising] = shape.sideways();
    let steps = [1, across, falling, rising];
    let board = reachable(shape, position);
    let empty = board ^ position.filled;

    let mut useful = S::Bits::NONE;
    for step in steps {
        useful = useful | spread(starts(board ^ position.own, step), step);
    }
    let unused = position.theirs() & !useful;

    let mut blocking = S::Bits::NONE;
    for step in steps {
        blocking = blocking
            | spread(starts(position.own | unused | empty, step) & touching(empty, step), step);
    }
    unused & !blocking
}

/// The game ends by the time a column reaches a cell that wins for both sides, or the upper of two
/// stacked threats, so no line above that counts.
#[inline(always)]
fn reachable<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    let (own, theirs) = (position.own_threats, position.their_threats);
    shape.up_to_lowest(own & theirs | own & own << 1 | theirs & theirs << 1)
}
