//! Results that are in their games but not in the log, after a kill or a full disk.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use chrono::{DateTime, Utc};

use super::folder::{Folder, StoredFile};
use super::format;
use super::problem::FileError;
use crate::profile::Statistics;
use crate::session::{Counting, GameId, GameResult, Record};

/// What the log lacked at the launch.
#[derive(Debug, Default)]
pub struct Repair {
    /// In the order in which their games began.
    missing: Vec<GameResult>,
    /// Games whose results were reset before the log kept a list of those.
    forgotten: Vec<GameId>,
}

/// Found by whichever thread needs it first. The writer asks before its first write.
#[derive(Clone, Default)]
pub struct LaunchRepair(Arc<OnceLock<Arc<Repair>>>);

impl LaunchRepair {
    pub fn of(&self, folder: &Folder) -> Arc<Repair> {
        Arc::clone(self.0.get_or_init(|| Repair::find(folder).into()))
    }
}

impl Repair {
    /// It reads only the games that the log does not know.
    fn find(folder: &Folder) -> Self {
        let log = match folder.peek(&StoredFile::Statistics) {
            Err(FileError::System(error)) if error.is_absence() => Ok(Statistics::default()),
            text => text.and_then(|text| parse_statistics(folder, &text)),
        };
        let (is_whole, log) = match log {
            Ok(log) => (true, log),
            // It is about to be set aside, and the games are all that is left of it.
            Err(FileError::Damaged(_)) => (false, Statistics::default()),
            Err(_) => return Self::default(),
        };
        let known: HashSet<_> =
            log.results.iter().map(|it| &it.game).chain(&log.forgotten).collect();
        let unknown = folder.game_ids().into_iter().filter(|id| !known.contains(id));
        let mut games: Vec<_> = unknown.filter_map(|id| stored_game(folder, &id)).collect();
        games.retain(|record| matches!(record.counting, Counting::Done(_)));
        games.sort_by_key(|record| record.started);
        // A game without its first ending is from a release that reset the log and left no trace.
        let since = LazyCell::new(|| after_the_last_reset(&log, folder).filter(|_| is_whole));
        let (forgotten, missing): (Vec<_>, Vec<_>) = games
            .into_iter()
            .partition(|it| it.counting == Counting::Done(None) && Some(it.started) < *since);
        Self {
            missing: missing.iter().filter_map(Record::counted_result).collect(),
            forgotten: forgotten.into_iter().map(|record| record.id).collect(),
        }
    }

    pub fn is_needed(&self) -> bool {
        !self.missing.is_empty() || !self.forgotten.is_empty()
    }

    /// Doing it again changes nothing.
    pub fn apply_to(&self, log: &mut Statistics) {
        log.forgotten.extend(self.forgotten.iter().cloned());
        let started = |result: &GameResult| result.circumstances.map(|it| it.started);
        for result in &self.missing {
            if !log.knows(&result.game) {
                let before = log.results.iter().rposition(|it| started(it) <= started(result));
                log.results.insert(before.map_or(0, |index| index + 1), result.clone());
            }
        }
    }
}

/// A time by which the last reset was over: when the log or any game in it was last written. When
/// those games began says nothing, since one may have been continued after a reset.
fn after_the_last_reset(log: &Statistics, folder: &Folder) -> Option<DateTime<Utc>> {
    let games = log.results.iter().map(|result| StoredFile::Game(result.game.clone()));
    let written = games.chain([StoredFile::Statistics]).filter_map(|file| folder.modified(&file));
    written.min().map(DateTime::from)
}

fn stored_game(folder: &Folder, id: &GameId) -> Option<Record> {
    format::parse_game(&folder.peek(&StoredFile::Game(id.clone())).ok()?, id).ok()
}

pub fn parse_statistics(folder: &Folder, text: &str) -> Result<Statistics, FileError> {
    format::parse_statistics(text, |id| stored_game(folder, id))
}
