//! A picture between two bars whose empty cells are spaces, as this program draws it.
//!
//! ```text
//!     A B C D
//!   +---------+
//! 1 |     X   |
//! 2 | O   O   |
//!   +---------+
//! ```

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::cells::{self, BARS};
use super::heading;
use super::sketch::{Certainty, Layout, SMALLEST_PLAIN_SIDE, Sketch};
use super::symbols::{Emptiness, emptiness};
use crate::rules::Size;

pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let is_row =
        |index: &usize| lines[*index].matches(BARS).count() == 2 && lines[*index].len() < 4096;
    let top = (0..lines.len()).find(is_row)?;
    let filled = (top..lines.len()).filter(|&index| !lines[index].trim().is_empty());
    let mut indices: Vec<usize> = filled.take_while(is_row).collect();
    // A heading or a floor may stand between the bars too.
    let inside = |index: usize| cells::inside_bars(lines[index]).unwrap_or_default()[1];
    let is_edge = |index: usize| {
        heading::columns_named(lines[index]).is_some_and(|columns| columns > 2)
            || inside(index).len() > 2
                && inside(index).chars().all(|c| matches!(c, '=' | '─' | '═'))
    };
    indices.retain(|&index| !is_edge(index));
    let (&top, &bottom) = (indices.first()?, indices.last()?);

    let around = heading::surroundings(lines, top, bottom);
    let border = around.keys().map(|&index| lines[index].trim()).find(|line| is_own_border(line));
    let rows: Vec<&str> = indices.iter().map(|&index| inside(index)).collect();
    let named = around.values().flatten().next().copied();
    let columns = columns(&rows, named, border, assumed)?;
    if border.is_none() && rows.len().min(columns) < SMALLEST_PLAIN_SIDE {
        return None;
    }

    let is_even = rows.iter().all(|row| row.width() == rows[0].width());
    let placed = rows.iter().map(|row| cells_of(row, columns).filter(|_| is_even)).collect();
    let is_numbered = lines[top].trim_start().starts_with('1');
    let is_own = border.is_some() && (is_numbered || named.is_some());
    let mut sketch = match placed {
        Some(rows) => Sketch::new(
            rows,
            if is_own { Layout::OwnPicture } else { Layout::Picture },
            Certainty::Sure,
        ),
        None => {
            let rows = rows.iter().map(|row| discs(row).map(|(_, disc)| disc.to_owned()).collect());
            let certainty = if border.is_some() { Certainty::Sure } else { Certainty::Likely };
            Sketch::new(rows.collect(), Layout::Squeezed { columns }, certainty)
        }
    };
    let sides = indices
        .iter()
        .filter_map(|&it| cells::inside_bars(lines[it]))
        .map(|[before, _, after]| [before, after]);
    // Under a picture, "A" and "AB" are moves.
    let is_ours = |(index, named): &(usize, Option<usize>)| {
        named.is_none_or(|named| named == columns && (*index < top || named > 2))
    };
    sketch
        .leftovers
        .extend(around.into_iter().filter(is_ours).map(|(index, _)| (index, String::new())));
    sketch.leftovers.extend(indices.iter().copied().zip(heading::margins(sides.collect())));
    Some(sketch)
}

fn is_own_border(line: &str) -> bool {
    let inside = line.strip_prefix('+').and_then(|it| it.strip_suffix('+'));
    inside.is_some_and(|it| it.len() > 1 && it.bytes().all(|byte| byte == b'-'))
}

/// Each symbol with its distance from the left.
fn discs(row: &str) -> impl Iterator<Item = (usize, &str)> {
    let placed = row.graphemes(true).scan(0, |offset, glyph| {
        Some((std::mem::replace(offset, *offset + glyph.width().max(1)), glyph))
    });
    placed.filter(|(_, glyph)| !glyph.trim().is_empty())
}

/// `None` if the rows have a symbol for an empty cell, which leaves them to [`super::grid`].
fn columns(
    rows: &[&str],
    named: Option<usize>,
    border: Option<&str>,
    assumed: Size,
) -> Option<usize> {
    let width = border.map_or(rows[0].width(), |border| border.len() - 2);
    let counts = || rows.iter().map(|row| discs(row).count());
    let most = counts().max()?;
    let has_empty = discs(rows[0]).any(|(_, it)| emptiness(it) != Emptiness::Unknown);
    let is_filled =
        most > 0 && counts().all(|count| count == most) && (has_empty || width <= 3 * most + 1);
    let is_spaced =
        width % 2 == 1 && rows.iter().flat_map(|row| discs(row)).all(|(offset, _)| offset % 2 == 1);
    let symbols: BTreeSet<&str> =
        rows.iter().flat_map(|row| discs(row)).map(|(_, it)| it).collect();
    let has_wide_disc = symbols.iter().any(|symbol| symbol.width() > 1);
    match named {
        _ if symbols.len() > 2 => None,
        Some(columns) if is_filled && columns == most && border.is_none() => None,
        Some(columns) => Some(columns),
        None if is_filled && (has_empty || border.is_none()) => None,
        None if has_wide_disc && width % 3 == 1 && border.is_some() => Some(width / 3),
        None if width == assumed.columns() && border.is_none() => Some(width),
        None if is_spaced || border.is_some() && rows.iter().any(|row| row.width() != width) => {
            Some(width / 2)
        }
        None if width == 3 * assumed.columns() || width + 1 == 2 * assumed.columns() => {
            Some(assumed.columns())
        }
        None => Some(width),
    }
    .filter(|&columns| most <= columns)
}

/// `None` if the row is not as wide as so many cells.
fn cells_of(row: &str, columns: usize) -> Option<Vec<String>> {
    let width = row.graphemes(true).map(|glyph| glyph.width().max(1)).sum::<usize>();
    (1..=4).find(|pitch| (pitch * columns).abs_diff(width) <= usize::from(*pitch > 1))?;
    let mut cells = vec![String::new(); columns];
    for (offset, disc) in discs(row) {
        cells.get_mut(offset * columns / width).filter(|cell| cell.is_empty())?.push_str(disc);
    }
    Some(cells)
}
