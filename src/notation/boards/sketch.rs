//! A board as it is written.

use std::collections::{BTreeMap, BTreeSet};

use super::cells;
use super::symbols::{Emptiness, emptiness, normalised};
use crate::notation::NotationError;
use crate::rules::{Column, Size};

/// With fewer rows or columns, a list of moves may look like a board by chance.
const SMALLEST_PLAIN_SIDE: usize = 4;

pub type Rows = Vec<Vec<String>>;

/// That a text is a board and no list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It may read as moves too.
    Likely,
    Sure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The top row comes first.
    Picture,
    /// A picture as this program draws it, where O is player 1.
    OwnPicture,
    /// A picture whose spaces were squeezed together, so that only the discs of each row can be counted.
    Squeezed { columns: usize },
    /// Its lists may be rows or columns, from either end.
    Nested,
    /// One row with every cell of a board of this size.
    Flat(Size),
}

#[derive(Clone, Debug)]
pub struct Sketch {
    pub(super) rows: Rows,
    pub(super) layout: Layout,
    pub certainty: Certainty,
    /// What is left of each line that it was on, by index.
    pub(super) leftovers: BTreeMap<usize, String>,
    /// The line of a row that has other cells than the rest, or a number out of turn.
    pub misfit: Option<usize>,
    pub later_moves: String,
    /// How many discs in a line win, if it says so.
    pub line_length: Option<usize>,
}

/// Each symbol with its count, the commonest first.
pub fn census<'a>(cells: impl IntoIterator<Item = &'a String>) -> Vec<(&'a str, usize)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    cells.into_iter().for_each(|cell| *counts.entry(cell).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// Whether each row names a column, but for a line under a title.
fn could_be_moves(rows: &Rows, size: Size) -> bool {
    let is_column = |key| Column::from_key(key).is_some_and(|it| size.has(it));
    let has_move = |cell: &String| !cell.is_empty() && cell.chars().all(is_column);
    let is_null = |cell: &String| cell.len() > 3 && emptiness(cell) == Emptiness::Sure;
    let underline = usize::from(rows[0].iter().all(|cell| cell == "-"));
    rows[underline..].iter().all(|row| row.iter().any(has_move) && !row.iter().any(is_null))
}

impl Sketch {
    pub(super) fn new(rows: Rows, layout: Layout, certainty: Certainty) -> Self {
        let (leftovers, misfit, later_moves, line_length) = Default::default();
        Self { rows, layout, certainty, leftovers, misfit, later_moves, line_length }
    }

    /// How sure a block of symbols is by itself. `None` if it looks like no board.
    pub(super) fn certainty_of(rows: &Rows, assumed: Size) -> Option<Certainty> {
        let (symbols, width) = (census(rows.iter().flatten()), rows.first()?.len());
        let is_empty = |&(symbol, _): &(&str, usize)| {
            emptiness(symbol) != Emptiness::Unknown && !symbol.starts_with(char::is_alphabetic)
        };
        let shorter = rows.len().min(width);
        let is_small = shorter < SMALLEST_PLAIN_SIDE;
        // One symbol too many is let through, to be refused by name.
        let is_board = symbols.len() <= if is_small { 3 } else { 4 }
            && rows.iter().all(|row| row.len() == width)
            && (!is_small || shorter > 1 && rows.len() * width > 4 && symbols.iter().any(is_empty));
        let is_sure = !is_small && !could_be_moves(rows, assumed);
        is_board.then_some(if is_sure { Certainty::Sure } else { Certainty::Likely })
    }

    pub fn size(&self) -> Result<Size, NotationError> {
        match self.layout {
            Layout::Flat(size) => Ok(size),
            Layout::Squeezed { columns } => Ok(Size::new(self.rows.len(), columns)?),
            _ => Ok(Size::new(self.rows.len(), self.rows[0].len())?),
        }
    }

    pub fn text_around<'a>(&'a self, lines: &[&'a str]) -> Vec<&'a str> {
        let left = |(index, &line): (usize, &&'a str)| {
            self.leftovers.get(&index).map_or(line, String::as_str)
        };
        lines.iter().enumerate().map(left).collect()
    }

    /// Whether a line outside it could be a row that it has missed: mostly its own symbols, or many of a few.
    pub fn could_have(&self, line: &str) -> bool {
        let symbols = census(self.rows.iter().flatten());
        let is_row = |parts: Vec<&str>| {
            let count = |(it, _): &(&str, usize)| {
                parts.iter().filter(|part| it.eq_ignore_ascii_case(&normalised(part))).count()
            };
            let is_like =
                parts.len() >= self.rows[0].len() || symbols.iter().take(1).any(|it| count(it) > 1);
            let is_plain =
                parts.len() >= SMALLEST_PLAIN_SIDE && BTreeSet::from_iter(&parts).len() <= 3;
            2 * symbols.iter().map(count).sum::<usize>() > parts.len()
                || is_like && is_plain && self.layout == Layout::Picture && !cells::is_rule(line)
        };
        [cells::at_spaces, cells::into_glyphs].into_iter().flat_map(|split| split(line)).any(is_row)
    }
}
