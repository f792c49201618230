//! What was made of a text.

use super::NotationError;
use super::boards::BoardReading;
use crate::rules::{Game, Move};

/// One way to read a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents<Item = Reading> {
    One(Box<Item>),
    Several(Vec<Row<Item>>),
}

/// One of several games, or what should have been one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<Item = Reading> {
    /// From 1.
    pub line: usize,
    pub game: Result<Item, NotationError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub game: Game,
    pub form: Form,
    pub notes: Vec<Note>,
    pub tags: Vec<Tag>,
    /// What stood before its moves on their line.
    pub(super) title: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// Moves that name their columns beyond doubt.
    Moves,
    NumberedColumns {
        from_zero: bool,
    },
    Board(BoardReading),
}

/// A comment, or with none the end of a variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// From the empty board.
    pub path: Vec<Move>,
    pub comment: String,
}

/// `[Event "Club night"]`, as chess players head a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: String,
    pub value: String,
}

impl Reading {
    pub(super) const fn bare(game: Game, form: Form) -> Self {
        Self { game, form, notes: Vec::new(), tags: Vec::new(), title: String::new() }
    }

    pub(super) const fn is_board(&self) -> bool {
        matches!(self.form, Form::Board(_))
    }
}

impl<Item> Contents<Item> {
    pub fn games(&self) -> impl Iterator<Item = &Item> {
        let one = if let Self::One(game) = self { Some(&**game) } else { None };
        one.into_iter().chain(self.rows().iter().flat_map(|row| &row.game))
    }

    /// Each with its line.
    pub fn bad_rows(&self) -> impl Iterator<Item = (usize, &NotationError)> {
        self.rows().iter().filter_map(|row| Some((row.line, row.game.as_ref().err()?)))
    }

    fn rows(&self) -> &[Row<Item>] {
        if let Self::Several(rows) = self { rows } else { &[] }
    }

    pub fn map<Other>(self, mut change: impl FnMut(Item) -> Other) -> Contents<Other> {
        match self {
            Self::One(game) => Contents::One(change(*game).into()),
            Self::Several(rows) => {
                let changed =
                    |Row { line, game }| Row { line, game: Result::map(game, &mut change) };
                Contents::Several(rows.into_iter().map(changed).collect())
            }
        }
    }
}
