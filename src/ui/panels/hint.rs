//! A hint, on the board and in words.

use crate::coach::Hint;
use crate::rules::Cell;
use crate::task::Task;
use crate::text::{self, Message, msg};
use crate::ui::board::Mark;

pub fn marks(hint: &Task<Hint>) -> Vec<(Cell, Mark)> {
    let Some(hint) = hint.answer() else { return Vec::new() };
    let involved = hint.marks.iter().filter(|&&cell| cell != hint.cell);
    involved.map(|&cell| (cell, Mark::Involved)).chain([(hint.cell, Mark::Hint)]).collect()
}

pub fn words(hint: &Task<Hint>) -> Option<Message> {
    hint.answer().map(text::advice).or_else(|| hint.is_working().then(|| msg!("looking-for-hint")))
}
