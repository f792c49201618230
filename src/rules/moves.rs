//! What a player does on their turn, and why they may not.

use std::fmt;

use super::Column;

/// What a player does on their turn.
///
/// It prints as it is written in a game: `D`, `vD`, `x` or `z`. No board has a column V, X or Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The mover's disc falls down the column.
    Drop(Column),
    /// The mover's disc leaves the foot of the column, and the rest fall.
    Pop(Column),
    /// Each disc on the board changes its owner, and the player who dropped them moves next.
    Swap,
    /// On a full board, in place of a pop.
    TakeDraw,
}

impl Move {
    pub(crate) const POP_SIGN: char = 'v';
    pub(crate) const SWAP_SIGN: char = 'x';
    pub(crate) const DRAW_SIGN: char = 'z';

    /// The column of a drop or a pop.
    pub const fn column(self) -> Option<Column> {
        match self {
            Self::Drop(column) | Self::Pop(column) => Some(column),
            Self::Swap | Self::TakeDraw => None,
        }
    }

    /// The column, if a disc is dropped.
    pub(crate) const fn dropped(self) -> Option<Column> {
        if let Self::Drop(column) = self { Some(column) } else { None }
    }
}

impl From<Column> for Move {
    fn from(column: Column) -> Self {
        Self::Drop(column)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(column) => column.fmt(f),
            Self::Pop(column) => write!(f, "{}{column}", Self::POP_SIGN),
            Self::Swap => Self::SWAP_SIGN.fmt(f),
            Self::TakeDraw => Self::DRAW_SIGN.fmt(f),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board is not that wide.
    #[error("There is no column {0}")]
    NoSuchColumn(Column),
    /// The column has no room.
    #[error("Column {0} is full")]
    ColumnFull(Column),
    /// The game has ended.
    #[error("The game is over")]
    GameOver,
    /// The rules have no pops.
    #[error("These rules have no pops")]
    NoPops,
    /// The discs before the swap are all dropped.
    #[error("No disc is popped before the swap")]
    PopBeforeSwap,
    /// The foot of the column is empty, or the opponent's.
    #[error("The mover has no disc at the foot of column {0}")]
    NotOwnDisc(Column),
    /// The rules have no swap, or its moment has passed or is yet to come.
    #[error("There is no swap to make")]
    NoSwap,
    /// The board is not full.
    #[error("There is no draw to take")]
    NoDrawToTake,
}
