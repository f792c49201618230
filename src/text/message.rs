//! What is to be said, before it is put into any language.

use crate::profile::Numbering;
use crate::rules::{Cell, Column, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Made by [`msg!`], which is how the tests find every use.
    Fluent { id: &'static str, arguments: Vec<(&'static str, Argument)> },
    /// The same in every language: a player's own text, a rating, or what the system said.
    Verbatim(String),
    /// A name such as `D3`, which a text can set off and link to the board.
    Cell { cell: Cell, name: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(usize),
    Words(Message),
}

/// `msg!("id", name = value, other)` is that message of `assets/text` with those arguments.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::Fluent {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::text::Argument::from($crate::text::msg!(@value $name $($value)?)))),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

impl Message {
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::Verbatim(text.into())
    }

    pub fn cell(cell: Cell, size: Size, numbering: Numbering) -> Self {
        Self::Cell { cell, name: format!("{}{}", cell.column(), numbering.row(size, cell)) }
    }

    pub fn figure(number: usize) -> Self {
        msg!("figure", number)
    }

    pub(super) fn id(&self) -> Option<&'static str> {
        if let Self::Fluent { id, .. } = self { Some(id) } else { None }
    }

    /// One whole sentence after another.
    #[must_use]
    pub fn then(self, second: Self) -> Self {
        msg!("sentences", first = self, second)
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl<T: Into<Message>> From<T> for Argument {
    fn from(message: T) -> Self {
        Self::Words(message.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Argument {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Message::verbatim(text).into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Message::verbatim(text).into()
    }
}

impl From<Column> for Argument {
    fn from(column: Column) -> Self {
        column.to_string().into()
    }
}
