//! Where things are: sizes, columns, cells and directions.

use std::fmt;

/// The rows and columns of a board, each from 1 to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// A board size that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to {max} rows and columns, not {rows} by {columns}", max = Size::MAX)]
pub struct SizeError {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX: usize = 20;
    /// 6 rows by 7 columns.
    pub const STANDARD: Self = Self { rows: 6, columns: 7 };

    /// Checks a size.
    ///
    /// # Errors
    /// If either number is 0 or over [`Size::MAX`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        if [rows, columns].iter().all(|side| (1..=Self::MAX).contains(side)) {
            Ok(Self { rows: rows as u8, columns: columns as u8 })
        } else {
            Err(SizeError { rows, columns })
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// Every column, left to right.
    pub fn each_column(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..self.columns).map(Column)
    }

    pub(crate) const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) const fn has(self, column: Column) -> bool {
        column.0 < self.columns
    }

    pub(crate) const fn last_column(self) -> Column {
        Column(self.columns - 1)
    }

    pub(crate) const fn middle_column(self) -> Column {
        Column((self.columns - 1) / 2)
    }

    /// The column that is as far from the other edge.
    pub(crate) fn mirrored(self, column: Column) -> Column {
        Column(self.last_column().0.saturating_sub(column.0))
    }

    /// Twice the distance from the middle, so that it is whole on boards of even width too.
    pub(crate) const fn off_centre(self, column: Column) -> usize {
        (2 * column.index()).abs_diff(self.columns() - 1)
    }

    pub(crate) fn each_cell(self) -> impl Iterator<Item = Cell> {
        self.each_column()
            .flat_map(move |column| (0..self.rows()).map(move |height| Cell::new(column, height)))
    }

    /// Where `cell` comes in [`Size::each_cell`].
    pub(crate) const fn index_of(self, cell: Cell) -> usize {
        cell.column.index() * self.rows() + cell.height()
    }

    /// Counted from the top, as in written games.
    pub(crate) const fn row_number(self, cell: Cell) -> usize {
        self.rows() - cell.height()
    }

    /// The cell `steps` along `direction`, if it is on the board.
    pub(crate) fn step(self, cell: Cell, direction: Direction, steps: isize) -> Option<Cell> {
        let (across, up) = direction.offset();
        let column = cell.column.index().checked_add_signed(across * steps)?;
        let height = cell.height().checked_add_signed(up * steps)?;
        (column < self.columns() && height < self.rows())
            .then(|| Cell::new(Column(column as u8), height))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {}", self.rows, self.columns)
    }
}

/// A column, A to T. It prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The column at `index`, counting from 0, if any board has it.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Size::MAX).then_some(Self(index as u8))
    }

    /// The column with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::from_index((letter.to_ascii_uppercase() as usize).checked_sub('A' as usize)?)
    }

    /// Its place from the left, counting from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.checked_sub(1)?)
    }

    /// A letter, or a digit from 1.
    pub(crate) fn from_key(key: char) -> Option<Self> {
        match key.to_digit(10) {
            Some(digit) => Self::from_number(digit as usize),
            None => Self::from_letter(key),
        }
    }

    pub(crate) const fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A place for one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    height: u8,
}

impl Cell {
    pub(crate) const fn new(column: Column, height: usize) -> Self {
        Self { column, height: height as u8 }
    }

    /// The column it is in.
    pub const fn column(self) -> Column {
        self.column
    }

    /// How many cells lie under it.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub(crate) fn below(self) -> Option<Self> {
        Some(Self::new(self.column(), self.height().checked_sub(1)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    pub const fn is_diagonal(self) -> bool {
        matches!(self, Self::Rising | Self::Falling)
    }

    const fn offset(self) -> (isize, isize) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}
