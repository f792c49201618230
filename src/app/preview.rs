//! What a text that was pasted or opened reads as.

use std::path::PathBuf;

use crate::notation::{Contents, NotationError};
use crate::rules::Player;
use crate::store::{Damage, FileError, Imported, Readings};
use crate::task::Task;

/// What the player may set against the reader's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub from_zero: Option<bool>,
    pub swaps_colours: bool,
    pub other_side_moves: bool,
}

/// What the player says of the games, which takes no second reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// Which of several readings is meant.
    pub reading: Option<usize>,
    /// The side that the learner played.
    pub side: Option<Player>,
    /// As it is typed.
    pub opponent: String,
}

#[derive(Default)]
pub struct Preview {
    pub text: String,
    pub switches: Switches,
    pub answers: Answers,
    /// That of the text before, until `reading` has answered, so that nothing flickers.
    pub read: Option<Result<Readings, FileError>>,
    pub(super) reading: Task<Result<Readings, FileError>>,
    /// It was to be opened, as a study or not, before it was read.
    pub(super) opens_as_study: Option<bool>,
    pub(super) file: Task<(PathBuf, Result<String, FileError>)>,
}

impl Preview {
    /// The only reading, or the one that was chosen.
    pub fn contents(&self) -> Option<&Contents<Imported>> {
        match &self.read.as_ref()?.as_ref().ok()?[..] {
            [only] => Some(only),
            several => several.get(self.answers.reading?),
        }
    }

    /// Nobody has played the moves that were worked out from a board.
    pub fn can_be_owned(&self) -> bool {
        self.contents().is_some_and(|it| it.games().any(|it| it.record.game.has_played_moves()))
    }

    pub(super) fn own_side(&self) -> Option<Player> {
        self.answers.side.filter(|_| self.can_be_owned())
    }

    /// Then it counts as it comes in.
    pub fn is_own_and_over(&self) -> bool {
        self.own_side().is_some()
            && self.contents().is_some_and(|it| it.games().all(|it| it.record.is_finished()))
    }

    /// Whether it was refused, and might be read if its columns were counted otherwise.
    pub fn may_count_from_zero(&self) -> bool {
        let Some(Err(FileError::Damaged(Damage::Notation(error)))) = &self.read else {
            return false;
        };
        *error == NotationError::CountsFromZero || self.switches.from_zero.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_working() || self.file.is_working()
    }

    /// A game must not turn up after the player has gone on to something else.
    pub(super) fn cancel_opening(&mut self) {
        (self.file, self.opens_as_study) = (Task::default(), None);
    }
}
