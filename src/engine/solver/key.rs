//! One number for a position, shared by positions that must play out alike.

use super::position::Position;
use crate::engine::bits::Bits;
use crate::engine::shape::Shape;

/// Mirror images meet only early on.
#[inline(always)]
pub fn is_early(discs: i32) -> bool {
    discs <= 10
}

/// Before then, too few discs and columns are dead to be worth looking for.
#[inline(always)]
pub fn is_late(shape: &impl Shape, discs: i32) -> bool {
    shape.cells() - discs <= 24
}

#[inline(always)]
pub fn key<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    match position.discs {
        discs if is_early(discs) => mirrored_key(shape, position),
        discs if is_late(shape, discs) => late_key(shape, position),
        _ => plain_key(shape, position),
    }
}

/// Adding the bottom row to the filled cells leaves a marker over each column, so that markers
/// and one side's discs name the position exactly.
#[inline(always)]
pub fn plain_key<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    position.own | position.filled.plus(shape.bottom())
}

#[inline(always)]
pub fn mirrored_key<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    let key = plain_key(shape, position);
    key.lesser(shape.mirror(key))
}

/// A column that is in no open line only passes the turn, like any other such. So it counts as
/// full, and the bits beyond the board say how many turns there are to pass.
#[inline(always)]
pub fn late_key<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    let Relevance { idle_discs, live_cells } = Relevance::of(shape, position);
    let passes = shape.passable() & !(shape.columns_of(live_cells) | position.filled);
    position.own
        | idle_discs
        | passes
        | (position.filled | passes).plus(shape.bottom())
        | shape.beyond_the_board(passes.count())
}

struct Relevance<B> {
    /// The opponent's discs whose colour has stopped mattering: they are in no line that the opponent
    /// can still complete, and making them all ours opens no unfinished line for us.
    idle_discs: B,
    /// The empty cells of the lines that either side can still complete, and perhaps more.
    live_cells: B,
}

impl<B: Bits> Relevance<B> {
    /// A line through a side's own threat adds nothing to that threat, so it counts as closed.
    #[inline(always)]
    fn of(shape: &impl Shape<Bits = B>, position: &Position<B>) -> Self {
        let [across, falling, rising] = shape.sideways();
        let steps = [1, across, falling, rising];
        let empty = reachable(shape, position) ^ position.filled;
        let (theirs, their_threats) = (position.theirs(), position.their_threats & empty);

        let mut useful = B::NONE;
        for step in steps {
            let lines = shape.starts(theirs | (empty ^ their_threats), step)
                | shape.starts(theirs | their_threats, step);
            useful = useful | shape.spread(lines, step);
        }
        let unused = theirs & !useful;

        let (open, mut blocking) = (empty & !position.own_threats, B::NONE);
        for step in steps {
            blocking = blocking
                | shape.spread(
                    shape.starts(position.own | unused | open, step) & shape.touching(open, step),
                    step,
                );
        }
        Self {
            idle_discs: unused & !blocking,
            live_cells: (useful | blocking | position.own_threats) & empty,
        }
    }
}

/// The game ends by the time a column reaches a cell that wins for both sides, or the upper of two
/// stacked threats, so no line above that counts.
#[inline(always)]
fn reachable<S: Shape>(shape: &S, position: &Position<S::Bits>) -> S::Bits {
    let (own, theirs) = (position.own_threats, position.their_threats);
    shape.up_to_lowest(own & theirs | own & own << 1 | theirs & theirs << 1)
}
