//! The names of columns and rows around a picture.

use std::collections::BTreeMap;

use super::cells;
use super::symbols::normalised;

const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten"];
const KEYCAP: char = '\u{20E3}';

/// The place of a number or a letter in its series, however it is drawn.
fn ordinal(name: &str) -> Option<usize> {
    let name = name
        .strip_suffix([')', '.'])
        .unwrap_or(name)
        .trim_matches(':')
        .trim_end_matches(['\u{FE0F}', KEYCAP])
        .to_lowercase();
    let name = name.strip_prefix("regional_indicator_").unwrap_or(&name);
    let from = |first: char, it: char| Some(it as usize - first as usize + 1);
    match name.chars().collect::<Vec<_>>()[..] {
        [it @ 'a'..='t'] => from('a', it),
        [it @ '🇦'..='🇹'] => from('🇦', it),
        [it @ '①'..='⑳'] => from('①', it),
        [it @ '１'..='９'] => from('１', it),
        ['🔟'] => Some(10),
        _ => name.parse().ok().or_else(|| NUMBERS.iter().position(|&number| number == name)),
    }
}

/// Whether the names count up from 0 or 1, or down to it.
pub fn is_series<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let Some(mut places) = names.map(ordinal).collect::<Option<Vec<_>>>() else { return false };
    if places.first() > places.last() {
        places.reverse();
    }
    places
        .first()
        .is_some_and(|&first| first <= 1 && places.iter().copied().eq(first..first + places.len()))
}

/// How many columns the line names, if it does nothing else.
pub fn columns_named(line: &str) -> Option<usize> {
    let line = line.trim_matches(|c: char| {
        c.is_whitespace() || "#>+-=*_/\\".contains(c) || ('─'..='▟').contains(&c)
    });
    let line = line.replace(['-', '─', '='], " ");
    [cells::at_spaces, cells::into_glyphs].into_iter().find_map(|split| {
        let names: Vec<_> = split(&line)?.into_iter().map(normalised).collect();
        let counts_up = names.first().is_some_and(|first| ordinal(first) <= Some(1));
        (counts_up && is_series(names.iter().map(String::as_str))).then_some(names.len())
    })
}

/// Whether the line could be nothing but a heading, however few columns it names.
pub fn is_plainly_heading(line: &str) -> bool {
    let fewest = if line.contains(KEYCAP) {
        1
    } else if line.contains(char::is_alphabetic) {
        3
    } else {
        4
    };
    columns_named(line).is_some_and(|columns| columns >= fewest)
}

/// The rules and headings next to the lines from `top` to `bottom`, each with the columns that it names.
pub fn surroundings(lines: &[&str], top: usize, bottom: usize) -> BTreeMap<usize, Option<usize>> {
    let side = |indices: &mut dyn Iterator<Item = usize>| {
        let mut has_heading = false;
        let part = |index: usize| {
            let columns = columns_named(lines[index]).filter(|_| !has_heading);
            has_heading |= columns.is_some();
            (columns.is_some() || cells::is_rule(lines[index])).then_some((index, columns))
        };
        indices.take(4).map_while(part).collect::<Vec<_>>()
    };
    [side(&mut (0..top).rev()), side(&mut (bottom + 1..lines.len()))].concat().into_iter().collect()
}

/// Joins the text on either side of each row, less the rows' numbers.
pub fn margins(mut sides: Vec<[&str; 2]>) -> Vec<String> {
    type Cut = fn(&str) -> (&str, &str);
    let last_word: Cut =
        |text| text.trim().rsplit_once(char::is_whitespace).unwrap_or(("", text.trim()));
    let first_word: Cut = |text| {
        text.trim()
            .split_once(char::is_whitespace)
            .map_or(("", text.trim()), |(word, rest)| (rest, word))
    };
    for (side, cut) in [last_word, first_word].into_iter().enumerate() {
        if is_series(sides.iter().map(|it| cut(it[side]).1)) {
            sides.iter_mut().for_each(|it| it[side] = cut(it[side]).0);
        }
    }
    sides.into_iter().map(|both| both.join(" ")).collect()
}
