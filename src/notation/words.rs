//! Cuts a line into words. Anything that is neither a letter nor a digit lies between them.

use crate::rules::{Column, Move, Player, Size};

/// The most words in a line. The longest game, with every move numbered and labelled, has half of that.
pub const MOST_WORDS: usize = 10_000;
pub const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Digits,
    Letters,
    /// One or more cells, such as `d1` or `d1d2`.
    Cells,
    /// Dates and times among them.
    #[default]
    Other,
}

/// What a label says of the moves after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover<'a> {
    Player(Player),
    Named(&'a str),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Word<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Up to the next word of the line, or its end.
    pub gap: &'a str,
    /// Where it begins in the whole text.
    pub at: usize,
    pub starts_line: bool,
    pub owner: Option<Mover<'a>>,
    /// The sign of a pop stood before it.
    pub is_pop: bool,
    /// A swap or a draw stood after it.
    pub then: Option<Move>,
    /// It is part of a run of moves that had such signs inside.
    pub is_cut: bool,
}

impl Word<'_> {
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok()
    }

    /// On a board of up to nine columns.
    pub fn moves(&self) -> usize {
        self.text.bytes().filter(|it| self.kind != Kind::Cells || !it.is_ascii_digit()).count()
    }

    pub fn is_run_of_letters(&self) -> bool {
        self.kind == Kind::Letters && self.text.len() > 1
    }

    pub fn is_upper_case(&self) -> bool {
        !self.text.chars().any(char::is_lowercase)
    }

    pub fn letters_off_board(&self, size: Size) -> usize {
        let is_column = |letter| Column::from_letter(letter).is_some_and(|column| size.has(column));
        self.text.chars().filter(|&letter| letter.is_alphabetic() && !is_column(letter)).count()
    }

    /// Whether it can only be ordinary language. "Dad" is a name, though D, A and D are columns.
    pub fn is_prose(&self, size: Size) -> bool {
        let is_name = self.text.starts_with(char::is_uppercase) && !self.is_upper_case();
        let slips = self.letters_off_board(size);
        match self.kind {
            Kind::Other => true,
            _ if !self.is_run_of_letters() => false,
            // One slip in a run of capitals does not make it prose.
            _ if self.is_upper_case() => 3 * slips >= self.text.len(),
            _ => slips > 0 || is_name && (self.text.len() <= 3 || size.columns() > 9),
        }
    }
}

/// Full-width characters become ordinary ones, and invisible ones go.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '×' => Some('x'),
        // What did not decode was most likely a letter, and must not leave "Game 2" as a move.
        char::REPLACEMENT_CHARACTER => Some('ə'),
        _ => Some(c),
    }
}

/// Each with where it begins.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split_inclusive(LINE_ENDS).scan(0, |at, line| {
        Some((std::mem::replace(at, *at + line.len()), line.trim_end_matches(LINE_ENDS)))
    })
}

pub fn split(line: &str) -> Vec<Word<'_>> {
    split_at(0, line)
}

/// Of a line that begins at `start`. Stops one word past [`MOST_WORDS`].
pub fn split_at(start: usize, line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    while !rest.is_empty() && words.len() <= MOST_WORDS {
        let end_of = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let (end, digits) = (end_of(char::is_alphanumeric), end_of(|c| c.is_ascii_digit()));
        // "1d" is a move's number and then the move.
        let end = if digits > 0 && end == digits + 1 { digits } else { end };
        let (text, after) = rest.split_at(date_or_time(rest).unwrap_or(end));
        let next = after.trim_start_matches(|c: char| !c.is_alphanumeric());
        words.push(Word {
            text,
            kind: kind_of(text),
            gap: if after == next && !after.is_empty() {
                "."
            } else {
                &after[..after.len() - next.len()]
            },
            at: start + line.len() - rest.len(),
            starts_line: words.is_empty(),
            ..Word::default()
        });
        rest = next;
    }
    words
}

/// The length of the 2026-12-25, 25/12/26 or 12:35 that `text` begins with.
fn date_or_time(text: &str) -> Option<usize> {
    let is_part = |c: char| c.is_ascii_digit() || "-/.:TZ".contains(c);
    let length = text.chars().take(32).take_while(|&c| is_part(c)).count();
    let stamp = text[..length].trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_year = |part: &str| part.parse().is_ok_and(|year: u16| (1970..2100).contains(&year));
    let is_stamp = match stamp.split(|c: char| !c.is_ascii_digit()).collect::<Vec<_>>()[..] {
        [hour, minute] | [hour, minute, _] if stamp.contains(':') => {
            (1..=2).contains(&hour.len()) && minute.len() == 2
        }
        [year, month, _, ..] if is_year(year) => month.len() <= 2,
        [day, month, year] => {
            day.len() <= 2 && (is_year(year) || month.len() == 2 && year.len() == 2 && year > "20")
        }
        _ => false,
    };
    is_stamp.then_some(stamp.len())
}

pub fn kind_of(text: &str) -> Kind {
    let bytes = text.as_bytes();
    let each_letter_has_a_row = || {
        let is_followed_by_digit = |at: usize| bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        (0..bytes.len()).all(|at| {
            bytes[at].is_ascii_digit()
                || bytes[at].is_ascii_alphabetic() && is_followed_by_digit(at)
        })
    };
    if bytes.iter().all(u8::is_ascii_digit) {
        Kind::Digits
    } else if bytes.iter().all(u8::is_ascii_alphabetic) {
        Kind::Letters
    } else if bytes[0].is_ascii_alphabetic() && each_letter_has_a_row() {
        Kind::Cells
    } else {
        Kind::Other
    }
}
