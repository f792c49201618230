//! Which game is being played, and what a move in it is.

use super::{Cell, Column, Direction, Size};

/// Everything that decides what is legal and who wins. What was proved under one value of it says
/// nothing about another, so the book and the solver's tables are keyed by the whole of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    size: Size,
}

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Drop(Column),
}

/// Cells that win together, whatever they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub cells: [Cell; Rules::LINE_LENGTH],
    pub direction: Direction,
}

impl Rules {
    /// Four in a line on 6 by 7.
    pub const CLASSIC: Self = Self::on(Size::STANDARD);
    pub const LINE_LENGTH: usize = 4;

    /// The usual game on a board of any size.
    pub const fn on(size: Size) -> Self {
        Self { size }
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn fits_a_line(self) -> bool {
        self.size.rows() >= Self::LINE_LENGTH || self.size.columns() >= Self::LINE_LENGTH
    }

    /// Every place where a line fits.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.size.each_cell().flat_map(move |cell| {
            Direction::ALL.into_iter().filter_map(move |direction| self.line_from(cell, direction))
        })
    }

    pub fn lines_through(self, cell: Cell) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            (1 - Self::LINE_LENGTH as isize..=0).filter_map(move |back| {
                self.line_from(self.size.step(cell, direction, back)?, direction)
            })
        })
    }

    fn line_from(self, first: Cell, direction: Direction) -> Option<Line> {
        let mut cells = [first; Self::LINE_LENGTH];
        for (steps, cell) in (0..).zip(&mut cells) {
            *cell = self.size.step(first, direction, steps)?;
        }
        Some(Line { cells, direction })
    }
}

impl Move {
    pub const fn column(self) -> Column {
        match self {
            Self::Drop(column) => column,
        }
    }
}
