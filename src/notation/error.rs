//! Why a text was refused.

use crate::rules::{Column, Player, SizeError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    NotAGame,
    Move { number: usize, fault: MoveFault },
    CountsFromZero,
    TitleOrMoves(usize),
    NumbersOrMoves,
    SeveralGames,
    Numbering(usize),
    UnevenEntry(usize),
    PictureDiffers,
    LineTooLong(usize),
    Size(SizeError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveFault {
    NoSuchColumn(String),
    ColumnFull(Column),
    GameEnded(usize),
    WrongRow(Column, usize),
    OutOfTurn(Player),
    NotAMove(String),
    RunTogether(String),
    NeedsLetters(String),
    MixedStyles,
}

impl MoveFault {
    pub(super) fn at(self, number: usize) -> NotationError {
        NotationError::Move { number, fault: self }
    }
}

impl From<SizeError> for NotationError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}
