//! Sorts a text's lines into a picture of the board, facts about the game, and the rest.

use unicode_segmentation::UnicodeSegmentation;

use super::labels::TextLine;
use super::words::{self, Kind, Word};
use super::{NotationError, titles};
use crate::rules::{Player, Size};

#[derive(Clone, Copy)]
pub enum StatedResult {
    ToMove(Player),
    Won(Player),
}

#[derive(Default)]
pub struct Document {
    pub size: Size,
    pub first: Option<Player>,
    pub status: Option<StatedResult>,
    /// How many discs each row of a picture shows, from the top.
    pub drawn_rows: Vec<usize>,
    pub words: Vec<Word>,
}

pub fn read_document(text: &str, assumed: Size) -> Result<Document, NotationError> {
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<&str> =
        text.split(['\n', '\r', '\u{2028}', '\u{2029}']).map(str::trim).collect();
    let mut document = Document { size: assumed, ..Document::default() };
    let picture = document.take_picture(&lines)?;
    lines[picture.clone()].fill("");

    // Words take many times the room of their text, so a line is cut up again whenever it is needed.
    for (number, line) in (1..).zip(&mut lines) {
        let words = words_of(line);
        if words.len() > words::MOST_WORDS {
            return Err(NotationError::LineTooLong(number));
        } else if link_position(&plain(line)).is_some() {
            document.size = Size::STANDARD;
        } else if words.is_empty() || is_date_or_time(&words) || document.take_fact(&words)? {
            *line = "";
        }
    }
    let size = document.size;
    let read = |number: usize| TextLine::without_labels(number, &words_of(lines[number - 1]), size);
    if !picture.is_empty() && (1..=lines.len()).all(|number| read(number).is_blank()) {
        return Err(NotationError::PictureDiffers);
    }
    document.words = titles::moves_among(lines.len(), read, size)?;
    Ok(document)
}

fn words_of(line: &str) -> Vec<Word> {
    let line = plain(line);
    match link_position(&line) {
        Some(moves) => words::split(&format!("Moves: {moves}")),
        None => without_result(words::split(without_losing_score(without_comment(&line)))),
    }
}

impl Document {
    /// Takes the size and the rows from a text board, and returns the lines that it covers.
    fn take_picture(&mut self, lines: &[&str]) -> Result<std::ops::Range<usize>, NotationError> {
        let is_border = |line: &&str| {
            line.len() > 3
                && line.starts_with("+-")
                && line.ends_with("-+")
                && line.matches('+').count() == 2
        };
        let (Some(top), Some(bottom)) =
            (lines.iter().position(is_border), lines.iter().rposition(is_border))
        else {
            return Ok(0..0);
        };
        for row in lines.iter().take(bottom).skip(top + 1).filter(|row| !row.is_empty()) {
            let inside = row.split('|').nth(1).ok_or(NotationError::PictureDiffers)?;
            self.drawn_rows
                .push(inside.split_whitespace().map(|discs| discs.graphemes(true).count()).sum());
        }
        let heading = lines[..top]
            .iter()
            .rposition(|line| !line.is_empty())
            .filter(|&at| lines[at] == "A" || lines[at].starts_with("A "));
        let columns =
            heading.map_or((lines[top].len() - 3) / 2, |at| lines[at].split_whitespace().count());
        self.size = Size::new(self.drawn_rows.len(), columns)?;
        Ok(heading.unwrap_or(top)..bottom + 1)
    }

    fn take_fact(&mut self, words: &[Word]) -> Result<bool, NotationError> {
        let lower: Vec<String> =
            words.iter().take(9).map(|word| word.text.to_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();
        if let Some((rows, columns)) = stated_size(&lower, words[0].mark, self.size) {
            self.size = Size::new(rows, columns)?;
            return Ok(true);
        }
        let player = |number: &str| number.parse().ok().and_then(Player::from_number);
        match lower[..] {
            ["player", number, "started" | "starts"] => self.first = player(number),
            ["player", number, "to", "move"] => {
                self.status = player(number).map(StatedResult::ToMove)
            }
            ["game", "over", "player", number, "wins"] => {
                self.status = player(number).map(StatedResult::Won)
            }
            ["game", "board", "is", "full", "game", "is", "a", "draw"] => {}
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn link_position(line: &str) -> Option<&str> {
    let (_, value) = line.split_once("?pos=").or_else(|| line.split_once("&pos="))?;
    value.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// Rows and columns, from such lines as "Size: 8 by 9", "8x9" and "Rows: 8".
fn stated_size(words: &[&str], first_mark: Option<char>, so_far: Size) -> Option<(usize, usize)> {
    let start = words.iter().position(|word| !matches!(*word, "size" | "board"))?;
    let (rows, columns) = match words[start..] {
        ["rows", rows] => return Some((rows.parse().ok()?, so_far.columns())),
        ["columns", columns] if first_mark == Some(':') => {
            return Some((so_far.rows(), columns.parse().ok()?));
        }
        [both] => both.split_once('x')?,
        [rows, "by" | "x", columns]
        | [rows, "rows", "by" | "x", columns, "columns"]
        | [rows, "rows", columns, "columns"]
        | ["rows", rows, "columns", columns] => (rows, columns),
        _ => return None,
    };
    Some((rows.parse().ok()?, columns.parse().ok()?))
}

/// Full-width characters become ordinary ones, and invisible ones go.
fn plain(line: &str) -> String {
    let narrow = |c: char| match c {
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '×' => Some('x'),
        _ => Some(c),
    };
    line.chars().filter_map(narrow).collect()
}

fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, char)| {
        (line[at..].starts_with('#') || line[at..].starts_with("//"))
            && (at == 0 || line[..at].ends_with(' '))
    };
    line.char_indices().find(is_comment).map_or(line, |(at, _)| &line[..at])
}

/// In a solver's line such as "4453 -2", the minus shows that what follows is no move.
fn without_losing_score(line: &str) -> &str {
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [moves, score]
            if moves.len() > 1
                && moves.chars().all(char::is_alphanumeric)
                && score.parse::<i8>().is_ok_and(i8::is_negative) =>
        {
            moves
        }
        _ => line,
    }
}

/// Drops a score such as 1-0 or (2-1) from the end of a line.
fn without_result(mut words: Vec<Word>) -> Vec<Word> {
    let is_digit = |word: &Word| word.kind == Kind::Digits && word.text.len() == 1;
    if let [before @ .., left, right] = &words[..]
        && words.len() <= words::MOST_WORDS
        && is_digit(left)
        && is_digit(right)
        && left.mark == Some('-')
    {
        let has_nil = left.is("0") || right.is("0");
        let stands_apart = |last: &Word| {
            last.mark != Some('-')
                && (has_nil || last.kind != Kind::Digits || right.mark == Some(')'))
        };
        if before.last().map_or(has_nil, stands_apart) {
            words.truncate(words.len() - 2);
        }
    }
    words
}

/// A line that begins like 2026-12-25 or 25/12/2026, or is only like 25/12/26 or 12:35.
fn is_date_or_time(words: &[Word]) -> bool {
    let is_within = |word: &Word, range: std::ops::Range<usize>| {
        word.number().is_some_and(|number| range.contains(&number))
    };
    let is_pair = |word: &Word| word.text.len() == 2 && word.kind == Kind::Digits;
    match words {
        [hour, minute] => hour.mark == Some(':') && is_within(hour, 0..24) && is_pair(minute),
        [a, b, c, more @ ..]
            if a.mark == b.mark
                && matches!(a.mark, Some('-' | '/' | '.'))
                && is_within(b, 1..32) =>
        {
            let is_short =
                more.is_empty() && a.mark != Some('-') && is_pair(b) && is_within(c, 21..100);
            is_within(a, 1970..2100) && is_within(c, 1..32)
                || is_within(a, 1..32) && (is_within(c, 1970..2100) || is_short)
        }
        _ => false,
    }
}
