//! Cells that win together.

use std::ops::Deref;

use super::{Cell, Direction};

/// How many discs in a line win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineLength(u8);

impl LineLength {
    /// The shortest.
    pub const THREE: Self = Self(3);
    /// The usual one.
    pub const FOUR: Self = Self(4);
    /// As in Five-in-a-Row.
    pub const FIVE: Self = Self(5);
    /// The longest.
    pub const SIX: Self = Self(6);
    pub(crate) const ALL: [Self; 4] = [Self::THREE, Self::FOUR, Self::FIVE, Self::SIX];

    /// `None` unless `discs` is from 3 to 6.
    pub fn new(discs: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|length| length.get() == discs)
    }

    pub(crate) const fn get(self) -> usize {
        self.0 as usize
    }
}

impl Default for LineLength {
    fn default() -> Self {
        Self::FOUR
    }
}

/// Whatever its cells hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub cells: LineCells,
    pub direction: Direction,
}

/// A slice that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineCells([Cell; LineLength::SIX.get()], LineLength);

impl Line {
    /// `None` unless there is a cell at each number of steps.
    pub(super) fn along(
        direction: Direction,
        length: LineLength,
        cell_at: impl Fn(isize) -> Option<Cell>,
    ) -> Option<Self> {
        let mut cells = [cell_at(length.get() as isize - 1)?; _];
        for (steps, cell) in (0..).zip(&mut cells[..length.get() - 1]) {
            *cell = cell_at(steps)?;
        }
        Some(Self { cells: LineCells(cells, length), direction })
    }

    pub fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// Whether `cell` is between its ends.
    pub fn has_inside(&self, cell: Cell) -> bool {
        self.cells.contains(&cell) && !self.ends().contains(&cell)
    }
}

impl Deref for LineCells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0[..self.1.get()]
    }
}

impl IntoIterator for LineCells {
    type Item = Cell;
    type IntoIter = std::iter::Take<std::array::IntoIter<Cell, { LineLength::SIX.get() }>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().take(self.1.get())
    }
}
