//! Why a text was refused.

use crate::rules::{Column, MoveError, PerPlayer, Player, Size, SizeError, Swap, Unreachable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    NotAGame,
    Move {
        number: usize,
        fault: MoveFault,
    },
    CountsFromZero,
    /// The start of something that could be moves or cells, and is no part of any reading.
    NotUnderstood(String),
    /// The result as it is written.
    ResultDiffers(String),
    NumbersOrMoves,
    PairsOrMoves,
    TooLong,
    TooManyGames,
    Numbering(usize),
    UnevenEntry(usize),
    PictureDiffers,
    Board(BoardFault),
    LineTooLong(usize),
    Size(SizeError),
    /// No game has a line of this length.
    LineLength(usize),
    /// The text has pops, and does not say that it is of PopOut.
    UnstatedPops,
    UnstatedSwap(Swap),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveFault {
    NoSuchColumn(String),
    Illegal(MoveError),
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

impl NotationError {
    pub(super) fn not_understood(text: &str) -> Self {
        Self::NotUnderstood(quoted(text))
    }

    /// The same in a text that has so many more moves before it.
    pub(super) fn after(self, moves: usize) -> Self {
        if let Self::Move { number, fault } = self { fault.at(number + moves) } else { self }
    }
}

impl From<SizeError> for NotationError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardFault {
    /// Its empty cells were spaces, and something has squeezed them together.
    SpacesLost,
    /// A row.
    Misfit(String),
    /// The first few, the commonest first.
    TooManySymbols(Vec<String>),
    /// A flat array, which does not say where its rows end.
    Cells { found: usize, size: Size },
    /// With its row from the top.
    Floating(Column, usize),
    /// With the symbol of each player.
    Unreachable(Unreachable, PerPlayer<String>),
}

impl From<BoardFault> for NotationError {
    fn from(fault: BoardFault) -> Self {
        Self::Board(fault)
    }
}

pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars =
        text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let start: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
