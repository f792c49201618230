//! Boards with no moves. Each form is found by a file of its own, which gives a [`Sketch`]: rows of
//! symbols whose meaning is still open. `position` then works out what they mean.

mod array;
mod cells;
mod fen;
mod heading;
mod own;
mod picture;
mod position;
mod sketch;
mod symbols;
mod turn;

pub use position::{BoardReading, TurnClue};
pub use sketch::{Certainty, Sketch};
pub use symbols::Hue;

use crate::rules::Size;

/// Of the forms that are equally sure of a text, the first.
pub fn find(lines: &[&str], assumed: Size) -> Option<Sketch> {
    let forms = [own::find, fen::find, array::find, picture::find];
    let found = forms.into_iter().filter_map(|form| form(lines, assumed));
    found.min_by_key(|sketch| std::cmp::Reverse(sketch.certainty))
}
