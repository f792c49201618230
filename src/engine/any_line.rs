//! The bit tricks for lines of any length. Four has faster ones, in the [`Shape`] itself.

use super::bits::Bits;
use super::shape::{AnySize, Shape};
use crate::rules::{Rules, Size};

#[derive(Clone, Copy)]
pub struct AnyLine<B> {
    cells: AnySize<B>,
    length: usize,
}

impl<B: Bits> AnyLine<B> {
    /// The size must be one that [`AnySize`] holds.
    pub fn new(rules: Rules) -> Self {
        Self { cells: AnySize::new(rules.size()), length: rules.line_length() }
    }

    /// Applies `grow` once for each cell of a line after its first.
    #[inline(always)]
    fn along<T>(&self, first: T, grow: impl Fn(T) -> T) -> T {
        let mut line = grow(grow(first));
        for _ in 3..self.length {
            line = grow(line);
        }
        line
    }
}

impl<B: Bits> Shape for AnyLine<B> {
    type Bits = B;
    const IS_FOUR: bool = false;

    #[inline(always)]
    fn size(&self) -> Size {
        self.cells.size()
    }

    #[inline(always)]
    fn bottom(&self) -> B {
        self.cells.bottom()
    }

    #[inline(always)]
    fn board(&self) -> B {
        self.cells.board()
    }

    #[inline(always)]
    fn top_rows(&self) -> B {
        self.cells.top_rows()
    }

    #[inline(always)]
    fn column(&self, lane: usize) -> B {
        self.cells.column(lane)
    }

    #[inline(always)]
    fn passable(&self) -> B {
        self.cells.passable()
    }

    #[inline(always)]
    fn beyond_the_board(&self, count: u64) -> B {
        self.cells.beyond_the_board(count)
    }

    /// Grows every line a cell at a time, and follows which lack no disc and which at most one.
    #[inline(always)]
    fn completions(&self, discs: B) -> B {
        let board = self.board();
        let mut cells = self.along(board, |run| (run & discs) << 1);
        for step in self.sideways() {
            let (_, nearly) = self.along((discs, board), |(whole, nearly)| {
                (whole >> step & discs, nearly >> step & discs | whole >> step & board)
            });
            cells = cells | self.spread(nearly, step) & !discs;
        }
        cells & board
    }

    #[inline(always)]
    fn starts(&self, cells: B, step: u32) -> B {
        self.along(cells, |line| cells & line >> step)
    }

    #[inline(always)]
    fn spread(&self, starts: B, step: u32) -> B {
        self.along(starts, |line| starts | line << step)
    }

    #[inline(always)]
    fn touching(&self, cells: B, step: u32) -> B {
        self.along(cells, |line| cells | line >> step)
    }
}
