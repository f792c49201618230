//! What lies along a line through an empty cell.
//!
//! A code has two bits for each of the three cells on either side, from the lower or left end.
//! Codes that leave the same lines of four open, with the same discs in them, are one pattern.

use std::collections::HashMap;
use std::sync::LazyLock;

pub const CODES: usize = 1 << 12;
/// A cell is 0 if it is empty, and otherwise this or its side plus one.
pub const OFF_THE_BOARD: u16 = 3;
/// How far each of the six cells is from the middle.
pub const DISTANCES: [isize; 6] = [-3, -2, -1, 1, 2, 3];

pub const ACROSS_PATTERNS: usize = 285;
pub const DIAGONAL_PATTERNS: usize = 547;

pub struct Patterns {
    pub across: [u16; CODES],
    pub diagonal: [u16; CODES],
    /// A bit for each side that would complete four in the middle.
    pub threats: [u8; CODES],
}

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns {
    across: numbered(|cells| {
        let mut mirrored = cells;
        mirrored.reverse();
        open_lines(cells).min(open_lines(mirrored))
    }),
    diagonal: numbered(open_lines),
    threats: std::array::from_fn(|code| {
        let lines = open_lines(cells(code));
        u8::from(lines.contains(&Some([1; 3]))) | u8::from(lines.contains(&Some([2; 3]))) << 1
    }),
});

/// The other three cells of each of the four lines, unless it is blocked.
type LinesThrough = [Option<[u8; 3]>; 4];

fn cells(code: usize) -> [u8; 6] {
    std::array::from_fn(|place| (code >> (2 * place) & 3) as u8)
}

fn open_lines(cells: [u8; 6]) -> LinesThrough {
    std::array::from_fn(|first| {
        let line = [cells[first], cells[first + 1], cells[first + 2]];
        (line[0] | line[1] | line[2] != 3).then_some(line)
    })
}

fn numbered(pattern: impl Fn([u8; 6]) -> LinesThrough) -> [u16; CODES] {
    let mut numbers = HashMap::new();
    std::array::from_fn(|code| {
        let next = numbers.len() as u16;
        *numbers.entry(pattern(cells(code))).or_insert(next)
    })
}
