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
//! ends its column, as nothing above it is ever played.
//!
//! With an odd number of cells empty, the follower needs a threat on a row of the other parity to
//! make the count of bases even. Without one, they can still guard a single column, by never playing
//! in it unasked, and get its rows of that other parity. The opponent is then granted all the rest.

use super::order::LANE_BITS;
use super::position::Position;
use crate::engine::bits::Bits;
use crate::engine::shape::Shape;

#[derive(Clone, Copy)]
pub struct FollowUpProof<B> {
    /// The opponent's lines that following up does not stop.
    pub leaks: B,
    /// The lines that following up completes.
    pub gains: B,
    /// The cells that can still be played.
    pub reach: B,
}

impl<B: Bits> FollowUpProof<B> {
    /// The least that the follower scores if nothing leaks, with `empty` cells left.
    #[inline(always)]
    pub fn score(&self, empty: i32) -> i64 {
        // At the latest, the winning disc takes the last cell within reach.
        let win = (i64::from(empty) + 2 - self.reach.count() as i64) >> 1;
        if self.gains.any() { win } else { 0 }
    }
}

/// The column in which guarding stops the most lines, for the player to move as the follower.
#[inline(always)]
pub fn column_to_guard<S: Shape>(shape: &S, position: &Position<S::Bits>, lanes: usize) -> S::Bits {
    let open = shape.board() ^ position.own;
    let gained = shape.board() & !(position.filled | shape.top_rows());
    let mut best = 0;
    for lane in 0..lanes {
        let mut stopped = 0;
        for step in shape.sideways() {
            stopped += (shape.starts(open, step)
                & shape.touching(gained & shape.column(lane), step))
            .count();
        }
        best = best.max(stopped << LANE_BITS | lane as u64);
    }
    shape.column(best as usize % (1 << LANE_BITS))
}

/// `position` has the opponent to move. `ODD` says whether an odd number of cells is empty, and
/// `guarded` is a column or nothing.
#[inline(always)]
pub fn follow_up<S: Shape, const ODD: bool>(
    shape: &S,
    position: &Position<S::Bits>,
    guarded: S::Bits,
) -> FollowUpProof<S::Bits> {
    let none = S::Bits::NONE;
    let empty = shape.board() ^ position.filled;
    let playable = shape.playable(position.filled);
    let waiting = position.their_threats & !playable;

    let mut rows = shape.top_rows();
    let mut usable = !none;
    if ODD {
        let odd_threat = (waiting & !rows & shape.up_to_lowest(waiting & rows)).lowest();
        rows = rows ^ if odd_threat.any() { shape.columns_of(odd_threat) } else { guarded };
        usable = if odd_threat.any() { !none } else { guarded };
    }
    let reach = shape.up_to_lowest(waiting & rows & usable) & empty;
    let bases = playable & rows & usable;
    let followers = position.theirs() | ((reach & rows & usable) ^ bases);
    let opponents = position.own | (reach & !rows) | (empty & !usable);

    // The first two bases are a pair. The opponent is granted all the others.
    let without_first = opponents | bases.without_lowest();
    let without_second = opponents | (bases ^ bases.without_lowest().lowest());
    // Where parity is no help, playing on top still stops every upright line.
    let (mut leaks, mut gains) = (shape.starts(opponents | bases, 1) & usable, none);
    for step in shape.sideways() {
        let completed = shape.starts(followers, step);
        // A line straight above one of the follower's comes too late.
        leaks = leaks
            | (shape.starts(without_first, step) | shape.starts(without_second, step))
                & shape.up_to_lowest(completed);
        gains = gains | completed;
    }
    FollowUpProof { leaks, gains, reach }
}
