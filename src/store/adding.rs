//! Many new games at once. They bypass the writer, whose queue is made for a few.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::folder::StoredFile;
use super::{Imported, Reader, SystemError, format, moves_with_comments};
use crate::engine::Budget;
use crate::rules::{Player, Rules};
use crate::session::{Counting, GameId, GameResult, Record};

#[derive(Default)]
pub struct Added {
    pub games: usize,
    /// These were stored already, or came twice.
    pub doubles: usize,
    /// Of those that count. The log does not have them yet.
    pub results: Vec<GameResult>,
    /// The last one, or the game that it is a double of.
    pub last: Option<Record>,
    /// Why the rest were not added.
    pub error: Option<SystemError>,
}

fn content(record: &Record) -> (Rules, Player, String) {
    (record.game.rules(), record.game.first(), moves_with_comments(record))
}

/// The same moves are another game if they were played at another time, or by other people.
fn is_double(new: &Imported, known: &Record) -> bool {
    (!new.is_dated || new.record.started == known.started)
        && (new.record.counting == Counting::Never || new.record.seats == known.seats)
}

impl Reader {
    /// Stops early if `budget` is cancelled. `progress` gets how many are done.
    pub fn add_games(
        &self,
        games: Vec<Imported>,
        budget: &Budget,
        progress: &mut dyn FnMut(usize),
    ) -> Added {
        let (mut known, mut added) = (HashMap::<_, Vec<Record>>::new(), Added::default());
        self.games(budget)
            .into_iter()
            .for_each(|it| known.entry(content(&it)).or_default().push(it));
        let mut ids: HashSet<_> = self.folder.game_ids().into_iter().collect();
        for mut new in games.into_iter().take_while(|_| !budget.is_cancelled()) {
            progress(added.games + added.doubles);
            let alike = known.entry(content(&new.record)).or_default();
            if let Some(double) = alike.iter().find(|it| is_double(&new, it)) {
                (added.doubles, added.last) = (added.doubles + 1, Some(double.clone()));
            } else if !new.record.is_blank() {
                // Among thousands of games of one second, two random numbers may be the same.
                while !ids.insert(new.record.id.clone()) {
                    new.record.id = GameId::draw(new.record.started, &mut Rng::new());
                }
                let file = StoredFile::Game(new.record.id.clone());
                if let Err(error) = self.folder.create(&file, &format::game_text(&new.record)) {
                    return Added { error: Some(error), ..added };
                }
                added.results.extend(new.record.counted_result());
                (added.games, added.last) = (added.games + 1, Some(new.record.clone()));
                alike.push(new.record);
            }
        }
        added
    }
}
