//! The games that are listed, and those of them that are ticked.

use std::collections::BTreeSet;
use std::time::Duration;

use super::filter::GamesFilter;
use crate::app::{Action, Screen, Shared};
use crate::session::{GameId, Record};
use crate::task::Task;

/// These are shown while the rest are read.
const FIRST_PAGE: usize = 40;

#[derive(Default)]
pub struct GamesScreen {
    reading: Task<Vec<Record>>,
    /// Newest first.
    games: Vec<Record>,
    filter: GamesFilter,
    /// The places of those that pass the filter.
    shown: Vec<usize>,
    /// Always among those shown.
    selected: BTreeSet<GameId>,
    /// The game that the form is for.
    pub(super) renaming: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selecting {
    Toggle(GameId),
    All,
    None,
}

impl GamesScreen {
    pub fn new(shared: &Shared) -> Self {
        let reading = shared.library.read_in_parts(|reader, budget, report| {
            report(reader.newest_games(FIRST_PAGE, budget));
            reader.games(budget)
        });
        Self { reading, ..Self::default() }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_working()
    }

    pub fn has_failed(&self) -> bool {
        self.reading.has_failed()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn filter(&self) -> &GamesFilter {
        &self.filter
    }

    pub fn shown(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.shown.iter().map(|&index| &self.games[index])
    }

    pub fn selected(&self) -> &BTreeSet<GameId> {
        &self.selected
    }

    pub(super) fn get(&self, id: &GameId) -> Option<&Record> {
        self.games.iter().find(|record| record.id == *id)
    }

    pub(super) fn set_filter(&mut self, filter: GamesFilter, shared: &Shared) {
        self.filter = filter;
        self.refilter(shared);
    }

    pub(super) fn select(&mut self, selecting: Selecting) {
        match selecting {
            Selecting::Toggle(id) if self.selected.contains(&id) => _ = self.selected.remove(&id),
            Selecting::Toggle(id) => _ = self.selected.insert(id),
            Selecting::All => self.selected = self.shown().map(|it| it.id.clone()).collect(),
            Selecting::None => self.selected.clear(),
        }
    }

    pub(super) fn remove(&mut self, ids: &BTreeSet<GameId>, shared: &Shared) {
        self.games.retain(|record| !ids.contains(&record.id));
        self.follow_change(shared);
    }

    fn follow_change(&mut self, shared: &Shared) {
        // What is being read would lack the change.
        if self.is_reading() {
            self.reading = shared.library.read(|reader, budget| reader.games(budget));
        }
        self.refilter(shared);
    }

    fn refilter(&mut self, shared: &Shared) {
        self.shown = self.filter.select(&self.games, shared.people(), shared.language());
        let kept = self.shown().map(|record| &record.id).filter(|id| self.selected.contains(id));
        self.selected = kept.cloned().collect();
    }
}

impl Screen for GamesScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        self.reading.poll();
        if let Some(games) = self.reading.take_answer() {
            self.games = games;
            self.refilter(shared);
        }
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn is_busy(&self) -> bool {
        self.is_reading()
    }

    fn follow_saved(&mut self, record: &Record, shared: &Shared) {
        if let Some(listed) = self.games.iter_mut().find(|listed| listed.id == record.id) {
            listed.clone_from(record);
        } else if record.study.is_some() {
            self.games.insert(0, record.clone());
        } else {
            return;
        }
        self.follow_change(shared);
    }
}
