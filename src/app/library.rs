//! What this window knows of the stored files, kept in step with the store.

use std::sync::{Arc, LazyLock};

use crate::engine::Budget;
use crate::profile::{AllProgress, People, Person, Progress, ProgressChange, Setting, Settings};
use crate::session::{GameId, Name, Record, Revision};
use crate::store::{Reader, Store};
use crate::task::{Task, Wake};

pub struct Library {
    store: Store,
    wake: Wake,
    settings: Settings,
    people: People,
    progress: AllProgress,
    /// With what other windows have added.
    refreshed: Task<(Option<People>, Option<AllProgress>)>,
    /// The game that was played last.
    latest: Option<Record>,
}

impl Library {
    /// Reads what the first screen needs, and so waits for the disk.
    pub fn open(store: Store, wake: &Wake) -> Self {
        let reader = store.reader();
        Self {
            settings: reader.settings(),
            progress: reader.progress().unwrap_or_default(),
            people: reader.people().unwrap_or_default(),
            refreshed: Task::default(),
            latest: reader.latest_game(),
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

    pub fn change_setting(&mut self, setting: Setting) {
        setting.clone().apply_to(&mut self.settings);
        self.store.change_setting(setting, &self.settings);
    }

    pub fn change_progress(&mut self, name: &Name, change: ProgressChange) {
        // What is being read would lack this.
        self.refreshed = Task::default();
        let owner = self.people.owner(name);
        self.progress.entry(owner.clone()).or_default().apply(&change);
        self.store.change_progress(owner, change);
    }

    pub fn save_person(&mut self, person: Person) {
        self.refreshed = Task::default();
        self.people.put(person.clone());
        self.store.save_person(person);
    }

    pub fn refresh(&mut self) {
        self.refreshed = self.read(|reader, _| (reader.people(), reader.progress()));
    }

    /// Saves a game that is on the board.
    pub fn save_played(&mut self, revision: Revision) {
        let is_latest = self.offer_as_latest(&revision.after);
        self.store.save_game(revision, is_latest);
    }

    /// Notes that a stored game is on the board again.
    pub fn resume(&mut self, record: &Record) {
        if self.offer_as_latest(record) {
            self.store.set_latest(record.id.clone());
        }
    }

    /// Looking at an old game must not take "Continue" away from an unfinished one.
    fn offer_as_latest(&mut self, record: &Record) -> bool {
        let is_taken =
            self.is_latest(&record.id) || !record.is_finished() || record.needs_its_friend();
        if is_taken {
            self.latest = Some(record.clone()).filter(|record| !record.is_blank());
        }
        is_taken
    }

    /// Saves a game without making it the one to continue.
    pub fn save_aside(&mut self, revision: Revision) {
        if self.is_latest(&revision.after.id) {
            self.latest = Some(revision.after.clone());
        }
        self.store.save_game(revision, false);
    }

    pub fn delete_game(&mut self, id: GameId) {
        self.latest.take_if(|latest| latest.id == id);
        self.store.delete_game(id);
    }

    /// Follows the store's moving of this window's version of a game.
    pub fn follow_move(&mut self, from: &GameId, to: &GameId) {
        if let Some(latest) = self.latest.as_mut().filter(|latest| latest.id == *from) {
            latest.id = to.clone();
        }
    }

    pub fn tick(&mut self) {
        self.refreshed.poll();
        let (people, progress) = self.refreshed.take_answer().unwrap_or_default();
        people.into_iter().for_each(|people| self.people = people);
        progress.into_iter().for_each(|progress| self.progress = progress);
    }

    pub fn is_busy(&self) -> bool {
        self.refreshed.is_working()
    }

    fn is_latest(&self, id: &GameId) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.id == *id)
    }
}
