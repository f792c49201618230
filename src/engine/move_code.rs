//! Moves as the small numbers that searches store and index by.

use super::columns::Columns;
use crate::rules::Move;

/// A drop in this column, or from [`POP`] on, a pop.
pub type MoveCode = u8;
pub const POP: MoveCode = 32;

/// `None` for a move that has no column.
pub fn code_of(chosen: Move) -> Option<MoveCode> {
    let first = if chosen.dropped().is_some() { 0 } else { POP };
    Some(first + chosen.column()?.index() as MoveCode)
}

#[derive(Clone, Copy)]
pub struct MoveSet {
    pub drops: Columns,
    pub pops: Columns,
    pub can_take_draw: bool,
}

impl MoveSet {
    #[inline(always)]
    pub fn of_drops(drops: Columns) -> Self {
        Self { drops, pops: Columns(0), can_take_draw: false }
    }

    #[inline(always)]
    pub fn codes(self) -> impl Iterator<Item = MoveCode> {
        let pops = self.pops.map(|column| POP + column as MoveCode);
        self.drops.map(|column| column as MoveCode).chain(pops)
    }
}
