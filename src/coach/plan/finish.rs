//! What wins in the end.

use super::follow_up::FollowUp;
use super::forecast::Forecast;
use crate::coach::tactics::Fork;
use crate::rules::{Board, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    Fork(Fork),
    /// Two threats on top of each other, which win once the column has filled up to them.
    Stack([Cell; 2]),
    /// The loser runs out of safe moves, and has to play under this threat.
    Waiting(Cell),
    /// Likewise, under one of two.
    WaitingForEither([Cell; 2]),
    FollowUp(FollowUp),
    Forecast(Forecast),
}

impl Finish {
    /// The fewest of `threats` that decide the game, in which the loser is to move on `board`.
    pub(super) fn by(
        board: &Board,
        threats: &[Cell],
        decides: impl Fn(&[Cell]) -> bool,
    ) -> Option<Self> {
        // A threat is not plain to read if the loser has one on the way to it.
        let is_clear = |cell: Cell| {
            !board.threats(board.to_move()).any(|it| it.column() == cell.column() && it <= cell)
        };
        let clear: Vec<_> = threats.iter().copied().filter(|&cell| is_clear(cell)).collect();
        let above = |cell: Cell| Cell::new(cell.column(), cell.height() + 1);
        let mut stacks = clear
            .iter()
            .map(|&it| [it, above(it)])
            .filter(|it| threats.contains(&it[1]))
            .peekable();
        // Whoever has a stack need not wait.
        if stacks.peek().is_some() {
            return stacks.find(|stack| decides(stack)).map(Self::Stack);
        }
        let later = |(index, &one)| clear[index + 1..].iter().map(move |&two| [one, two]);
        let either = || clear.iter().enumerate().flat_map(later).find(|pair| decides(pair));
        let single = clear.iter().copied().find(|&cell| decides(&[cell]));
        single.map(Self::Waiting).or_else(|| either().map(Self::WaitingForEither))
    }

    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Fork(fork) => fork.cells().into(),
            Self::Stack(cells) | Self::WaitingForEither(cells) => cells.into(),
            Self::Waiting(cell) => vec![*cell],
            Self::FollowUp(follow_up) => follow_up.four.iter().flat_map(|it| it.cells).collect(),
            Self::Forecast(forecast) => forecast.ends.iter().map(|(cell, _)| *cell).collect(),
        }
    }
}
