//! What the reader is told beside the text.

use crate::rules::{Rules, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// For a text that does not show its own.
    pub rules: Rules,
    /// Whether numbered columns count from 0. `None` leaves that to the text.
    pub from_zero: Option<bool>,
    /// On a board whose discs do not say who moves: the other side than was assumed.
    pub other_side_moves: bool,
}

impl From<Size> for ReadOptions {
    fn from(size: Size) -> Self {
        Self { rules: size.into(), ..Self::default() }
    }
}
