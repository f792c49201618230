//! A board as it is written.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::cells;
use super::symbols::{Emptiness, emptiness, normalised};
use crate::notation::{BoardFault, NotationError};
use crate::rules::{Board, Column, Size};

/// With fewer rows or columns, a list of moves may look like a board by chance.
pub const SMALLEST_PLAIN_SIDE: usize = 4;

pub type Rows = Vec<Vec<String>>;

/// That a text is a board and no list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// If it is neither, what is wrong with it as moves is told.
    Possible,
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

/// The commonest number of cells in a row.
pub fn usual_width(rows: &Rows) -> usize {
    let rows_with = |width: &usize| (rows.iter().filter(|row| row.len() == *width).count(), *width);
    rows.iter().take(2 * Size::MAX).map(Vec::len).max_by_key(rows_with).unwrap_or(0)
}

/// Whether each row names a column, but for a line under a title.
fn could_be_moves(rows: &Rows, size: Size) -> bool {
    let is_column = |cell: &String| {
        let mut keys = cell.chars().filter(|c| c.is_alphanumeric()).peekable();
        let is_number =
            cell.parse::<usize>().ok().and_then(Column::from_number).is_some_and(|it| size.has(it));
        is_number
            || keys.peek().is_some()
                && keys.all(|key| Column::from_key(key).is_some_and(|it| size.has(it)))
    };
    let is_null =
        |cell: &String| cell.is_ascii() && cell.len() > 1 && emptiness(cell) == Emptiness::Sure;
    let underline = usize::from(rows[0].iter().all(|cell| cell == "-"));
    rows[underline..].iter().all(|row| row.iter().any(is_column) && !row.iter().any(is_null))
}

/// Whether the two differ only in whose discs are whose.
pub fn have_like_discs(one: &Board, other: &Board) -> bool {
    let starter = |board: &Board| board.occupied().next().map(|(_, player)| player);
    let discs = |board: &Board| {
        board.occupied().map(|(cell, it)| (cell, Some(it) == starter(board))).collect::<Vec<_>>()
    };
    one.size() == other.size() && discs(one) == discs(other)
}

impl Sketch {
    pub(super) fn new(rows: Rows, layout: Layout, certainty: Certainty) -> Self {
        Self {
            rows,
            layout,
            certainty,
            leftovers: BTreeMap::new(),
            later_moves: String::new(),
            line_length: None,
        }
    }

    /// How sure a block of symbols is by itself. `None` if it looks like no board.
    pub(super) fn certainty_of(rows: &Rows, assumed: Size) -> Option<Certainty> {
        let (symbols, width) = (census(rows.iter().flatten()), usual_width(rows));
        let share =
            |symbols: &[(&str, usize)]| symbols.iter().map(|(_, count)| count).sum::<usize>();
        if rows.len().min(width) < SMALLEST_PLAIN_SIDE {
            let is_empty = |symbol: &str| {
                emptiness(symbol) != Emptiness::Unknown && !symbol.starts_with(char::is_alphabetic)
            };
            let is_plain = symbols.len() <= 3 && symbols.iter().any(|(symbol, _)| is_empty(symbol));
            (rows.len().min(width) > 1 && rows.len().max(width) > 2 && is_plain)
                .then_some(Certainty::Possible)
        } else if 5 * share(&symbols[..symbols.len().min(3)]) < 4 * share(&symbols) {
            None
        } else if could_be_moves(rows, assumed) {
            Some(Certainty::Likely)
        } else {
            Some(Certainty::Sure)
        }
    }

    pub fn is_array(&self) -> bool {
        matches!(self.layout, Layout::Nested | Layout::Flat(_))
    }

    pub fn size(&self) -> Result<Size, NotationError> {
        match self.layout {
            Layout::Flat(size) => Ok(size),
            Layout::Squeezed { columns } => Ok(Size::new(self.rows.len(), columns)?),
            _ => {
                let usual = usual_width(&self.rows);
                match (1..).zip(&self.rows).find(|(_, cells)| cells.len() != usual) {
                    Some((row, cells)) => {
                        Err(BoardFault::UnevenRow { row, cells: cells.len(), usual }.into())
                    }
                    None => Ok(Size::new(self.rows.len(), usual)?),
                }
            }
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
        let is_cell =
            |part: &&str| symbols.iter().any(|(it, _)| it.eq_ignore_ascii_case(&normalised(part)));
        [cells::at_spaces, cells::into_glyphs].into_iter().flat_map(|split| split(line)).any(
            |parts| {
                2 * parts.iter().copied().filter(is_cell).count() > parts.len()
                    || parts.len() >= usual_width(&self.rows).max(SMALLEST_PLAIN_SIDE)
                        && BTreeSet::from_iter(&parts).len() <= 3
                        && !cells::is_rule(line)
                        && !self.is_array()
            },
        )
    }

    /// Whether it is a picture of `board`, whatever its symbols.
    pub fn shows(&self, board: &Board) -> bool {
        let mut symbols = HashMap::new();
        let mut shows_row = |(height, row): (usize, &Vec<String>)| {
            let discs = board.size().each_column().map(|column| board.disc(column, height));
            match self.layout {
                Layout::Squeezed { .. } => discs.flatten().count() == row.len(),
                _ => discs.zip(row).all(|(disc, cell)| {
                    symbols.entry(disc).or_insert_with(|| cell.to_lowercase())
                        == &cell.to_lowercase()
                }),
            }
        };
        self.size() == Ok(board.size())
            && self.rows.iter().rev().enumerate().all(&mut shows_row)
            && symbols.iter().all(|(disc, symbol)| {
                disc.is_none() || symbols.get(&None).map_or(!symbol.is_empty(), |it| it != symbol)
            })
    }
}
