//! What a text that was pasted or opened reads as.

use std::path::PathBuf;

use crate::notation::NotationError;
use crate::store::{Damage, FileError, Imported};
use crate::task::Task;

/// What the player may set against the reader's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub from_zero: Option<bool>,
    pub swaps_colours: bool,
    pub other_side_moves: bool,
}

#[derive(Default)]
pub struct Preview {
    pub text: String,
    pub switches: Switches,
    /// That of the text before, until `reading` has answered, so that nothing flickers.
    pub read: Option<Result<Imported, FileError>>,
    pub(super) reading: Task<Result<Imported, FileError>>,
    /// It was to be opened, as a study or not, before it was read.
    pub(super) opens_as_study: Option<bool>,
    pub(super) file: Task<(PathBuf, Result<String, FileError>)>,
}

impl Preview {
    /// Whether it was refused, and might be read if its columns were counted otherwise.
    pub fn may_count_from_zero(&self) -> bool {
        let Some(Err(FileError::Damaged(Damage::Notation(error)))) = &self.read else {
            return false;
        };
        *error == NotationError::CountsFromZero || self.switches.from_zero.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.reading.is_working() || self.file.is_working()
    }

    /// A game must not turn up after the player has gone on to something else.
    pub(super) fn cancel_opening(&mut self) {
        (self.file, self.opens_as_study) = (Task::default(), None);
    }
}
