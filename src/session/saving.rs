//! Noticing what has changed in a game.

use fastrand::Rng;

use super::{Counting, GameId, MatchLength, Record};

/// Notices every change by comparing, so that no event can forget to save.
pub struct Saving {
    stored: Option<Record>,
    rng: Rng,
}

impl Saving {
    pub fn new(record: &Record, is_stored: bool, seed: u64) -> Self {
        Self { stored: is_stored.then(|| record.clone()), rng: Rng::with_seed(seed) }
    }

    /// A copy that is a game of its own, outside the statistics and any match.
    pub fn copy_of(&mut self, record: &Record) -> Record {
        let id = GameId::draw(record.started, &mut self.rng);
        Record {
            id,
            counting: Counting::Never,
            match_length: MatchLength::SingleGame,
            ..record.clone()
        }
    }

    /// Leaves what is stored as it is, and goes on with a copy.
    pub fn go_on_with_copy(&mut self, record: &mut Record) {
        *record = self.copy_of(record);
        self.stored = None;
    }

    /// The record, if it has changed since the last call. A blank one is not worth a file.
    pub fn changed(&mut self, record: &Record) -> Option<Record> {
        let is_stored = self.stored.as_ref().map_or(record.is_blank(), |stored| stored == record);
        (!is_stored).then(|| self.stored.insert(record.clone()).clone())
    }
}
