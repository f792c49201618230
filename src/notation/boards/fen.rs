//! Rows between slashes, as UGI engines write them: `7/7/7/7/3yyy1/1ryrrr1 r 5`.

use super::sketch::{Certainty, Layout, Rows, Sketch};
use crate::rules::Size;

/// More than the largest board takes.
const LONGEST: usize = 4096;

pub fn find(lines: &[&str], _: Size) -> Option<Sketch> {
    lines.iter().enumerate().find_map(|(index, line)| in_line(index, line))
}

fn in_line(index: usize, line: &str) -> Option<Sketch> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'`[](){}\u{FEFF}".contains(c));
    let mut words = words.filter(|word| !word.is_empty()).skip_while(|word| !word.contains('/'));
    let placement = words.next().filter(|word| word.len() < LONGEST)?;
    let side = words.next().filter(|word| word.len() == 1 && word.starts_with(is_disc));
    let rows: Rows = placement.split('/').map(cells_of).collect::<Option<_>>()?;
    // With no side to move, 7/7/7/7 is four moves.
    let is_board = side.is_some() || rows.len() > 3 && placement.contains(is_disc);
    (is_board && rows.iter().all(|it| it.len() == rows[0].len())).then_some(())?;
    let mut sketch = Sketch::new(rows, Layout::Picture, Certainty::Sure);
    sketch.leftovers.insert(index, side.map(|side| format!("{side} to move")).unwrap_or_default());
    line.split_once(" moves ").unwrap_or_default().1.clone_into(&mut sketch.later_moves);
    Some(sketch)
}

fn is_disc(letter: char) -> bool {
    "ryxo".contains(letter.to_ascii_lowercase())
}

/// A number stands for so many empty cells.
fn cells_of(row: &str) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    for run in row.split_inclusive(is_disc) {
        let (number, disc) = run.split_at(run.find(is_disc).unwrap_or(run.len()));
        let empty = if number.is_empty() { 0 } else { number.parse::<u8>().ok()? };
        cells.extend(std::iter::repeat_n(".", empty.into()).chain(disc.matches(is_disc)));
    }
    (!cells.is_empty()).then(|| cells.into_iter().map(str::to_owned).collect())
}
