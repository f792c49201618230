//! What a player does on their turn, and why they may not.

use std::fmt;

use super::Column;

/// It prints as it is written in a game: `D`, `vD`, `x` or `z`. No board has a column V, X or Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Drop(Column),
    /// The mover's disc leaves the foot of the column, and the rest fall.
    Pop(Column),
    /// The only disc on the board becomes the mover's, and the player who dropped it moves next.
    Swap,
    /// On a full board, in place of a pop.
    TakeDraw,
}

impl Move {
    pub const POP_SIGN: char = 'v';
    pub const SWAP_SIGN: char = 'x';
    pub const DRAW_SIGN: char = 'z';

    pub const fn column(self) -> Option<Column> {
        match self {
            Self::Drop(column) | Self::Pop(column) => Some(column),
            Self::Swap | Self::TakeDraw => None,
        }
    }

    /// The column, if a disc is dropped.
    pub const fn dropped(self) -> Option<Column> {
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

/// Why a disc cannot be dropped.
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
}

/// Why a move of any kind cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    Move(MoveError),
    NoPops,
    /// The foot of the column is empty, or the opponent's.
    NotOwnDisc(Column),
    NoSwap,
    NoDrawToTake,
}

impl From<MoveError> for Illegal {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}
