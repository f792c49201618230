//! A picture with a symbol in every cell, or with something between the cells that shows the blank ones.

use std::cmp::Reverse;

use super::block::{Row, blocks};
use super::cells;
use super::heading;
use super::sketch::{Certainty, Layout, Rows, SMALLEST_PLAIN_SIDE, Sketch, census, usual_width};
use super::symbols::{Emptiness, emptiness};
use crate::notation::facts::Facts;
use crate::rules::{Rules, Size};

/// What chats frame a board with.
const BORDERS: [&str; 11] =
    ["🟦", "⬇", "🔽", "⏬", "🔻", "↓", "▼", "v", "#", ":blue_square:", ":arrow_down:"];

/// Tries every way to cut the lines, and takes the one that makes the best board.
pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let ways = if lines.len() > 1 { &cells::WAYS[..] } else { &[] };
    let found = ways.iter().flat_map(|&(region, split)| blocks(lines, region, split));
    let sketches = found.filter_map(|block| sketch(lines, block, assumed));
    sketches.min_by_key(|sketch| Reverse(merit(sketch, assumed)))
}

/// A wrong way of cutting joins cells, finds stray symbols, or leaves rows or discs outside.
fn merit(sketch: &Sketch, assumed: Size) -> impl Ord + use<> {
    let symbols = census(sketch.rows.iter().flatten());
    let is_one_cell = |symbol: &str| {
        cells::glyphs(symbol).len() <= 1
            || symbol.parse::<i8>().is_ok()
            || symbol.chars().all(char::is_alphabetic)
    };
    let leaves_a_disc = sketch
        .leftovers
        .values()
        .any(|margin| cells::glyphs(margin).len() == 1 && !margin.contains('#'));
    (
        sketch.certainty,
        symbols.iter().all(|(symbol, _)| is_one_cell(symbol)),
        sketch.rows.len(),
        sketch.size().is_ok() && symbols.len() <= 3,
        !leaves_a_disc,
        sketch.size() == Ok(assumed),
    )
}

fn sketch(lines: &[&str], mut block: Vec<Row>, assumed: Size) -> Option<Sketch> {
    drop_move_lists(&mut block);
    let (top, bottom) = (block.first()?.line, block.last()?.line);
    drop_rules(&mut block);
    let mut rows: Rows = block.iter_mut().map(|row| std::mem::take(&mut row.cells)).collect();
    // With no more than three symbols, 0, 1 and 2 are discs.
    drop_edge_columns(&mut rows, |rows, edge| {
        census(rows.iter().flatten()).len() > 3
            && heading::is_series(edge.iter().map(|it| it.as_str()))
    });
    drop_border(&mut rows);

    let certainty = match Sketch::certainty_of(&rows, assumed) {
        None | Some(Certainty::Possible) if is_signed_emoji(&rows, lines.get(bottom + 1)) => {
            Certainty::Sure
        }
        certainty => certainty?,
    };
    let width = usual_width(&rows);
    let around = heading::surroundings(lines, top, bottom)
        .into_iter()
        .filter(|(_, named)| named.is_none_or(|it| it == width));
    let covered =
        (top..=bottom).chain(around.map(|(line, _)| line)).map(|line| (line, String::new()));
    let margins = heading::margins(block.iter().map(|row| row.margins).collect());
    let leftovers = covered.chain(block.iter().map(|row| row.line).zip(margins)).collect();
    Some(Sketch { leftovers, ..Sketch::new(rows, Layout::Picture, certainty) })
}

/// A few emoji are a small board if the line under them numbers their columns, or gives their size.
fn is_signed_emoji(rows: &Rows, footer: Option<&&str>) -> bool {
    let width = usual_width(rows);
    let is_signed = |&footer: &&str| {
        heading::is_plainly_heading(footer) && heading::columns_named(footer) == Some(width)
            || Size::new(rows.len(), width)
                == Ok(Facts::stated_in(&[footer], Rules::CLASSIC).rules.size())
    };
    rows.len().min(width) < SMALLEST_PLAIN_SIDE
        && rows
            .iter()
            .flatten()
            .all(|cell| !cell.is_empty() && !cell.contains(|c: char| c.is_ascii()))
        && census(rows.iter().flatten()).len() <= 3
        && footer.is_some_and(is_signed)
}

/// A list of moves over or under a board may happen to be as long as a row.
fn drop_move_lists(block: &mut Vec<Row>) {
    let is_digits = |row: &Row| row.cells.iter().all(|cell| cell.parse::<u8>().is_ok());
    let cells = || block.iter().flat_map(|row| &row.cells);
    let digit_rows = block.iter().filter(|row| is_digits(row)).count();
    let digits = cells().filter(|cell| cell.parse::<u8>().is_ok()).count();
    if digit_rows == 1 && block.len() > 2 && census(cells()).len() > 3 {
        let edge = [0, block.len() - 1]
            .into_iter()
            .find(|&at| is_digits(&block[at]) && block[at].cells.len() == digits);
        edge.map(|at| block.remove(at));
    }
}

/// Lines of dashes that were taken for rows. Where a dash is the empty cell, most of them are.
fn drop_rules(block: &mut Vec<Row>) {
    let is_rule = |row: &Row| {
        row.is_rule && row.cells.iter().all(|cell| !cell.is_empty() && *cell == row.cells[0])
    };
    let true_rows: Rows =
        block.iter().filter(|row| !is_rule(row)).map(|row| row.cells.clone()).collect();
    if !true_rows.is_empty() {
        while block.pop_if(|row| is_rule(row)).is_some() {}
        let mut empties = census(true_rows.iter().flatten());
        empties.retain(|(symbol, _)| emptiness(symbol) != Emptiness::Unknown);
        let is_empty_row = |row: &Row| {
            row.cells.len() <= usual_width(&true_rows)
                && (empties.is_empty() && census(true_rows.iter().flatten()).len() < 3
                    || empties.iter().any(|(it, _)| *it == row.cells[0]))
        };
        block.retain(|row| !is_rule(row) || is_empty_row(row));
    }
}

/// Whole rows and columns of a border's symbol that is used nowhere else.
fn drop_border(rows: &mut Rows) {
    let mixed = rows.iter().filter(|row| row.iter().any(|cell| *cell != row[0]));
    let inner: Vec<String> = mixed.flat_map(|row| &row[1..row.len() - 1]).cloned().collect();
    let is_border = |cell: &String| BORDERS.contains(&cell.as_str()) && !inner.contains(cell);
    if !rows.iter().flatten().all(is_border) {
        rows.retain(|row| !row.iter().all(is_border));
        drop_edge_columns(rows, |_, edge| edge.iter().all(|cell| is_border(cell)));
    }
}

fn drop_edge_columns(rows: &mut Rows, is_no_column: impl Fn(&Rows, &[&String]) -> bool) {
    for is_left in [true, false] {
        let place = |row: &[String]| if is_left { 0 } else { row.len() - 1 };
        let edge: Vec<&String> = rows.iter().map(|row| &row[place(row)]).collect();
        if rows.iter().all(|row| row.len() > 1) && is_no_column(rows, &edge) {
            rows.iter_mut().for_each(|row| drop(row.remove(place(row))));
        }
    }
}
