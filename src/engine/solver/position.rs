//! A position as the search sees it: bitboards from the side of the player to move.

use crate::engine::bits::Bits;
use crate::engine::shape::Shape;
use crate::rules::Board;

#[derive(Clone, Copy, Debug)]
pub struct Position<B> {
    pub own: B,
    pub filled: B,
    /// The empty cells where the player to move would complete four.
    pub own_threats: B,
    pub their_threats: B,
    pub discs: i32,
}

impl<B: Bits> Position<B> {
    pub fn of(shape: &impl Shape<Bits = B>, board: &Board) -> Self {
        let (mut own, mut filled) = (B::NONE, B::NONE);
        for cell in board.size().each_cell() {
            let Some(player) = board.at(cell) else { continue };
            let bit = B::bit(cell.column().index() as u32 * shape.stride() + cell.height() as u32);
            filled = filled | bit;
            if player == board.to_move() {
                own = own | bit;
            }
        }
        Self {
            own,
            filled,
            own_threats: shape.completions(own) & !filled,
            their_threats: shape.completions(own ^ filled) & !filled,
            discs: board.discs() as i32,
        }
    }

    #[inline(always)]
    pub fn theirs(&self) -> B {
        self.own ^ self.filled
    }

    #[inline(always)]
    pub fn after(&self, shape: &impl Shape<Bits = B>, cell: B) -> Self {
        self.after_making(cell, shape.completions(self.own | cell) & !(self.filled | cell))
    }

    /// The position after a move that is known to leave its player with `threats`.
    #[inline(always)]
    pub fn after_making(&self, cell: B, threats: B) -> Self {
        Self {
            own: self.theirs(),
            filled: self.filled | cell,
            own_threats: self.their_threats & !cell,
            their_threats: threats,
            discs: self.discs + 1,
        }
    }

    /// The moves that do not lose at once: a block if one is needed, and never under a threat.
    #[inline(always)]
    pub fn safe_moves(&self, shape: &impl Shape<Bits = B>) -> B {
        let playable = shape.playable(self.filled);
        let blocks = playable & self.their_threats;
        let candidates = if blocks.any() { blocks } else { playable };
        if blocks.without_lowest().any() {
            B::NONE
        } else {
            candidates & !(self.their_threats >> 1)
        }
    }
}
