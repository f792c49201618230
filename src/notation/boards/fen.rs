//! Rows between slashes, as UGI engines write them: `7/7/7/7/3yyy1/1ryrrr1 r 5`.

use super::cells;
use super::sketch::{Certainty, Layout, Rows, Sketch};
use super::symbols::normalised;
use crate::rules::Size;

/// More than the largest board takes.
const LONGEST: usize = 4096;

pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    lines.iter().enumerate().find_map(|(index, line)| in_line(index, line, assumed))
}

fn in_line(index: usize, line: &str, assumed: Size) -> Option<Sketch> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'`[](){}\u{FEFF}".contains(c));
    let mut words = words.filter(|word| !word.is_empty()).skip_while(|word| !word.contains('/'));
    let placement = words.next().filter(|word| word.len() < LONGEST)?;
    let side = words.next().filter(|word| word.len() == 1 && word.starts_with(is_disc));
    let is_all_digits = placement.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
    let rows = placement.split('/').map(|row| cells_of(row, is_all_digits && row.len() > 2));
    let rows: Rows = rows.collect::<Option<_>>()?;
    let has_fen_discs = placement.chars().all(|c| is_disc(c) || c.is_ascii_digit() || c == '/');
    let is_fen = side.is_some() && has_fen_discs && rows.iter().all(|it| it.len() == rows[0].len());
    // With no side to move, 7/7/7/7 is four moves.
    let is_plain = |it: &Certainty| {
        *it > Certainty::Possible && rows.len() > 3 && (!is_all_digits || placement.contains("00"))
    };
    let certainty = is_fen.then_some(Certainty::Sure);
    let certainty = certainty.or_else(|| Sketch::certainty_of(&rows, assumed).filter(is_plain))?;
    let mut sketch = Sketch::new(rows, Layout::Picture, certainty);
    sketch.leftovers.insert(index, side.map(|side| format!("{side} to move")).unwrap_or_default());
    let (_, after) = line.split_once(placement)?;
    after.split_once(" moves ").unwrap_or_default().1.clone_into(&mut sketch.later_moves);
    Some(sketch)
}

fn is_disc(letter: char) -> bool {
    "ryxo".contains(letter.to_ascii_lowercase())
}

/// A number stands for so many empty cells, unless the digits are the symbols.
fn cells_of(row: &str, has_digit_symbols: bool) -> Option<Vec<String>> {
    let (mut cells, mut empty) = (Vec::new(), 0);
    for glyph in cells::glyphs(row).into_iter().map(Some).chain([None]) {
        match glyph.and_then(|it| it.parse::<usize>().ok()).filter(|_| !has_digit_symbols) {
            Some(digit) => empty = Some(10 * empty + digit).filter(|&count| count < 100)?,
            None => {
                cells.extend(std::iter::repeat_n(".".to_owned(), std::mem::take(&mut empty)));
                cells.extend(glyph.map(normalised));
            }
        }
    }
    Some(cells).filter(|cells| (1..100).contains(&cells.len()))
}
