//! What a player's search notices.

use crate::rules::Direction;

/// With pops, only the depth counts.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// Moves ahead, by either side. Forced blocks are not counted.
    pub plies: i32,
    pub directions: &'static [Direction],
    /// Whether it tells threats on odd rows from those on even ones.
    pub parity: bool,
}

impl Sight {
    /// As deep as the budget allows.
    pub const FULL: Self = Self { plies: 60, directions: &Direction::ALL, parity: true };
}
