//! Games as text: written for copying, and read as people really write them.
//!
//! A text may hold a picture of a board, which `boards` finds, a list of moves, which `moves`
//! finds, or both. Each form that either knows is one small function, tried in turn.

mod boards;
mod dressing;
mod error;
mod facts;
mod moves;
mod options;
mod read;
mod reading;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use boards::{BoardReading, Hue, TurnClue};
pub use error::{BoardFault, MoveFault, NotationError};
pub use moves::read_word;
pub use options::ReadOptions;
pub use read::read;
pub use reading::{Form, Reading};
pub use write::{
    emoji_board, letters, moves_text, shared_board_text, spell, text_board, variant_text,
};
