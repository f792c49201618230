//! What the app knows of the stored files, kept in step with the store.

use std::sync::{Arc, LazyLock};

use crate::engine::Budget;
use crate::net::Reach;
use crate::profile::{
    AllProgress, Career, People, Person, Progress, ProgressChange, Setting, Settings,
};
use crate::session::{GameId, GameResult, Name, Record};
use crate::store::{Reader, Store};
use crate::task::{Task, Wake};

pub struct Library {
    store: Store,
    wake: Wake,
    settings: Settings,
    people: People,
    progress: AllProgress,
    /// Made to the settings as they were read, and stored with their next change.
    corrections: Vec<Setting>,
    /// The game that was played last.
    latest: Option<Record>,
    /// Those that the screens have yet to hear of.
    saved: Vec<Record>,
    /// How often the log of results has changed.
    log_changes: usize,
}

impl Library {
    /// Reads what the first screen needs, and so waits for the disk.
    pub fn open(store: Store, wake: &Wake) -> Self {
        let reader = store.reader();
        Self {
            settings: reader.settings(),
            progress: reader.progress().unwrap_or_default(),
            people: reader.people().unwrap_or_default(),
            corrections: Vec::new(),
            latest: reader.latest_game(),
            saved: Vec::new(),
            log_changes: 0,
            wake: Arc::clone(wake),
            store,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn wake(&self) -> &Wake {
        &self.wake
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn progress(&self, name: &Name) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.progress.get(&self.people.owner(name)).unwrap_or(&NONE)
    }

    pub fn latest(&self) -> Option<&Record> {
        self.latest.as_ref()
    }

    /// Reads on another thread.
    pub fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Reader, &Budget) -> T + Send + 'static,
    ) -> Task<T> {
        self.read_in_parts(|reader, budget, _| read(reader, budget))
    }

    /// `read` also gets a function that takes what it has so far.
    pub fn read_in_parts<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Reader, &Budget, &mut dyn FnMut(T)) -> T + Send + 'static,
    ) -> Task<T> {
        let reader = self.store.reader();
        Task::start_reporting(&self.wake, move |budget, report| Some(read(&reader, budget, report)))
    }

    pub fn read_career(&self, name: Name) -> Task<Career> {
        let people = self.people.clone();
        self.read(move |reader, _| Career::of(&name, &people, &reader.statistics()))
    }

    /// Takes what [`Reader::reach`] has found before a connection is made.
    pub fn adopt_reach(&mut self, stored: Option<Reach>) {
        stored.into_iter().for_each(|reach| self.settings.reach = reach);
    }

    pub fn change_setting(&mut self, setting: Setting) {
        setting.clone().apply_to(&mut self.settings);
        for change in self.corrections.drain(..).chain([setting]) {
            self.store.change_setting(change, &self.settings);
        }
    }

    /// Leaves the file as its owner has typed it.
    pub fn correct_setting(&mut self, setting: Setting) {
        setting.clone().apply_to(&mut self.settings);
        self.corrections.push(setting);
    }

    pub fn change_progress(&mut self, name: &Name, change: ProgressChange) {
        let owner = self.people.owner(name);
        self.progress.entry(owner.clone()).or_default().apply(&change);
        self.store.change_progress(owner, change);
    }

    pub fn save_person(&mut self, person: Person) {
        self.people.put(person.clone());
        self.store.save_person(person);
    }

    /// Saves a game that is on the board.
    pub fn save_played(&mut self, record: &Record) {
        self.save(record.clone());
        // Given up before its first move, it was never saved unfinished.
        if record.game.history().is_empty() && record.is_in_open_match() {
            self.make_latest(record);
        } else {
            self.offer_as_latest(record);
        }
    }

    /// Looking at an old game must not take "Continue" away from an unfinished one.
    pub fn offer_as_latest(&mut self, record: &Record) {
        if self.is_latest(&record.id) || !record.is_finished() || record.needs_its_friend() {
            self.make_latest(record);
        }
    }

    fn make_latest(&mut self, record: &Record) {
        self.latest = Some(record.clone()).filter(|record| !record.is_blank());
        self.store.set_latest(record.id.clone());
    }

    /// Saves a game without making it the one to continue.
    pub fn save_aside(&mut self, record: Record) {
        if self.is_latest(&record.id) {
            self.latest = Some(record.clone());
        }
        self.save(record);
    }

    fn save(&mut self, record: Record) {
        self.saved.push(record.clone());
        self.store.save_game(record);
    }

    pub(in crate::app) fn take_saved(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.saved)
    }

    pub(in crate::app) fn count(&mut self, results: Vec<GameResult>) {
        self.store.count(results);
        self.log_changes += 1;
    }

    pub fn reset_results(&mut self) {
        self.store.reset_statistics();
        self.log_changes += 1;
    }

    /// What was read from the log is out of date once this differs.
    pub const fn log_changes(&self) -> usize {
        self.log_changes
    }

    pub fn delete_game(&mut self, id: GameId) {
        self.latest.take_if(|latest| latest.id == id);
        self.store.delete_game(id);
    }

    fn is_latest(&self, id: &GameId) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.id == *id)
    }
}
