//! Runs of lines that could be the rows of one picture.

use std::collections::BTreeSet;

use super::cells::{self, Region, Split};
use super::heading;
use super::sketch::{SMALLEST_PLAIN_SIDE, census};
use super::symbols::{Emptiness, emptiness};
use crate::rules::Size;

/// More than a row of twenty shortcodes takes.
const LONGEST_LINE: usize = 2048;
/// Enough to see that a board is too tall.
const MOST_ROWS: usize = 4 * Size::MAX;

#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<String>,
    /// The text before and after it.
    pub margins: [&'a str; 2],
    /// Its line could as well be part of a frame.
    pub is_rule: bool,
}

impl<'a> Row<'a> {
    fn in_line(line: usize, text: &'a str, region: Region, split: Split) -> Option<Self> {
        let [before, inside, after] = region(Some(text).filter(|it| it.len() < LONGEST_LINE)?)?;
        let cells = cells::cut(inside, split)?;
        let row = Self { line, cells, margins: [before, after], is_rule: cells::is_rule(text) };
        (!row.is_prose() && !row.is_frame() && !heading::is_plainly_heading(text)).then_some(row)
    }

    /// One symbol too many is let through, to be refused by name.
    fn is_prose(&self) -> bool {
        let letters = self.cells.iter().filter(|it| it.len() == 1).flat_map(|it| it.bytes());
        let letters: BTreeSet<u8> =
            letters.filter(u8::is_ascii_alphabetic).map(|it| it.to_ascii_lowercase()).collect();
        // The row's number may stand at either end.
        let inner = self.cells.get(1..self.cells.len() - 1).unwrap_or_default();
        letters.len() > 3
            || census(inner).len() > 4
            || census(&self.cells).len() == self.cells.len().max(5)
    }

    fn is_frame(&self) -> bool {
        let is_cell = |cell: &String| emptiness(cell) != Emptiness::Unknown || cell == "#";
        self.is_rule && !self.cells.iter().all(is_cell)
    }

    /// A row with too few or too many cells still belongs, so that it is refused and not left out.
    fn goes_with(&self, next: &Self) -> bool {
        let (upper, lower) = (&self.cells[1..], &next.cells[1..]);
        let has_no_word = [self, next].iter().all(|row| cells::glyphs(&row.cells[0]).len() <= 2);
        upper.len() == lower.len() && (has_no_word || upper.len() > 2)
            || self.cells.len().max(next.cells.len()) >= SMALLEST_PLAIN_SIDE
                && census(upper.iter().chain(lower)).len() <= 3
                && lower.iter().any(|cell| upper.contains(cell))
                && has_no_word
    }
}

/// The blocks that one way of cutting the lines gives. Only rules may lie between the rows of one.
pub fn blocks<'a>(
    lines: &[&'a str],
    region: Region,
    split: Split,
) -> impl Iterator<Item = Vec<Row<'a>>> {
    let rows = lines
        .iter()
        .enumerate()
        .filter_map(move |(line, text)| Row::in_line(line, text, region, split));
    let mut rows = rows.peekable();
    let runs = std::iter::from_fn(move || {
        let mut run = vec![rows.next()?];
        while let Some(last) = run.last().filter(|_| run.len() < MOST_ROWS) {
            let is_near = |next: &Row| {
                next.line - last.line <= 3
                    && lines[last.line + 1..next.line].iter().all(|it| cells::is_rule(it))
            };
            let follows = |next: &Row| {
                is_near(next) && (last.goes_with(next) || next.is_rule && !last.is_rule)
            };
            let Some(next) = rows.next_if(follows) else { break };
            run.extend(Some(next).filter(|next| last.goes_with(next)));
        }
        Some(run)
    });
    runs.flat_map(evenly_spaced)
}

/// Parts a run wherever its rows are further apart than usual, as between two boards.
fn evenly_spaced(run: Vec<Row>) -> Vec<Vec<Row>> {
    let mut steps: Vec<usize> =
        run.array_windows().map(|[upper, lower]| lower.line - upper.line).collect();
    steps.sort_unstable();
    let usual = steps.get(steps.len() / 2).copied().unwrap_or(1);
    run.chunk_by(|upper, lower| lower.line - upper.line <= usual).map(<[_]>::to_vec).collect()
}
