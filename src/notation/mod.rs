//! Games as text: written for copying, and read as people really write them.
//!
//! A reading accounts for everything that could be a move or a cell, or it fails. `read` returns each
//! that holds: the text as a `single` game, from its `boards` or its `moves`; as `several`; or as a `table`.

mod boards;
mod error;
mod facts;
mod moves;
mod options;
mod read;
mod reading;
mod result;
mod several;
mod single;
mod table;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use boards::{BoardReading, Hue, TurnClue};
pub use error::{BoardFault, MoveFault, NotationError};
pub use moves::read_word;
pub use options::ReadOptions;
pub use read::read;
pub use reading::{Contents, Form, Note, Reading, Row, Tag};
pub use several::MOST_GAMES;
pub use single::LONGEST_GAME;
pub use write::{
    emoji_board, escaped, letters, moves_text, paragraph, shared_board_text, spell, text_board,
    variant_text,
};
