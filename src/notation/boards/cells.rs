//! The ways in which a line may hold a row of cells: where it is in the line, and what parts its cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '｜'];
const BRACKETS: [char; 4] = ['[', ']', '(', ')'];

/// The text before the row, the row, and the text after it.
pub type Region = fn(&str) -> Option<[&str; 3]>;
pub type Split = fn(&str) -> Option<Vec<&str>>;

/// The plainest first.
pub const WAYS: [(Region, Split); 14] = [
    (inside_bars, |row| at(&BARS, row)),
    (inside_bars, |row| at_pitch(row, 2)),
    (inside_bars, at_spaces),
    (inside_bars, |row| at_pitch(row, 1)),
    (inside_bars, into_glyphs),
    (whole, |row| at(&BARS, row).filter(|_| !row.starts_with(BARS))),
    (whole, in_brackets),
    (whole, |row| at(&[',', ';'], row).filter(|_| !row.contains(BRACKETS))),
    (whole, |row| at(&['\t'], row)),
    (whole, at_spaces),
    (whole, into_glyphs),
    (after_text, at_spaces),
    (after_text, into_glyphs),
    (before_text, at_spaces),
];

pub fn is_of_a_frame(c: char) -> bool {
    c.is_whitespace() || "+-=_~*#:|\\/‾¯—`>⬇🔽🔻↓▼\u{FE0F}".contains(c) || ('─'..='▟').contains(&c)
}

/// A line of a frame, or a blank one.
pub fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c == '🟦' || is_of_a_frame(c))
}

/// Less the `>` of a quotation.
#[expect(clippy::unnecessary_wraps, reason = "it is one of the regions")]
fn whole(line: &str) -> Option<[&str; 3]> {
    Some(["", line.strip_prefix('>').unwrap_or(line), ""])
}

/// `6 | . . X | 6`
pub fn inside_bars(line: &str) -> Option<[&str; 3]> {
    let (before, rest) = line.split_once(BARS)?;
    let (row, after) = rest.rsplit_once(BARS)?;
    Some([before, row, after])
}

/// `1. d1 c1      . . X .`: what follows the last wide gap.
fn after_text(line: &str) -> Option<[&str; 3]> {
    let line = line.trim_end();
    let (before, row) = line.split_at(line.rfind("  ").max(line.rfind('\t'))?);
    Some([before, row, ""])
}

fn before_text(line: &str) -> Option<[&str; 3]> {
    line.trim().split_once("  ").map(|(row, after)| ["", row, after])
}

/// ` |X| |O` or `,X,,O`, whose cells may be blank.
fn at<'a>(separators: &[char], row: &'a str) -> Option<Vec<&'a str>> {
    row.contains(separators).then(|| row.split(separators).collect())
}

/// Cells of one width, where a blank one shows only by the place of the others.
pub fn at_pitch(row: &str, pitch: usize) -> Option<Vec<&str>> {
    let (mut cells, mut offset) = (Vec::new(), 0);
    let row = if pitch > 1 { row.strip_prefix(char::is_whitespace)? } else { row };
    for glyph in row.graphemes(true) {
        if offset % pitch.max(1) == 0 {
            cells.push(glyph.trim());
        } else if !glyph.trim().is_empty() {
            return None;
        }
        offset += glyph.width().max(1);
    }
    (offset == pitch * cells.len() && !row.contains(BARS)).then_some(cells)
}

/// `[ ][X][O]`
fn in_brackets(row: &str) -> Option<Vec<&str>> {
    let (_, cells) = row.split_once(['[', '('])?;
    cells.split(['[', '(']).map(|cell| Some(cell.split_once([']', ')'])?.0)).collect()
}

/// `. X . O` or `0, 1, 0, 2,`
#[expect(clippy::unnecessary_wraps, reason = "it is one of the splits")]
pub fn at_spaces(row: &str) -> Option<Vec<&str>> {
    Some(row.split(is_separator).filter(|cell| !cell.is_empty()).collect())
}

/// `.X.O`, `⚪🔴⚪🟡` or `:white_circle::red_circle:`
#[expect(clippy::unnecessary_wraps, reason = "it is one of the splits")]
pub fn into_glyphs(row: &str) -> Option<Vec<&str>> {
    Some(glyphs(row).into_iter().filter(|glyph| !glyph.starts_with(is_separator)).collect())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || ",;`\"\u{200B}\u{FEFF}".contains(c)
        || BARS.contains(&c)
        || BRACKETS.contains(&c)
}

/// What a chat shows as one character each, less the spaces.
pub fn glyphs(mut text: &str) -> Vec<&str> {
    let mut glyphs = Vec::new();
    while let Some(glyph) = shortcode(text).or_else(|| text.graphemes(true).next()) {
        glyphs.extend(Some(glyph).filter(|glyph| !glyph.trim().is_empty()));
        text = &text[glyph.len()..];
    }
    glyphs
}

/// `:red_circle:`, at the start of `text`.
fn shortcode(text: &str) -> Option<&str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let name = text.strip_prefix(':')?.chars().take(64).position(|c| !is_in_name(c))?;
    text.get(..name + 2).filter(|it| name > 0 && it.ends_with(':'))
}
