//! The ways in which a line may hold a row of cells: where it is in the line, and what parts its cells.

use unicode_segmentation::UnicodeSegmentation;

use super::symbols::normalised;

pub const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '｜'];
const BRACKETS: [char; 4] = ['[', ']', '(', ')'];

/// The text before the row, the row, and the text after it.
pub type Region = fn(&str) -> Option<[&str; 3]>;
pub type Split = fn(&str) -> Option<Vec<&str>>;

/// The plainest first.
pub const WAYS: [(Region, Split); 11] = [
    (inside_bars, at_bars),
    (inside_bars, at_spaces),
    (inside_bars, into_glyphs),
    (unframed, at_bars),
    (whole, in_brackets),
    (whole, at_commas),
    (whole, at_tabs),
    (whole, at_spaces),
    (whole, into_glyphs),
    (beside_text, at_spaces),
    (beside_text, into_glyphs),
];

pub fn cut(row: &str, split: Split) -> Option<Vec<String>> {
    Some(split(row)?.into_iter().map(normalised).collect::<Vec<_>>())
        .filter(|cells| !cells.is_empty())
}

/// A line of a frame, or a blank one.
pub fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || "+-=_~*#:|\\/‾¯—`>".contains(c) || ('─'..='▟').contains(&c))
}

/// Less the `>` of a quotation.
#[expect(clippy::unnecessary_wraps, reason = "it is one of the regions")]
fn whole(line: &str) -> Option<[&str; 3]> {
    Some(["", line.strip_prefix('>').unwrap_or(line), ""])
}

/// `X| |O| `, with no bar at either end.
fn unframed(line: &str) -> Option<[&str; 3]> {
    let has_number_and_frame =
        line.ends_with(BARS) && line.trim_start().starts_with(|c: char| c.is_ascii_digit());
    (!line.starts_with(BARS) && !has_number_and_frame).then_some(["", line, ""])
}

/// `6 | . . X | 6`
pub fn inside_bars(line: &str) -> Option<[&str; 3]> {
    let (before, rest) = line.split_once(BARS)?;
    let (row, after) = rest.rsplit_once(BARS)?;
    Some([before, row, after])
}

/// `1. d1 c1      . . X .`: the part between wide gaps that has the most in it.
fn beside_text(line: &str) -> Option<[&str; 3]> {
    let parts = line.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
    let is_row = |part: &&str| {
        at_spaces(part)
            .is_some_and(|words| words.len() == 1 || words.iter().all(|it| glyphs(it).len() == 1))
    };
    let part = parts.filter(is_row).max_by_key(|part| glyphs(part).len())?;
    let start = part.as_ptr().addr() - line.as_ptr().addr();
    Some([line.get(..start)?, part, line.get(start + part.len()..)?])
}

/// ` |X| |O`
fn at_bars(row: &str) -> Option<Vec<&str>> {
    row.contains(BARS).then(|| row.split(BARS).collect())
}

/// `[ ][X][O]`
fn in_brackets(row: &str) -> Option<Vec<&str>> {
    let (_, cells) = row.split_once(['[', '('])?;
    cells.split(['[', '(']).map(|cell| Some(cell.split_once([']', ')'])?.0)).collect()
}

/// `,X,,O`
fn at_commas(row: &str) -> Option<Vec<&str>> {
    (row.contains([',', ';']) && !row.contains(BRACKETS)).then(|| row.split([',', ';']).collect())
}

/// A spreadsheet's row, whose cells may be blank.
fn at_tabs(row: &str) -> Option<Vec<&str>> {
    row.contains('\t').then(|| row.split('\t').collect())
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
        || matches!(c, ',' | ';' | '`' | '\u{200B}' | '\u{FEFF}')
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

/// `:red_circle:`, or Discord's `<:red:1234>`, at the start of `text`.
fn shortcode(text: &str) -> Option<&str> {
    let (start, end) =
        [("<:", '>'), ("<a:", '>'), (":", ':')].into_iter().find(|(it, _)| text.starts_with(it))?;
    let is_in_name =
        |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-' || c == ':' && end != ':';
    let name = text[start.len()..]
        .chars()
        .take(64)
        .position(|c| !is_in_name(c))
        .filter(|&length| length > 0)?;
    text[start.len() + name..].starts_with(end).then(|| &text[..=start.len() + name])
}
