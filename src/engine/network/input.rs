//! A board as the network sees it, kept up to date as discs come and go.
//!
//! Side 0 would drop the last disc of a full board, and rows are counted from the top. What is left
//! of a game then looks the same on a board of any size.

use super::patterns::{CODES, DISTANCES, OFF_THE_BOARD, PATTERNS, Patterns};
use crate::engine::columns::Columns;
use crate::rules::{Board, Size};

/// Around the board, so that no neighbour needs a check.
const MARGIN: usize = 3;
const COLUMNS: usize = 32;
const ROWS: usize = 32;
/// How much a line across, a rising one and a falling one climb, and which way they go sideways.
const STEPS: [(isize, isize); 3] = [(0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct NetworkInput {
    pub size: Size,
    pub empty_cells: usize,
    pub hash: u64,
    heights: [u32; Size::MAX],
    /// For each column, a bit for each of side 1's discs.
    discs: [u32; Size::MAX],
    /// For each side and column, a bit for each height at which it would complete four. Both have the margin.
    threats: [[u32; COLUMNS]; 2],
    codes: [[u16; 4]; COLUMNS * ROWS],
    pub(super) patterns: &'static Patterns,
}

/// What it takes to take a move back.
pub struct Played {
    column: usize,
    side: usize,
    threats: [u32; 8],
}

impl NetworkInput {
    pub fn empty(size: Size) -> Self {
        let mut codes = [[0; 4]; COLUMNS * ROWS];
        for cell in size.each_cell() {
            let (column, height) = (cell.column().index(), cell.height());
            for (direction, (up, right)) in STEPS.into_iter().enumerate() {
                for (place, distance) in DISTANCES.into_iter().enumerate() {
                    let is_off = column.wrapping_add_signed(distance * right) >= size.columns()
                        || height.wrapping_add_signed(distance * up) >= size.rows();
                    codes[number(column, height)][direction] |=
                        (u16::from(is_off) * OFF_THE_BOARD) << (2 * place);
                }
            }
        }
        Self {
            size,
            empty_cells: size.cells(),
            hash: 0,
            heights: [0; Size::MAX],
            discs: [0; Size::MAX],
            threats: [[0; COLUMNS]; 2],
            codes,
            patterns: &PATTERNS,
        }
    }

    pub fn of(board: &Board) -> Self {
        let (mut input, mover) = (Self::empty(board.size()), 1 - board.empty_cells() % 2);
        for cell in board.size().each_cell() {
            if let Some(player) = board.at(cell) {
                input.put(cell.column().index(), mover ^ usize::from(player != board.to_move()));
            }
        }
        input
    }

    /// To move.
    #[inline(always)]
    pub fn side(&self) -> usize {
        1 - self.empty_cells % 2
    }

    #[inline(always)]
    pub fn play(&mut self, column: usize) -> Played {
        self.put(column, self.side())
    }

    /// The last that is not taken back yet.
    #[inline(always)]
    pub fn take_back(&mut self, Played { column, side, threats }: Played) {
        self.empty_cells += 1;
        self.heights[column] -= 1;
        self.threats[side][column..column + 8].copy_from_slice(&threats);
        self.toggle::<false>(column, side);
    }

    /// Whoever is to move.
    #[inline(always)]
    pub fn put(&mut self, column: usize, side: usize) -> Played {
        let threats = std::array::from_fn(|index| self.threats[side][column + index]);
        self.toggle::<true>(column, side);
        self.empty_cells -= 1;
        self.heights[column] += 1;
        self.threats[side][column + MARGIN] |=
            u32::from(self.top_run(column).1 == 3) << (self.heights[column] + MARGIN as u32);
        Played { column, side, threats }
    }

    /// Adds or removes the disc on the column's landing cell.
    #[inline(always)]
    fn toggle<const ADDS: bool>(&mut self, column: usize, side: usize) {
        let (cell, side) = (number(column, self.height(column)), side % 2);
        let spread = ((2 * cell + side + 1) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.hash ^= (spread ^ spread >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        self.discs[column] ^= (side as u32) << self.heights[column];
        for (direction, (up, right)) in STEPS.into_iter().enumerate() {
            for (place, distance) in DISTANCES.into_iter().enumerate() {
                let seer = cell.wrapping_add_signed(-distance * (right * ROWS as isize + up))
                    % (COLUMNS * ROWS);
                let code = &mut self.codes[seer][direction];
                *code ^= (side as u16 + 1) << (2 * place);
                if ADDS {
                    let completes = self.patterns.threats[usize::from(*code) % CODES] >> side & 1;
                    self.threats[side][seer / ROWS] |= u32::from(completes) << (seer % ROWS);
                }
            }
        }
    }

    #[inline(always)]
    pub fn height(&self, column: usize) -> usize {
        self.heights[column] as usize
    }

    /// Whose disc is on top, and how many of theirs, up to 3.
    #[inline(always)]
    pub(super) fn top_run(&self, column: usize) -> (usize, usize) {
        let from_the_top = self.discs[column].unbounded_shl(32 - self.heights[column]);
        let run = from_the_top.leading_zeros().max(from_the_top.leading_ones());
        ((from_the_top >> 31) as usize, run.min(self.heights[column]).min(3) as usize)
    }

    #[inline(always)]
    pub(super) fn codes(&self, column: usize, height: usize) -> [u16; 4] {
        self.codes[number(column, height) % (COLUMNS * ROWS)]
    }

    /// A bit for each cell in which `side` would complete four, from the landing cell up. Some may be off the board.
    #[inline(always)]
    pub(super) fn threats(&self, side: usize, column: usize) -> u32 {
        self.threats[side][column + MARGIN] >> (self.heights[column] + MARGIN as u32)
    }

    #[inline(always)]
    pub fn choices(&self) -> Choices {
        let (side, rows) = (self.side(), self.size.rows() as u32);
        let (mut wins, mut blocks, mut safe) = (0, 0, 0);
        for column in 0..Size::MAX {
            let room = if column < self.size.columns() {
                (1 << (rows - self.heights[column])) - 1
            } else {
                0
            };
            let theirs = self.threats(1 - side, column) & room;
            wins |= (self.threats(side, column) & room & 1) << column;
            blocks |= (theirs & 1) << column;
            safe |= (room & !(theirs >> 1) & 1) << column;
        }
        if blocks != 0 {
            safe &= if blocks.is_power_of_two() { blocks } else { 0 };
        }
        Choices { wins: Columns(wins), safe: Columns(safe) }
    }
}

pub struct Choices {
    pub wins: Columns,
    /// The moves after which the opponent cannot win at once.
    pub safe: Columns,
}

#[inline(always)]
const fn number(column: usize, height: usize) -> usize {
    (column + MARGIN) * ROWS + height + MARGIN
}
