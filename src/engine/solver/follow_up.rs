//! What the player who has just moved can secure, with no search, by answering every move.
//!
//! The follower plays on top of each of the opponent's discs, and so gets every second cell counted
//! down from the top. A column with an odd number of empty cells has one left over at its base;
//! bases are paired, and when the opponent takes one the follower takes another.
//!
//! ```text
//! f f f f     f  the follower's
//! o o o o     o  the opponent's
//! b f b f     b  a base: the opponent gets one of each pair at most
//! X o O o
//! ```
//!
//! If the opponent has no four in such cells, the follower cannot lose. A threat of the follower
//! ends its column, as nothing above it is ever played; with an odd number of empty cells on the
//! board, one threat on a row of the other parity is needed to make the count of bases even.

use super::bits::Bits;
use super::position::Position;
use super::shape::{Shape, starts};

#[derive(Clone, Copy)]
pub struct FollowUp<B> {
    /// The opponent's lines that following up does not stop.
    pub leaks: B,
    /// The lines that following up completes.
    pub gains: B,
    /// The cells that can still be played.
    pub reach: B,
}

/// `position` has the opponent to move. `ODD` says whether an odd number of cells is empty.
#[inline(always)]
pub fn follow_up<S: Shape, const ODD: bool>(
    shape: &S,
    position: &Position<S::Bits>,
) -> FollowUp<S::Bits> {
    let none = S::Bits::NONE;
    let empty = shape.board() ^ position.filled;
    let playable = shape.playable(position.filled);
    let waiting = position.their_threats & !playable;

    let mut rows = shape.top_rows();
    let mut usable = !none;
    if ODD {
        let odd_threat = (waiting & !rows & shape.up_to_lowest(waiting & rows)).lowest();
        rows = rows ^ shape.columns_of(odd_threat);
        usable = if odd_threat.any() { !none } else { none };
    }
    let reach = shape.up_to_lowest(waiting & rows) & empty;
    let bases = playable & rows & usable;
    let followers = position.theirs() | (reach & rows & usable) ^ bases;
    let opponents = position.own | reach & !rows | empty & !usable;

    // The first two bases are a pair. The opponent is granted all the others.
    let without_first = opponents | bases.without_lowest();
    let without_second = opponents | bases ^ bases.without_lowest().lowest();
    let (mut leaks, mut gains) = (starts(opponents | bases, 1), none);
    for step in shape.sideways() {
        let completed = starts(followers, step);
        // A line straight above one of the follower's comes too late.
        leaks = leaks
            | (starts(without_first, step) | starts(without_second, step))
                & shape.up_to_lowest(completed);
        gains = gains | completed;
    }
    FollowUp { leaks, gains, reach }
}
