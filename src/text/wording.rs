//! A message after it is put into a language.

use std::ops::Range;

use crate::rules::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub text: String,
    /// The bytes of `text` that name each cell, in order.
    pub cells: Vec<(Range<usize>, Cell)>,
}

impl Wording {
    pub(super) fn append(&mut self, more: &Self) {
        let start = self.text.len();
        let moved =
            |(name, cell): &(Range<usize>, Cell)| (start + name.start..start + name.end, *cell);
        self.cells.extend(more.cells.iter().map(moved));
        self.text.push_str(&more.text);
    }

    /// Replaces bytes that are no part of a cell's name.
    pub fn replace(&mut self, old: Range<usize>, new: &str) {
        let moved = |at: usize| at - old.len() + new.len();
        for (name, _) in self.cells.iter_mut().filter(|(name, _)| name.start >= old.end) {
            *name = moved(name.start)..moved(name.end);
        }
        self.text.replace_range(old, new);
    }
}

impl From<String> for Wording {
    fn from(text: String) -> Self {
        Self { text, cells: Vec::new() }
    }
}
