//! Telling the store what has changed in a game.

use fastrand::Rng;

use super::{Counting, GameId, GameResult, Record};

/// A game as it is now, beside what this window took to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub before: Option<Record>,
    pub after: Record,
    /// Where the game goes on if another window has taken it elsewhere.
    pub spare_id: GameId,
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
    pub fn between(before: Option<Record>, after: Record, rng: &mut Rng) -> Self {
        Self { spare_id: GameId::draw(after.started, rng), before, after, counts: Vec::new() }
    }
}

/// Notices every change by comparing, so that no event can forget to save.
pub struct Saving {
    stored: Option<Record>,
    spare_id: GameId,
    counts: Vec<Count>,
    rng: Rng,
}

impl Saving {
    pub fn new(record: &Record, is_stored: bool, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let spare_id = GameId::draw(record.started, &mut rng);
        Self { stored: is_stored.then(|| record.clone()), spare_id, counts: Vec::new(), rng }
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

    /// A copy that is a game of its own, outside the statistics.
    pub fn copy_of(&mut self, record: &Record) -> Record {
        let id = GameId::draw(record.started, &mut self.rng);
        Record { id, counting: Counting::Never, ..record.clone() }
    }

    /// Leaves what is stored as it is, and goes on with a copy.
    pub fn go_on_with_copy(&mut self, record: &mut Record) {
        *record = self.copy_of(record);
        *self = Self::new(record, false, self.rng.u64(..));
    }

    /// Follows the store, if it has moved this game to its spare id.
    pub fn follow_move(&mut self, record: &mut Record, id: &GameId) {
        if *id == self.spare_id {
            record.id = id.clone();
            *self = Self::new(record, true, self.rng.u64(..));
        }
    }

    /// What has changed since the last call. A game is not worth a file before its first move.
    pub fn revision(&mut self, record: &Record) -> Option<Revision> {
        let is_blank = self.stored.is_none() && record.game.history().is_empty();
        if self.counts.is_empty() && (is_blank || self.stored.as_ref() == Some(record)) {
            return None;
        }
        Some(Revision {
            before: self.stored.replace(record.clone()),
            after: record.clone(),
            spare_id: self.spare_id.clone(),
            counts: std::mem::take(&mut self.counts),
        })
    }
}
