//! A picture: lines that one way of cutting gives the same number of cells, of at most three kinds.

use std::cmp::Reverse;

use super::cells::{self, Region, Split};
use super::heading::{self, KEYCAP};
use super::sketch::{Certainty, Layout, Rows, Sketch, census};
use super::symbols::{Emptiness, emptiness, normalised};
use crate::rules::Size;

/// More than a row of twenty shortcodes takes.
const LONGEST_LINE: usize = 2048;
/// Enough to see that a board is too tall.
const MOST_ROWS: usize = 2 * Size::MAX;

/// With whether the first and the last cell name the row or frame it.
type Way = (Region, Split, [bool; 2]);

struct Row<'a> {
    line: usize,
    cells: Vec<String>,
    edges: [Option<&'a str>; 2],
    /// The text before and after it.
    margins: [&'a str; 2],
    /// Its line could as well be part of a frame.
    is_rule: bool,
}

/// Tries every way to cut the lines, and takes the one that accounts for most.
pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let edges = [[false; 2], [true, false], [false, true], [true; 2]];
    let ways =
        edges.into_iter().flat_map(|it| cells::WAYS.map(|(region, split)| (region, split, it)));
    let blocks = ways.filter(|_| lines.len() > 1).flat_map(|way| blocks(lines, way));
    blocks.filter_map(|block| sketch(lines, block, assumed)).min_by_key(|it| {
        let leaves_cells = it.leftovers.values().any(|margin| it.could_have(margin));
        let fit = (!leaves_cells, it.leftovers.len(), it.size() == Ok(assumed));
        Reverse((it.certainty, it.rows.len(), fit))
    })
}

fn row(line: usize, text: &str, (region, split, [left, right]): Way) -> Option<Row<'_>> {
    let [before, inside, after] = region(text).filter(|_| text.len() < LONGEST_LINE)?;
    let mut cells = split(inside).filter(|it| it.len() > 2 || !left && !right)?;
    let edges = [left.then(|| cells.remove(0)), cells.pop_if(|_| right)];
    let is_single =
        |it: &&str| it.is_ascii() || cells::glyphs(it).len() == 1 && !it.contains(KEYCAP);
    let cells: Vec<_> =
        cells.iter().all(is_single).then(|| cells.into_iter().map(normalised))?.collect();
    let (folded, is_rule) = (cells.iter().map(|it| it.to_lowercase()), cells::is_rule(text));
    let is_row = match census(&Vec::from_iter(folded))[..] {
        [(only, _)] if is_rule => emptiness(only) != Emptiness::Unknown || !only.is_ascii(),
        ref symbols => !is_rule && (1..=3).contains(&symbols.len()),
    };
    is_row.then_some(Row { line, cells, edges, margins: [before, after], is_rule })
}

/// Only rules lie between the rows of one, and equally many, or they would be two boards. A row with
/// a cell too few or too many belongs, so that it is refused and not left out.
fn blocks<'a>(lines: &[&'a str], way: Way) -> Vec<Vec<Row<'a>>> {
    let mut runs = Vec::<Vec<Row>>::new();
    for row in lines.iter().enumerate().filter_map(|(at, text)| row(at, text, way)) {
        let is_next = |last: &Row| {
            row.line - last.line <= 3
                && lines[last.line + 1..row.line].iter().all(|it| cells::is_rule(it))
        };
        match runs.last_mut().filter(|it| it.len() < MOST_ROWS && it.last().is_some_and(is_next)) {
            Some(run) if run[0].cells.len().abs_diff(row.cells.len()) <= 1 => run.push(row),
            Some(run) if row.is_rule && !run.iter().all(|it| it.is_rule) => {}
            _ => runs.push(vec![row]),
        }
    }
    let evenly_spaced = |mut run: Vec<Row<'a>>| {
        drop_rules(&mut run);
        let step = run.array_windows().map(|[upper, lower]| lower.line - upper.line).min();
        let parts = run.chunk_by(|upper, lower| Some(lower.line - upper.line) == step);
        Vec::from_iter(parts.map(<[_]>::len)).into_iter().map(move |it| run.drain(..it).collect())
    };
    runs.into_iter().flat_map(evenly_spaced).collect()
}

/// A line of dashes is a row only where a dash is the empty cell, and never under a disc.
fn drop_rules(block: &mut Vec<Row>) {
    let others: Rows = block.iter().filter(|it| !it.is_rule).map(|it| it.cells.clone()).collect();
    let symbols = census(others.iter().flatten());
    let has_empty =
        symbols.len() > 2 || symbols.iter().any(|(it, _)| emptiness(it) != Emptiness::Unknown);
    while block.pop_if(|row| row.is_rule && !others.is_empty()).is_some() {}
    block.retain(|row| !has_empty || symbols.iter().any(|(it, _)| *it == row.cells[0]));
}

fn sketch(lines: &[&str], block: Vec<Row>, assumed: Size) -> Option<Sketch> {
    let mut widths = Vec::from_iter(block.iter().map(|row| row.cells.len()));
    widths.sort_unstable();
    let (top, bottom, width) = (block.first()?.line, block.last()?.line, widths[widths.len() / 2]);
    let mut misfit = block.iter().position(|row| row.cells.len() != width);
    for side in 0..2 {
        let edge = block.iter().filter_map(|row| row.edges[side]);
        if !edge.clone().all(|it| ["#", "🟦"].contains(&it)) && !heading::numbers_rows(edge.clone())
        {
            misfit = Some(heading::after_a_missing_row(edge)?);
        }
    }
    let misfit = misfit.map(|index| block[index].line);
    let margins = heading::margins(block.iter().map(|row| row.margins).collect());
    let around = heading::surroundings(lines, top, bottom, width);
    let covered = (top..=bottom).chain(around).map(|line| (line, String::new()));
    let leftovers = covered.chain(block.iter().map(|row| row.line).zip(margins)).collect();
    let rows: Rows =
        block.into_iter().map(|row| row.cells).filter(|it| it.len() == width).collect();
    // So ends a board that was copied as emoji, however small it is.
    let is_signed = |line: &&str| line.contains(KEYCAP) || line.starts_with("Size: ");
    let is_emoji = rows.iter().flatten().all(|cell| cell.starts_with(|c: char| !c.is_ascii()));
    let certainty = (is_emoji && lines.get(bottom + 1).is_some_and(is_signed))
        .then_some(Certainty::Sure)
        .or_else(|| Sketch::certainty_of(&rows, assumed))?;
    Some(Sketch { leftovers, misfit, ..Sketch::new(rows, Layout::Picture, certainty) })
}
