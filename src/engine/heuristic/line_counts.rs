//! A board that keeps count of every line as discs come and go.

use crate::rules::{Board, Direction, Line, Size};

/// Points for a line with discs of one side alone, by how many it lacks.
const LINE_POINTS: [i32; 6] = [0, 14, 9, 2, 0, 0];
/// An upright line is blocked as soon as it threatens, so it counts for less.
const UPRIGHT_POINTS: [i32; 6] = [0, 2, 3, 0, 0, 0];
/// Lines over four have more steps to tell apart.
const LONG_LINE_POINTS: [i32; 6] = [0, 22, 12, 5, 2, 1];

#[derive(Clone, Copy)]
struct Counted {
    discs: [u8; 2],
    /// The exclusive or of its empty cells: when one is left, that cell.
    empty: u16,
    length: u8,
    is_upright: bool,
}

impl Counted {
    fn points(self, side: usize) -> i32 {
        let table = match (self.is_upright, self.length) {
            (true, _) => &UPRIGHT_POINTS,
            (false, ..=4) => &LINE_POINTS,
            (false, _) => &LONG_LINE_POINTS,
        };
        match (self.discs[side], self.discs[1 - side]) {
            (own @ 1.., 0) => table[usize::from(self.length - own)],
            (0, theirs @ 1..) => -table[usize::from(self.length - theirs)],
            _ => 0,
        }
    }

    fn threatener(self) -> Option<usize> {
        match self.discs {
            [own, 0] if own + 1 == self.length => Some(0),
            [0, theirs] if theirs + 1 == self.length => Some(1),
            _ => None,
        }
    }
}

/// Sides are 0 and 1; side 0 is to move on the board that was first counted.
pub struct LineCounts {
    pub size: Size,
    pub side: usize,
    pub empty_cells: usize,
    pub heights: [u32; Size::MAX],
    /// For each side and column, a bit for each height at which it would complete a line.
    pub threats: [[u32; Size::MAX]; 2],
    /// Line points, for side 0.
    pub points: i32,
    pub hash: u64,
    lines: Vec<Counted>,
    lines_through: Vec<Vec<u16>>,
    threat_counts: Vec<[u8; 2]>,
}

/// Cells are numbered 32 to a column, so that column and height are a shift and a mask away.
const CELL_NUMBERS: usize = Size::MAX << 5;

impl LineCounts {
    /// Lines that `is_seen` rejects are not counted.
    pub fn new(board: &Board, is_seen: impl Fn(&Line) -> bool) -> Self {
        let size = board.size();
        let mut counts = Self {
            size,
            side: 0,
            empty_cells: size.cells(),
            heights: [0; Size::MAX],
            threats: [[0; Size::MAX]; 2],
            points: 0,
            hash: 0,
            lines: Vec::new(),
            lines_through: vec![Vec::new(); CELL_NUMBERS],
            threat_counts: vec![[0; 2]; CELL_NUMBERS],
        };
        for line in board.rules().lines().filter(is_seen) {
            let mut empty = 0;
            for cell in line.cells.iter().map(|cell| cell.column().index() << 5 | cell.height()) {
                counts.lines_through[cell].push(counts.lines.len() as u16);
                empty ^= cell as u16;
            }
            counts.lines.push(Counted {
                discs: [0; 2],
                empty,
                length: line.cells.len() as u8,
                is_upright: line.direction == Direction::Up,
            });
        }
        for cell in size.each_cell() {
            if let Some(player) = board.at(cell) {
                counts.side = usize::from(player != board.to_move());
                counts.play(cell.column().index());
            }
        }
        counts.side = 0;
        counts
    }

    pub fn landing(&self, column: usize) -> usize {
        column << 5 | self.heights[column] as usize
    }

    pub fn play(&mut self, column: usize) {
        self.count(self.landing(column), 1);
        self.heights[column] += 1;
        self.empty_cells -= 1;
        self.side ^= 1;
    }

    pub fn take_back(&mut self, column: usize) {
        self.side ^= 1;
        self.empty_cells += 1;
        self.heights[column] -= 1;
        self.count(self.landing(column), -1);
    }

    fn count(&mut self, cell: usize, change: i8) {
        let spread = ((2 * cell + self.side + 1) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.hash ^= (spread ^ spread >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        for &index in &self.lines_through[cell] {
            let line = &mut self.lines[usize::from(index)];
            let before = *line;
            line.discs[self.side] = line.discs[self.side].wrapping_add_signed(change);
            line.empty ^= cell as u16;
            self.points += line.points(0) - before.points(0);
            for (state, step) in [(before, -1), (*line, 1)] {
                let Some(side) = state.threatener() else { continue };
                let (column, height) = (usize::from(state.empty >> 5), state.empty & 31);
                let count = &mut self.threat_counts[usize::from(state.empty)][side];
                *count = count.wrapping_add_signed(step);
                self.threats[side][column] =
                    self.threats[side][column] & !(1 << height) | u32::from(*count > 0) << height;
            }
        }
    }

    /// A bit for each column in which `side` has a threat with `gap` empty cells under it.
    pub fn threatened_columns(&self, side: usize, gap: u32) -> u32 {
        (0..self.size.columns()).fold(0, |columns, column| {
            columns | (self.threats[side][column] >> (self.heights[column] + gap) & 1) << column
        })
    }

    pub fn open_columns(&self) -> u32 {
        (0..self.size.columns()).fold(0, |columns, column| {
            columns | u32::from(self.heights[column] < self.size.rows() as u32) << column
        })
    }

    /// The line points that a disc in `column` would make or deny.
    pub fn points_at_stake(&self, column: usize) -> i32 {
        let lines = self.lines_through[self.landing(column)].iter();
        lines.map(|&index| self.lines[usize::from(index)].points(0).abs()).sum()
    }
}
