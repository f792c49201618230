//! A picture: lines that one way of cutting gives the same number of cells, of at most three kinds.

use std::cmp::Reverse;

use super::cells::{self, Region, Split};
use super::heading::{self, KEYCAP};
use super::sketch::{Certainty, Layout, Rows, Sketch, census};
use super::symbols::{Emptiness, emptiness, normalised};
use crate::rules::Size;

/// More than a row of twenty shortcodes takes.
const LONGEST_LINE: usize = 2048;

struct Row<'a> {
    line: usize,
    cells: Vec<String>,
    /// The text before and after it.
    margins: [&'a str; 2],
    /// Its line could as well be part of a frame.
    is_rule: bool,
}

/// Tries every way to cut the lines, and takes the one that accounts for most.
pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let ways = if lines.len() > 1 { &cells::WAYS[..] } else { &[] };
    let blocks = ways.iter().flat_map(|&(region, split)| blocks(lines, region, split));
    blocks.filter_map(|block| sketch(lines, block, assumed)).min_by_key(|it| {
        let leaves_cells = it.leftovers.values().any(|margin| it.could_have(margin));
        let fit = (!leaves_cells, it.leftovers.len(), it.size() == Ok(assumed));
        Reverse((it.certainty, it.rows.len(), fit))
    })
}

fn row<'a>(line: usize, text: &'a str, region: Region, split: Split) -> Option<Row<'a>> {
    let [before, inside, after] =
        region(text).filter(|_| text.len() < LONGEST_LINE && !text.contains(KEYCAP))?;
    let cells: Vec<_> = split(inside)?.into_iter().map(normalised).collect();
    let (folded, is_rule) = (cells.iter().map(|it| it.to_lowercase()), cells::is_rule(text));
    let is_row = match census(&Vec::from_iter(folded))[..] {
        [(only, _)] if is_rule => emptiness(only) != Emptiness::Unknown || !only.is_ascii(),
        ref symbols => !is_rule && (1..=3).contains(&symbols.len()),
    };
    let are_single = cells.iter().all(|it| it.is_ascii() || cells::glyphs(it).len() == 1);
    (is_row && are_single).then_some(Row { line, cells, margins: [before, after], is_rule })
}

/// Only rules lie between the rows of one, and equally many, or they would be two boards.
fn blocks<'a>(lines: &[&'a str], region: Region, split: Split) -> Vec<Vec<Row<'a>>> {
    let mut runs = Vec::<Vec<Row>>::new();
    for row in lines.iter().enumerate().filter_map(|(at, text)| row(at, text, region, split)) {
        let is_next = |last: &Row| {
            row.line - last.line <= 3
                && lines[last.line + 1..row.line].iter().all(|it| cells::is_rule(it))
        };
        match runs.last_mut().filter(|run| run.last().is_some_and(is_next)) {
            Some(run) if run[0].cells.len() == row.cells.len() => run.push(row),
            Some(run) if row.is_rule && !run.iter().all(|it| it.is_rule) => {}
            _ => runs.push(vec![row]),
        }
    }
    let evenly_spaced = |mut run: Vec<Row<'a>>| {
        drop_rules(&mut run);
        let steps = || run.array_windows().map(|[upper, lower]| lower.line - upper.line);
        let step = steps().min();
        let lengths: Vec<_> = run
            .chunk_by(|upper, lower| Some(lower.line - upper.line) == step)
            .map(<[_]>::len)
            .collect();
        lengths.into_iter().map(move |length| run.drain(..length).collect())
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
    let (top, bottom, width) = (block.first()?.line, block.last()?.line, block[0].cells.len());
    let margins = heading::margins(block.iter().map(|row| row.margins).collect());
    let around = heading::surroundings(lines, top, bottom, width);
    let covered = (top..=bottom).chain(around).map(|line| (line, String::new()));
    let leftovers = covered.chain(block.iter().map(|row| row.line).zip(margins)).collect();
    let rows: Rows = block.into_iter().map(|row| row.cells).collect();
    // So ends a board that was copied as emoji, however small it is.
    let is_signed = |line: &&str| line.contains(KEYCAP) || line.starts_with("Size: ");
    let is_emoji = rows.iter().flatten().all(|cell| cell.starts_with(|c: char| !c.is_ascii()));
    let certainty = (is_emoji && lines.get(bottom + 1).is_some_and(is_signed))
        .then_some(Certainty::Sure)
        .or_else(|| Sketch::certainty_of(&rows, assumed))?;
    Some(Sketch { leftovers, ..Sketch::new(rows, Layout::Picture, certainty) })
}
