//! A picture as this program draws it, which may be as small as one cell.
//!
//! ```text
//!     A B C D
//!   +---------+
//! 1 |     X   |
//! 2 | O   O   |
//!   +---------+
//! ```

use unicode_width::UnicodeWidthStr;

use super::cells::{self, BARS};
use super::heading;
use super::sketch::{Certainty, Layout, Rows, Sketch};
use crate::rules::Size;

pub fn find(lines: &[&str], _: Size) -> Option<Sketch> {
    let (top, dashes) = lines.iter().enumerate().find_map(|(index, line)| {
        let inside = line.trim().strip_prefix("+-")?.strip_suffix('+')?;
        inside.bytes().all(|byte| byte == b'-').then_some((index, inside.len()))
    })?;
    let filled = lines.iter().enumerate().skip(top + 1).filter(|(_, it)| !it.trim().is_empty());
    let numbered = (1..=2 * Size::MAX).zip(filled).map_while(|(number, (index, line))| {
        let [before, row, after] = cells::inside_bars(line)?;
        let is_row = before.trim().parse() == Ok(number) && after.trim().is_empty();
        (is_row && row.starts_with(char::is_whitespace) && !row.contains(BARS))
            .then_some((index, row))
    });
    let (indices, rows): (Vec<usize>, Vec<&str>) = numbered.unzip();
    let discs = || rows.iter().map(|row| cells::glyphs(row));
    let pitch = 1 + discs().flatten().map(UnicodeWidthStr::width).max().unwrap_or(1);
    let heading = lines[..top].iter().rfind(|it| !it.trim().is_empty());
    let columns = heading.and_then(|it| heading::columns_named(it)).unwrap_or(dashes / pitch);
    let placed = rows.iter().map(|row| {
        cells::at_pitch(row, dashes.checked_div(columns)?).filter(|it| it.len() == columns)
    });
    let (cells, layout) = match placed.collect() {
        Some(cells) => (cells, Layout::OwnPicture),
        None => (Vec::from_iter(discs()), Layout::Squeezed { columns }),
    };
    let rows: Rows = cells.iter().map(|row| row.iter().map(|&it| it.into()).collect()).collect();
    let (&first, &last) = (indices.first()?, indices.last()?);
    // Under a picture, "A" and "AB" are moves.
    let around = heading::surroundings(lines, first, last, columns)
        .filter(|&line| line < first || cells::is_rule(lines[line]));
    // A row whose number is wrong.
    let misfit = (last + 1..lines.len()).take(2).find(|&it| lines[it].contains(BARS));
    let leftovers = around.chain(indices).map(|line| (line, String::new())).collect();
    Some(Sketch { leftovers, misfit, ..Sketch::new(rows, layout, Certainty::Sure) })
}
