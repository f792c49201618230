//! Boards as programs hold them: nested or flat arrays, alone or inside JSON or Python's output,
//! and the rows of the UCI data set.

use std::cmp::Reverse;
use std::ops::Range;

use super::cells;
use super::sketch::{Certainty, Layout, Rows, Sketch, census};
use super::symbols::{Emptiness, emptiness, normalised};
use crate::notation::words::{self, Word};
use crate::rules::Size;

/// More than a row or a whole board takes, however it is spelt.
const LONGEST_LIST: usize = 16 * 1024;
/// A list of fewer cells is not taken for a whole board of the wrong size.
const FEWEST_FLAT_CELLS: usize = 20;

/// Lists that follow each other with nothing but punctuation between.
struct Group {
    lists: Rows,
    span: Range<usize>,
}

pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let text = lines.join("\n");
    let size = stated_size(&text, assumed);
    let bare_lines = lines.iter().scan(0, |start, line| {
        let span = *start..*start + line.len();
        *start = span.end + 1;
        Some((line, span))
    });
    let bare = bare_lines
        .filter_map(|(line, span)| Some(Group { lists: vec![unbracketed(line, size)?], span }));
    let sketch_of = |group: Group| {
        let forms = [planes, nested, rows_as_strings, flat];
        Some((forms.iter().find_map(|form| form(&group.lists, size))?, group.span))
    };
    let best =
        groups(&text).chain(bare).filter_map(sketch_of).min_by_key(|it| Reverse(it.0.certainty));
    let length = words::split(text.split_once("inarow").unwrap_or_default().1)
        .first()
        .and_then(Word::number);
    best.map(|(mut sketch, span)| {
        let first = text[..span.start].matches('\n').count();
        let gap = "\n".repeat(text[span.clone()].matches('\n').count());
        let around = [&text[..span.start], &gap, &text[span.end..]].concat();
        let changed =
            around.split('\n').map(str::to_owned).enumerate().skip(first).take(gap.len() + 1);
        (sketch.leftovers, sketch.line_length) = (changed.collect(), length);
        sketch
    })
}

/// From `"rows": 8, "columns": 9` or `Size: 8 by 9` anywhere in the text.
fn stated_size(text: &str, assumed: Size) -> Size {
    let words = words::split(text);
    let after = |keys: &[&str], steps: usize| {
        words.get(words.iter().position(|word| word.is_any(keys))? + steps)?.number()
    };
    let rows = after(&["rows", "height", "size"], 1);
    let columns = after(&["columns", "cols", "width"], 1).or_else(|| after(&["size"], 3));
    rows.zip(columns).and_then(|(rows, columns)| Size::new(rows, columns).ok()).unwrap_or(assumed)
}

/// The innermost lists of a text, in their groups.
fn groups(text: &str) -> impl Iterator<Item = Group> {
    let mut opened = None;
    let lists =
        text.match_indices(['[', ']', '(', ')', '{', '}']).filter_map(move |(at, bracket)| {
            let start = std::mem::replace(&mut opened, "[({".contains(bracket).then_some(at))?;
            (opened.is_none() && at - start < LONGEST_LIST).then_some(start..at + 1)
        });
    let mut lists = lists.peekable();
    std::iter::from_fn(move || {
        let mut span = lists.next()?;
        let items = |list: &Range<usize>| items(&text[list.start + 1..list.end - 1]);
        let mut rows = vec![items(&span)];
        let is_next = |end: usize, list: &Range<usize>| {
            text[end..list.start]
                .split(|c: char| c.is_whitespace() || ",;[]()".contains(c))
                .all(|it| matches!(it, "" | "array" | "list"))
        };
        while let Some(list) = lists.next_if(|list| is_next(span.end, list)) {
            rows.extend((rows.len() <= Size::MAX * Size::MAX).then(|| items(&list)));
            span.end = list.end;
        }
        Some(Group { lists: rows, span })
    })
}

/// Between commas or spaces. A quoted space is an item.
fn items(list: &str) -> Vec<String> {
    let mut quote = None;
    let is_separator = |c: char| {
        match quote {
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(opening) if c == opening => quote = None,
            _ => {}
        }
        quote.is_none() && (c.is_whitespace() || c == ',' || c == ';')
    };
    list.split(is_separator).filter(|item| !item.is_empty()).map(normalised).collect()
}

/// A whole board on a line, as in `b,b,x,o,…,win` or `000…0120`.
fn unbracketed(line: &str, size: Size) -> Option<Vec<String>> {
    let line = Some(line).filter(|line| {
        (FEWEST_FLAT_CELLS..LONGEST_LIST).contains(&line.len()) && !line.contains(['[', '(', '{'])
    })?;
    let mut items = items(line);
    if let [word] = &items[..] {
        items = cells::glyphs(word).into_iter().map(normalised).collect();
    }
    let is_labelled =
        items.pop_if(|last| ["win", "loss", "draw"].contains(&last.as_str())).is_some();
    // Among the rows of a wide picture, or as a rule under a title, such a line is no board.
    (is_labelled
        || items.len() == size.cells() && (census(&items).len() > 1 || !cells::is_rule(line)))
    .then_some(items)
}

/// A 0 or 1 for each side in each cell, as programs that learn see a board: cell by cell, or side by side.
fn planes(lists: &Rows, size: Size) -> Option<Sketch> {
    let bits: Vec<&str> = lists.iter().flatten().map(String::as_str).collect();
    let cells = Some(size.cells())
        .filter(|&cells| bits.len() == 2 * cells && cells >= FEWEST_FLAT_CELLS)?;
    let (step, apart) = match lists[0].len() {
        2 => (2, 1),
        length if length == size.columns() => (1, cells),
        _ => return None,
    };
    let symbol = |cell: usize| match [bits[step * cell], bits[step * cell + apart]] {
        ["0", "0"] => Some("0".to_owned()),
        ["1", "0"] => Some("1".to_owned()),
        ["0", "1"] => Some("2".to_owned()),
        _ => None,
    };
    Some(Sketch::new(
        vec![(0..cells).map(symbol).collect::<Option<_>>()?],
        Layout::Flat(size),
        Certainty::Sure,
    ))
}

/// `[[0, 0, …], [0, 1, …], …]`
fn nested(lists: &Rows, size: Size) -> Option<Sketch> {
    let is_even = lists.iter().all(|list| list.len() == lists[0].len());
    let certainty = Sketch::certainty_of(lists, size).filter(|_| is_even || has_empty(lists))?;
    Some(Sketch::new(lists.clone(), Layout::Nested, certainty))
}

/// `["....", "..X.", …]`
fn rows_as_strings(lists: &Rows, size: Size) -> Option<Sketch> {
    let [strings] = &lists[..] else { return None };
    let rows = strings
        .iter()
        .take(2 * Size::MAX)
        .map(|row| cells::glyphs(row).into_iter().map(normalised).collect())
        .collect();
    let is_word = |row: &String| {
        row.len() > 1 && emptiness(row) == Emptiness::Sure || super::Hue::of(row).is_some()
    };
    let certainty = Sketch::certainty_of(&rows, size)
        .filter(|&it| it > Certainty::Possible && !strings.iter().any(is_word))?;
    Some(Sketch::new(rows, Layout::Nested, certainty))
}

/// `[0, 0, …, 1, 2, 0]`
fn flat(lists: &Rows, size: Size) -> Option<Sketch> {
    let [cells] = &lists[..] else { return None };
    let symbols = census(cells);
    let size = if cells.len() == Size::STANDARD.cells() && cells.len() != size.cells() {
        Size::STANDARD
    } else {
        size
    };
    let has_empty = has_empty(lists);
    let is_long = cells.len() >= FEWEST_FLAT_CELLS;
    let certainty = match cells.len() == size.cells() {
        _ if symbols.len() > 3 => return None,
        true if is_long && has_empty && symbols[0].1 > size.rows() => Certainty::Sure,
        true if !is_long => Certainty::Possible,
        _ if is_long && (has_empty || cells.len() == size.cells()) => Certainty::Likely,
        _ => return None,
    };
    Some(Sketch::new(lists.clone(), Layout::Flat(size), certainty))
}

fn has_empty(lists: &Rows) -> bool {
    lists.iter().flatten().any(|cell| emptiness(cell) != Emptiness::Unknown)
}
