//! The names of columns and rows around a picture.

use super::cells;
use super::symbols::normalised;
use crate::rules::Column;

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "🔟"];
pub const KEYCAP: char = '\u{20E3}';

/// The place of a number or a letter in its series.
fn ordinal(name: &str) -> Option<usize> {
    let name = normalised(name);
    let name = name.trim_matches([':', ')', '.', '*', KEYCAP]);
    let letter = || Some(Column::from_letter(name.parse().ok()?)?.index() + 1);
    name.parse().ok().or_else(letter).or_else(|| NUMBERS.iter().position(|&it| it == name))
}

/// Whether the names count up from 0 or 1.
fn is_series<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    [0, 1].iter().any(|&first| (first..).zip(names.clone()).all(|(at, it)| ordinal(it) == Some(at)))
}

/// Whether they do so from either end.
pub fn numbers_rows<'a>(names: impl DoubleEndedIterator<Item = &'a str> + Clone) -> bool {
    is_series(names.clone()) || is_series(names.rev())
}

/// Which of the names shows that they number rows, but not all of them.
pub fn after_a_missing_row<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    let numbers: Vec<_> =
        names.map(ordinal).collect::<Option<_>>().filter(|it: &Vec<_>| it.len() > 2)?;
    let is_sorted = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
    let gap = numbers.array_windows().position(|[a, b]| a.abs_diff(*b) > 1);
    is_sorted.then_some(gap.map_or(0, |it| it + 1))
}

/// How many columns the line names, if it does nothing else.
pub fn columns_named(line: &str) -> Option<usize> {
    let line = line.replace(|c| c != ':' && cells::is_of_a_frame(c), " ");
    let line = line.trim_start().trim_start_matches(['⬛', '\u{FE0F}']).trim_start_matches("Row ");
    let splits = [cells::at_spaces, cells::into_glyphs].into_iter().flat_map(|split| split(line));
    splits.filter(|it| !it.is_empty() && is_series(it.iter().copied())).map(|it| it.len()).next()
}

/// The rules next to the lines from `top` to `bottom`, and on each side one heading of so many `columns`.
pub fn surroundings(
    lines: &[&str],
    top: usize,
    bottom: usize,
    columns: usize,
) -> impl Iterator<Item = usize> + use<> {
    let side = |indices: &mut dyn Iterator<Item = usize>| {
        let mut heading = Some(columns);
        let belongs = |&index: &usize| {
            cells::is_rule(lines[index])
                || heading.take().is_some_and(|it| columns_named(lines[index]) == Some(it))
        };
        indices.take(4).take_while(belongs).collect::<Vec<_>>()
    };
    side(&mut (0..top).rev()).into_iter().chain(side(&mut (bottom + 1..lines.len())))
}

/// Joins the text on either side of each row, less the rows' numbers.
pub fn margins(mut sides: Vec<[&str; 2]>) -> Vec<String> {
    fn cut(text: &str, side: usize) -> (&str, &str) {
        let (text, is_gap) = (text.trim(), char::is_whitespace);
        let parts = [text.rsplit_once(is_gap), text.split_once(is_gap).map(|it| (it.1, it.0))];
        parts[side].unwrap_or(("", text))
    }
    for side in 0..2 {
        if numbers_rows(sides.iter().map(|it| cut(it[side], side).1)) {
            sides.iter_mut().for_each(|it| it[side] = cut(it[side], side).0);
        }
    }
    sides.into_iter().map(|both| both.join(" ")).collect()
}
