//! Telling the store what has changed in a game.

use fastrand::Rng;

use super::{Counting, GameId, GameResult, MatchLength, Record};

/// A game as it is now, beside what this window took to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub before: Option<Record>,
    pub after: Record,
    pub counts: Vec<Count>,
}

/// An ending for the statistics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    First(GameResult),
    /// The game was counted, taken back, and has ended again.
    Again(GameResult),
}

impl Revision {
    /// A change to a game that is not being played.
    pub fn between(before: Option<Record>, after: Record) -> Self {
        Self { before, after, counts: Vec::new() }
    }
}

/// Notices every change by comparing, so that no event can forget to save.
pub struct Saving {
    stored: Option<Record>,
    counts: Vec<Count>,
    rng: Rng,
}

impl Saving {
    pub fn new(record: &Record, is_stored: bool, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Self { stored: is_stored.then(|| record.clone()), counts: Vec::new(), rng }
    }

    /// Follows the end of the game.
    pub fn count(&mut self, record: &mut Record) {
        let count = match record.counting {
            Counting::Never => return,
            Counting::WhenOver => Count::First,
            Counting::Done => Count::Again,
        };
        self.counts.extend(record.result().map(count));
        record.counting = Counting::Done;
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

    /// Follows the store's moving of the game to another id, which is no change to save.
    pub fn follow_move(&mut self, record: &mut Record, id: &GameId) {
        self.stored.iter_mut().chain([record]).for_each(|record| record.id = id.clone());
    }

    /// What has changed since the last call. A game is not worth a file before its first move.
    pub fn revision(&mut self, record: &Record) -> Option<Revision> {
        let is_blank = self.stored.is_none() && record.is_blank();
        if self.counts.is_empty() && (is_blank || self.stored.as_ref() == Some(record)) {
            return None;
        }
        Some(Revision {
            before: self.stored.replace(record.clone()),
            after: record.clone(),
            counts: std::mem::take(&mut self.counts),
        })
    }
}
