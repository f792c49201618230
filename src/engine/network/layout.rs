//! Which of the network's vectors stands for what.

use super::input::NetworkInput;
use super::patterns::{ACROSS_PATTERNS, CODES, DIAGONAL_PATTERNS};
use super::vector::WIDTH;

/// How many empty cells of a column are looked at.
pub const REACH: usize = 8;
/// Distances from the top. Beyond the first ones, only odd and even are told apart.
const DEPTHS: usize = 10;

const ACROSS: usize = 0;
const DIAGONAL: usize = ACROSS + 2 * ACROSS_PATTERNS;
const PLACE: usize = DIAGONAL + 2 * DIAGONAL_PATTERNS;
const THREATS: usize = PLACE + REACH * DEPTHS;
const BASE: usize = THREATS + 512;
/// How much of a cell's features the cell above it takes on.
pub const CARRY: usize = BASE + 8 * DEPTHS;
const HEADS: usize = CARRY + 1;
const HEAD_VECTORS: usize = WIDTH + 4;
const TASTES: usize = HEADS + 2 * HEAD_VECTORS;
pub const VECTORS: usize = TASTES + 2 * WIDTH;

/// The vectors that turn features into the output. Each side to move has its own.
pub struct Head {
    pub bias: usize,
    pub output: usize,
    pub liking_of_landing: usize,
    pub liking_of_column: usize,
    /// The first of `WIDTH`, one for each feature.
    pub hidden: usize,
    /// The first of `WIDTH`, one for each hidden number, that add to the liking of a landing cell.
    pub taste: usize,
}

impl Head {
    #[inline(always)]
    pub fn of(side: usize) -> Self {
        let first = HEADS + side % 2 * HEAD_VECTORS;
        Self {
            bias: first,
            output: first + 1,
            liking_of_landing: first + 2,
            liking_of_column: first + 3,
            hidden: first + 4,
            taste: TASTES + side % 2 * WIDTH,
        }
    }
}

#[inline(always)]
fn depth(from_the_top: usize) -> usize {
    from_the_top.min(DEPTHS - 2 + from_the_top % 2)
}

/// For the discs on top of a column, and the room that is left in it.
#[inline(always)]
pub fn base(input: &NetworkInput, column: usize) -> usize {
    let (side, run) = input.top_run(column);
    BASE + (4 * side + run) * DEPTHS + depth(input.size.rows() - input.height(column))
}

/// The five vectors of each empty cell of a column, from the lowest up to the last that can be played.
pub struct Cells<'a> {
    input: &'a NetworkInput,
    column: usize,
    gap: usize,
    end: usize,
    threats: [u32; 2],
    /// Who threatens in the cell below, and further down on even and on odd rows.
    below: usize,
    further_down: usize,
}

impl<'a> Cells<'a> {
    #[inline(always)]
    pub fn of(input: &'a NetworkInput, column: usize) -> Self {
        let threats @ [one, two] = [input.threats(0, column), input.threats(1, column)];
        let last = (one & two | one & one << 1 | two & two << 1).trailing_zeros() as usize;
        let end = (input.size.rows() - input.height(column)).min(REACH).min(last + 1);
        Self { input, column, gap: 0, end, threats, below: 0, further_down: 0 }
    }
}

impl Iterator for Cells<'_> {
    type Item = [usize; 5];

    #[inline(always)]
    fn next(&mut self) -> Option<[usize; 5]> {
        let Self { input, column, gap, .. } = *self;
        if gap == self.end {
            return None;
        }
        let height = input.height(column) + gap;
        let from_the_top = input.size.rows() - 1 - height;
        let (parity, codes) = (from_the_top % 2, input.codes(column, height));
        let pattern = |numbers: &[u16; CODES], direction: usize| {
            2 * usize::from(numbers[usize::from(codes[direction]) % CODES]) + parity
        };
        let here = (self.threats[0] >> gap & 1 | (self.threats[1] >> gap & 1) << 1) as usize;
        let vectors = [
            ACROSS + pattern(&input.patterns.across, 0),
            DIAGONAL + pattern(&input.patterns.diagonal, 1),
            DIAGONAL + pattern(&input.patterns.diagonal, 2),
            PLACE + gap * DEPTHS + depth(from_the_top),
            THREATS + (self.further_down << 5 | self.below << 3 | here << 1 | parity),
        ];
        self.further_down |= self.below << (2 * parity);
        (self.gap, self.below) = (gap + 1, here);
        Some(vectors)
    }
}
