//! What was made of a text.

use super::boards::BoardReading;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub game: Game,
    pub form: Form,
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
