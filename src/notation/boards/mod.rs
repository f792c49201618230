//! Boards with no moves. Each form is found by a file of its own, which gives a [`Sketch`]: rows of
//! symbols whose meaning is still open. `position` then works out what they mean.

mod array;
mod block;
mod cells;
mod fen;
mod frame;
mod grid;
mod heading;
mod position;
mod sketch;
mod symbols;
mod turn;

pub use position::{BoardReading, TurnClue};
pub use sketch::{Certainty, Sketch, have_like_discs};
pub use symbols::Hue;

use self::sketch::FoundSketch;
use crate::rules::Size;

/// Of the forms that are equally sure of a text, the first.
pub fn find(lines: &[&str], assumed: Size) -> FoundSketch {
    let forms: [fn(&[&str], Size) -> FoundSketch; 4] =
        [frame::find, fen::find, array::find, grid::find];
    let mut best: Option<Sketch> = None;
    for form in forms {
        match form(lines, assumed)? {
            Some(sketch) if sketch.certainty == Certainty::Sure => return Ok(Some(sketch)),
            Some(sketch) if best.as_ref().is_none_or(|it| it.certainty < sketch.certainty) => {
                best = Some(sketch)
            }
            _ => {}
        }
    }
    Ok(best)
}
