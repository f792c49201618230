//! How a board lies in a bitboard, and the bit tricks that need only its shape.
//!
//! Columns follow one another, each with a spare bit on top, so that no line wraps from one
//! column into the next and a carry stops there:
//!
//! ```text
//!  6 13 20 27 34 41 48   spare
//!  5 12 19 26 33 40 47
//!  .  .  .  .  .  .  .
//!  1  8 15 22 29 36 43
//!  0  7 14 21 28 35 42   bottom
//! ```

use super::bits::Bits;
use crate::rules::Size;

pub trait Shape: Copy + Send + Sync {
    type Bits: Bits;
    /// Whether it keeps the methods for lines of four.
    const IS_FOUR: bool = true;

    fn size(&self) -> Size;
    fn bottom(&self) -> Self::Bits;
    fn board(&self) -> Self::Bits;
    /// The top row and every second row below it.
    fn top_rows(&self) -> Self::Bits;
    /// Empty for a lane past the last column.
    fn column(&self, lane: usize) -> Self::Bits;
    /// The board if there is room beyond it for a count of its cells, and otherwise nothing.
    fn passable(&self) -> Self::Bits;
    fn beyond_the_board(&self, count: u64) -> Self::Bits;

    #[inline(always)]
    fn stride(&self) -> u32 {
        self.size().rows() as u32 + 1
    }

    #[inline(always)]
    fn cells(&self) -> i32 {
        self.size().cells() as i32
    }

    /// The score of a win whose last disc drops on `discs` others; 0 if there is no room for it.
    #[inline(always)]
    fn win(&self, discs: i32) -> i32 {
        (self.cells() + 1 - discs).max(0) / 2
    }

    /// How many more discs can drop before it is plain whether the score reaches `target`.
    #[inline(always)]
    fn horizon(&self, discs: i32, target: i32) -> i32 {
        self.cells() + 2 - 2 * target.max(1 - target) - discs
    }

    /// The shifts that step across, along the falling diagonal and along the rising one.
    #[inline(always)]
    fn sideways(&self) -> [u32; 3] {
        [self.stride(), self.stride() - 1, self.stride() + 1]
    }

    /// The lowest empty cell of each column: adding the bottom row carries up through the discs.
    #[inline(always)]
    fn playable(&self, filled: Self::Bits) -> Self::Bits {
        filled.plus(self.bottom()) & self.board()
    }

    /// The cells that complete four with `discs`, taken or not.
    ///
    /// ```text
    /// * o o o     o * o o     o o * o     o o o *
    /// ```
    #[inline(always)]
    fn completions(&self, discs: Self::Bits) -> Self::Bits {
        let mut cells = discs << 1 & discs << 2 & discs << 3;
        for step in self.sideways() {
            let two_before = discs << step & discs << (2 * step);
            let two_after = discs >> step & discs >> (2 * step);
            cells = cells
                | two_before & (discs << (3 * step) | discs >> step)
                | two_after & (discs >> (3 * step) | discs << step);
        }
        cells & self.board()
    }

    /// The first cell of each line inside `cells`, in one direction.
    #[inline(always)]
    fn starts(&self, cells: Self::Bits, step: u32) -> Self::Bits {
        let pairs = cells & cells >> step;
        pairs & pairs >> (2 * step)
    }

    /// All cells of the lines that begin at `starts`.
    #[inline(always)]
    fn spread(&self, starts: Self::Bits, step: u32) -> Self::Bits {
        let pairs = starts | starts << step;
        pairs | pairs << (2 * step)
    }

    /// The first cell of each line that has one of `cells` in it.
    #[inline(always)]
    fn touching(&self, cells: Self::Bits, step: u32) -> Self::Bits {
        let pairs = cells | cells >> step;
        pairs | pairs >> (2 * step)
    }

    /// The cells of each column up to and including its lowest mark; all of them if it has none.
    /// Subtracting the bottom row borrows up to that mark, or to the spare bit.
    #[inline(always)]
    fn up_to_lowest(&self, marks: Self::Bits) -> Self::Bits {
        let stops = marks | self.bottom() << (self.stride() - 1);
        (stops ^ stops.minus(self.bottom())) & self.board()
    }

    /// The whole of each column that has a mark: only there does the spare bit survive the borrow.
    #[inline(always)]
    fn columns_of(&self, marks: Self::Bits) -> Self::Bits {
        let rows = self.stride() - 1;
        let spare = (marks | self.bottom() << rows).minus(self.bottom()) & self.bottom() << rows;
        spare.minus(spare >> rows)
    }

    /// Left and right exchanged, spare bits included.
    #[inline(always)]
    fn mirror(&self, mut cells: Self::Bits) -> Self::Bits {
        let first = Self::Bits::bit(self.stride()).minus(Self::Bits::bit(0));
        let mut mirrored = Self::Bits::NONE;
        for _ in 0..self.size().columns() {
            (mirrored, cells) = (mirrored << self.stride() | cells & first, cells >> self.stride());
        }
        mirrored
    }
}

/// 6 by 7, with every mask and shift a constant.
#[derive(Clone, Copy)]
pub struct Standard;

impl Shape for Standard {
    type Bits = u64;

    #[inline(always)]
    fn size(&self) -> Size {
        Size::STANDARD
    }

    #[inline(always)]
    fn bottom(&self) -> u64 {
        0x0408_1020_4081
    }

    #[inline(always)]
    fn board(&self) -> u64 {
        self.bottom() * 0b11_1111
    }

    #[inline(always)]
    fn top_rows(&self) -> u64 {
        self.bottom() * 0b10_1010
    }

    #[inline(always)]
    fn column(&self, lane: usize) -> u64 {
        (0b11_1111 << (7 * lane)) & self.board()
    }

    #[inline(always)]
    fn passable(&self) -> u64 {
        self.board()
    }

    #[inline(always)]
    fn beyond_the_board(&self, count: u64) -> u64 {
        count << 49
    }
}

/// Enough for the cells of any board.
const COUNT_BITS: u32 = 9;

/// Any size whose `columns * (rows + 1)` bits fit in `B`. With `ROWS` other than 0 it has so many,
/// and every shift is a constant, which makes the search of a wide board a third faster.
#[derive(Clone, Copy)]
pub struct AnySize<B, const ROWS: u32 = 0> {
    size: Size,
    bottom: B,
    board: B,
    top_rows: B,
    passable: B,
    columns: [B; Size::MAX],
}

impl<B: Bits, const ROWS: u32> AnySize<B, ROWS> {
    /// Lines are found by shifting three diagonal steps, which must not be too far.
    pub fn holds(size: Size) -> bool {
        let stride = size.rows() + 1;
        size.columns() * stride <= 64 * B::WORDS && 3 * (stride + 1) <= B::LONGEST_SHIFT
    }

    pub fn new(size: Size) -> Self {
        let mut shape = Self {
            size,
            bottom: B::NONE,
            board: B::NONE,
            top_rows: B::NONE,
            passable: B::NONE,
            columns: [B::NONE; Size::MAX],
        };
        for cell in size.each_cell() {
            let column = cell.column().index();
            let bit = B::bit((column * (size.rows() + 1) + cell.height()) as u32);
            shape.board = shape.board | bit;
            shape.columns[column] = shape.columns[column] | bit;
            if cell.height() == 0 {
                shape.bottom = shape.bottom | bit;
            }
            if size.row_number(cell) % 2 == 1 {
                shape.top_rows = shape.top_rows | bit;
            }
        }
        if size.columns() * (size.rows() + 1) + COUNT_BITS as usize <= 64 * B::WORDS {
            shape.passable = shape.board;
        }
        shape
    }
}

impl<B: Bits, const ROWS: u32> Shape for AnySize<B, ROWS> {
    type Bits = B;

    #[inline(always)]
    fn stride(&self) -> u32 {
        1 + if ROWS == 0 { self.size.rows() as u32 } else { ROWS }
    }

    #[inline(always)]
    fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn bottom(&self) -> B {
        self.bottom
    }

    #[inline(always)]
    fn board(&self) -> B {
        self.board
    }

    #[inline(always)]
    fn top_rows(&self) -> B {
        self.top_rows
    }

    #[inline(always)]
    fn column(&self, lane: usize) -> B {
        self.columns[lane]
    }

    #[inline(always)]
    fn passable(&self) -> B {
        self.passable
    }

    #[inline(always)]
    fn beyond_the_board(&self, count: u64) -> B {
        B::with_last_word(count << (u64::BITS - COUNT_BITS))
    }
}
