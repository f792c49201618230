//! The list of saved games, and what can be done to them there.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::library::Library;
use super::{App, GamesFilter, Screen};
use crate::profile::{Language, People};
use crate::session::{Amendment, GameId, Name, Record};
use crate::task::Task;
use crate::text::msg;

/// These are shown while the rest are read.
const FIRST_PAGE: usize = 40;

#[derive(Default)]
pub struct GamesList {
    reading: Task<Vec<Record>>,
    /// Newest first.
    games: Vec<Record>,
    filter: GamesFilter,
    /// Of the names and dates that are searched.
    language: Language,
    /// The places of those that pass the filter.
    shown: Vec<usize>,
    /// Always among those shown.
    selected: BTreeSet<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selecting {
    Toggle(GameId),
    All,
    None,
}

impl GamesList {
    pub(super) fn read(library: &Library, language: Language) -> Self {
        let reading = library.read_in_parts(|reader, budget, report| {
            report(reader.newest_games(FIRST_PAGE, budget));
            reader.games(budget)
        });
        Self { reading, language, ..Self::default() }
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

    pub(super) fn tick(&mut self, people: &People) {
        self.reading.poll();
        if let Some(games) = self.reading.take_answer() {
            self.games = games;
            self.refilter(people);
        }
    }

    /// Takes in a change that `library` has already.
    pub(super) fn update(&mut self, record: &Record, library: &Library) {
        if let Some(listed) = self.games.iter_mut().find(|listed| listed.id == record.id) {
            listed.clone_from(record);
        } else if record.study.is_some() {
            self.games.insert(0, record.clone());
        } else {
            return;
        }
        self.follow_change(library);
    }

    fn follow_change(&mut self, library: &Library) {
        // What is being read would lack the change.
        if self.is_reading() {
            self.reading = library.read(|reader, budget| reader.games(budget));
        }
        self.refilter(library.people());
    }

    fn refilter(&mut self, people: &People) {
        self.shown = self.filter.select(&self.games, people, self.language);
        let kept = self.shown().map(|record| &record.id).filter(|id| self.selected.contains(id));
        self.selected = kept.cloned().collect();
    }
}

impl App {
    pub(super) fn reopen(&mut self, id: &GameId) {
        match self.listed(id).cloned() {
            Some(record) if record.study.is_some() => self.study_stored(record),
            Some(record) => self.resume(record),
            None => {}
        }
    }

    pub(super) fn review_listed(&mut self, id: &GameId) {
        if let Some(record) = self.listed(id).cloned() {
            self.review(&record);
        }
    }

    pub(super) fn rename(&mut self, id: &GameId, title: &str) {
        match (Name::new(title), self.listed(id).cloned()) {
            (Ok(title), Some(record)) => {
                self.amend(&record, Amendment::Title(title));
                self.feedback.tell(msg!("renamed"));
            }
            (Ok(_), None) => {}
            (Err(cause), _) => self.feedback.refuse(msg!("rename-refused", cause)),
        }
    }

    pub(super) fn filter_games(&mut self, filter: GamesFilter) {
        if let Screen::Games(list) = self.screens.top_mut() {
            list.filter = filter;
            list.refilter(self.library.people());
        }
    }

    pub(super) fn select_games(&mut self, selecting: Selecting) {
        let Screen::Games(list) = self.screens.top_mut() else { return };
        match selecting {
            Selecting::Toggle(id) if list.selected.contains(&id) => _ = list.selected.remove(&id),
            Selecting::Toggle(id) => _ = list.selected.insert(id),
            Selecting::All => list.selected = list.shown().map(|it| it.id.clone()).collect(),
            Selecting::None => list.selected.clear(),
        }
    }

    pub(super) fn delete(&mut self, ids: Vec<GameId>) {
        let ids = Arc::new(BTreeSet::from_iter(ids));
        self.game.take_if(|game| ids.contains(&game.record().id));
        ids.iter().for_each(|id| self.library.delete_game(id.clone()));
        let remotes = ids.iter().filter_map(|id| self.listed(id)?.remote.as_ref());
        remotes.for_each(|it| self.store().release_pairing(it.pairing, Arc::clone(&ids)));
        if let Screen::Games(list) = self.screens.top_mut() {
            list.games.retain(|record| !ids.contains(&record.id));
            list.follow_change(&self.library);
        }
        self.feedback.tell(msg!("deleted", count = ids.len()));
    }
}
