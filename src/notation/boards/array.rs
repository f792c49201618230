//! Boards as programs hold them: nested or flat arrays, alone or inside JSON or Python's output,
//! and the rows of the UCI data set.

use std::cmp::Reverse;
use std::ops::Range;

use super::cells;
use super::sketch::{Certainty, Layout, Rows, Sketch, census};
use super::symbols::{Emptiness, emptiness, normalised};
use crate::notation::words;
use crate::rules::Size;

/// More than a row or a whole board takes, however it is spelt.
const LONGEST_LIST: usize = 16 * 1024;
/// A list of fewer cells is not taken for a whole board.
const FEWEST_FLAT_CELLS: usize = 16;

/// Lists that follow each other with nothing but punctuation between, and where they are.
type Group = (Rows, Range<usize>);

pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let text = lines.join("\n");
    let words = words::split(&text);
    let after = |keys: &[&str], steps: usize| {
        words.get(words.iter().position(|word| word.is_any(keys))? + steps)?.number()
    };
    // As in `"rows": 8, "columns": 9` or `Size: 8 by 9`.
    let rows = after(&["rows", "height", "size"], 1);
    let columns = after(&["columns", "cols", "width"], 1).or_else(|| after(&["size"], 3));
    let size = rows.zip(columns).and_then(|it| Size::new(it.0, it.1).ok()).unwrap_or(assumed);
    let bare = words::lines(&text)
        .filter_map(|(at, line)| Some((vec![unbracketed(line, size)?], at..at + line.len())));
    let found = groups(&text).into_iter().chain(bare).filter_map(|(lists, span)| {
        let whole = planes(&lists, size).or_else(|| flat(&lists, size));
        let nested = |certainty| Sketch::new(lists.clone(), Layout::Nested, certainty);
        Some((whole.or_else(|| Sketch::certainty_of(&lists, size).map(nested))?, span))
    });
    let (sketch, span) = found.min_by_key(|it| Reverse(it.0.certainty))?;
    let gap = "\n".repeat(text[span.clone()].matches('\n').count());
    let around = [&text[..span.start], &gap, &text[span.end..]].concat();
    let leftovers = around.split('\n').map(str::to_owned).enumerate().collect();
    Some(Sketch { leftovers, line_length: after(&["inarow"], 1), ..sketch })
}

/// Of the innermost lists.
fn groups(text: &str) -> Vec<Group> {
    let (mut groups, mut opened) = (Vec::<Group>::new(), None);
    for (at, bracket) in text.match_indices(['[', ']', '(', ')', '{', '}']) {
        let start = std::mem::replace(&mut opened, "[({".contains(bracket).then_some(at));
        let Some(start) = start.filter(|it| opened.is_none() && at - it < LONGEST_LIST) else {
            continue;
        };
        let is_near = |(_, span): &&mut Group| {
            let mut between = text[span.end..start].split(|c: char| " \t\n,;[]()".contains(c));
            between.all(|it| matches!(it, "" | "array" | "list"))
        };
        match (groups.last_mut().filter(is_near), items(&text[start + 1..at])) {
            (Some((lists, span)), list) => {
                lists.push(list);
                span.end = at + 1;
            }
            (None, list) => groups.push((vec![list], start..at + 1)),
        }
    }
    groups
}

/// Between commas or spaces. A quoted space is an item.
fn items(list: &str) -> Vec<String> {
    let mut is_quoted = false;
    let is_separator = |c: char| {
        is_quoted ^= c == '"' || c == '\'';
        !is_quoted && (c.is_whitespace() || c == ',' || c == ';')
    };
    list.split(is_separator).filter(|item| !item.is_empty()).map(normalised).collect()
}

/// A whole board on a line, as in `b,b,x,o,…,win` or `000…0120`.
fn unbracketed(line: &str, size: Size) -> Option<Vec<String>> {
    // Among the rows of a wide picture, or as a rule under a title, such a line is no board.
    let is_plain = !line.contains(['[', '(', '{']) && !cells::is_rule(line);
    let mut items = (is_plain && line.len() < LONGEST_LIST).then(|| items(line))?;
    if let [word] = &items[..] {
        items = cells::glyphs(word).into_iter().map(normalised).collect();
    }
    let label = items.pop_if(|last| ["win", "loss", "draw"].contains(&last.as_str()));
    (label.is_some() || items.len() == size.cells()).then_some(items)
}

/// A 0 or 1 for each side in each cell, as programs that learn see a board: cell by cell, or side by side.
fn planes(lists: &Rows, size: Size) -> Option<Sketch> {
    let (bits, cells) = (lists.concat(), size.cells());
    let (step, apart) = if lists[0].len() == 2 { (2, 1) } else { (1, cells) };
    let symbol = |cell: usize| {
        let both = [&bits[step * cell], &bits[step * cell + apart]];
        [["0", "0"], ["1", "0"], ["0", "1"]]
            .iter()
            .position(|it| both == *it)
            .map(|it| it.to_string())
    };
    (bits.len() == 2 * cells && [2, size.columns()].contains(&lists[0].len())).then_some(())?;
    flat(&vec![(0..cells).map(symbol).collect::<Option<_>>()?], size)
}

/// `[0, 0, …, 1, 2, 0]`
fn flat(lists: &Rows, size: Size) -> Option<Sketch> {
    let [cells] = &lists[..] else { return None };
    let symbols = census(cells);
    let has_empty = symbols.iter().any(|(it, _)| emptiness(it) != Emptiness::Unknown);
    let fitting = [size, Size::STANDARD].into_iter().find(|it| it.cells() == cells.len());
    let certainty = match fitting {
        _ if symbols.len() > 3 || cells.len() < FEWEST_FLAT_CELLS => return None,
        Some(size) if has_empty && symbols[0].1 > size.rows() => Certainty::Sure,
        _ => (has_empty || fitting.is_some()).then_some(Certainty::Likely)?,
    };
    Some(Sketch::new(lists.clone(), Layout::Flat(fitting.unwrap_or(size)), certainty))
}
