//! Cuts a line into words. Anything that is neither a letter nor a digit separates them.

use std::rc::Rc;

use crate::rules::{Column, Move, Player, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Digits,
    Letters,
    /// One or more cells, such as `d1` or `d1d2`.
    Cells,
    Other,
}

/// What a label says of the moves after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mover {
    Player(Player),
    Named(Rc<str>),
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub kind: Kind,
    /// The character straight after it.
    pub mark: Option<char>,
    pub starts_line: bool,
    /// A colon and a space follow it.
    pub ends_label: bool,
    /// Dots follow it, as the number in `1...d2`.
    pub trails_off: bool,
    pub owner: Option<Mover>,
    /// The sign of a pop stood before it.
    pub is_pop: bool,
    /// A swap or a draw stood after it.
    pub then: Option<Move>,
    /// It is part of a run of moves that had such signs inside.
    pub is_cut: bool,
}

impl Word {
    pub fn with_text(&self, text: &str) -> Self {
        Self { text: text.to_owned(), kind: kind_of(text), ..self.clone() }
    }

    pub fn is(&self, lower_case: &str) -> bool {
        self.text.eq_ignore_ascii_case(lower_case)
    }

    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok()
    }

    pub fn is_run_of_letters(&self) -> bool {
        self.kind == Kind::Letters && self.text.len() > 1
    }

    pub fn is_upper_case(&self) -> bool {
        !self.text.chars().any(char::is_lowercase)
    }

    /// "Dad" is a name, though D, A and D are columns.
    pub fn is_capitalised(&self) -> bool {
        self.is_run_of_letters()
            && !self.is_upper_case()
            && self.text.starts_with(char::is_uppercase)
    }

    pub fn letters_off_board(&self, size: Size) -> usize {
        let is_column = |letter| Column::from_letter(letter).is_some_and(|column| size.has(column));
        self.text.chars().filter(|&letter| letter.is_alphabetic() && !is_column(letter)).count()
    }

    /// Whether it can only be ordinary language.
    pub fn is_prose(&self, size: Size) -> bool {
        self.kind == Kind::Other || self.is_run_of_letters() && self.letters_off_board(size) > 0
    }
}

/// The most words in a line. The longest game, with every move numbered and labelled, has half of that.
pub const MOST_WORDS: usize = 10_000;

/// Full-width characters become ordinary ones, and invisible ones go.
pub fn plain(line: &str) -> String {
    let narrow = |c: char| match c {
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '×' => Some('x'),
        // What did not decode was most likely a letter, and must not leave "Game 2" as a move.
        char::REPLACEMENT_CHARACTER => Some('ə'),
        _ => Some(c),
    };
    line.trim().chars().filter_map(narrow).collect()
}

/// Stops one word past [`MOST_WORDS`].
pub fn split(line: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(char::is_alphanumeric).filter(|_| words.len() <= MOST_WORDS) {
        rest = &rest[start..];
        let mut end = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(end);
        // "1d" is a move's number and then the move.
        let is_numbered = digits > 0 && end == digits + 1;
        if is_numbered {
            end = digits;
        }
        let (text, after) = rest.split_at(end);
        let mark = if is_numbered { Some('.') } else { after.chars().next() };
        words.push(Word {
            text: text.to_owned(),
            kind: kind_of(text),
            mark,
            starts_line: words.is_empty(),
            ends_label: after.starts_with(": "),
            trails_off: after.starts_with("..")
                || after.starts_with(". ..")
                || after.starts_with('…'),
            owner: None,
            is_pop: false,
            then: None,
            is_cut: false,
        });
        rest = after;
    }
    words
}

fn kind_of(text: &str) -> Kind {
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
