//! The names of columns and rows around a picture.

use super::cells;
use super::symbols::normalised;
use crate::rules::Column;

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "🔟"];
pub const KEYCAP: char = '\u{20E3}';

/// The place of a number or a letter in its series.
pub fn ordinal(name: &str) -> Option<usize> {
    let name = normalised(name);
    let name = name.trim_matches([':', ')', '.', KEYCAP]);
    let letter = || Some(Column::from_letter(name.parse().ok()?)?.index() + 1);
    name.parse().ok().or_else(letter).or_else(|| NUMBERS.iter().position(|&it| it == name))
}

/// Whether the names count up from 0 or 1.
fn is_series<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    [0, 1].iter().any(|&first| (first..).zip(names.clone()).all(|(at, it)| ordinal(it) == Some(at)))
}

/// How many columns the line names, if it does nothing else.
pub fn columns_named(line: &str) -> Option<usize> {
    let line = line.replace(|c| c != ':' && cells::is_of_a_frame(c), " ");
    let splits = [cells::at_spaces, cells::into_glyphs].into_iter().flat_map(|split| split(&line));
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
pub fn margins(sides: Vec<[&str; 2]>) -> Vec<String> {
    let words = |side: usize| sides.iter().map(move |it| it[side].split_whitespace().collect());
    let [mut before, mut after]: [Vec<Vec<&str>>; 2] = [0, 1].map(|side| words(side).collect());
    after.iter_mut().for_each(|words| words.reverse());
    for side in [&mut before, &mut after] {
        let nearest = side.iter().map(|words| words.last().copied().unwrap_or_default());
        if is_series(nearest.clone()) || is_series(nearest.rev()) {
            side.iter_mut().for_each(|words| _ = words.pop());
        }
    }
    let joined = |(mut left, right): (Vec<_>, Vec<_>)| {
        left.extend(right.into_iter().rev());
        left.join(" ")
    };
    before.into_iter().zip(after).map(joined).collect()
}
