//! What this window knows of the stored files, kept in step with the store.

use std::sync::Arc;

use crate::engine::Budget;
use crate::profile::{Progress, ProgressChange, Setting, Settings};
use crate::session::{GameId, Record, Revision};
use crate::store::{Reader, Store};
use crate::task::{Task, Wake};

pub struct Library {
    store: Store,
    wake: Wake,
    settings: Settings,
    progress: Progress,
    /// With what other windows have added.
    fresh_progress: Task<Option<Progress>>,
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
            fresh_progress: Task::default(),
            latest: reader.latest_game(),
            wake: Arc::clone(wake),
            store,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn latest(&self) -> Option<&Record> {
        self.latest.as_ref()
    }

    /// Reads on another thread.
    pub fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Reader, &Budget) -> T + Send + 'static,
    ) -> Task<T> {
        let reader = self.store.reader();
        Task::start(&self.wake, move |budget| Some(read(&reader, budget)))
    }

    pub fn change_setting(&mut self, setting: Setting) {
        setting.clone().apply_to(&mut self.settings);
        self.store.change_setting(setting, &self.settings);
    }

    pub fn change_progress(&mut self, change: ProgressChange) {
        // What is being read would lack this.
        self.fresh_progress = Task::default();
        self.progress.apply(&change);
        self.store.change_progress(change);
    }

    pub fn refresh_progress(&mut self) {
        self.fresh_progress = self.read(|reader, _| reader.progress());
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
        let is_taken = self.is_latest(&record.id) || !record.is_finished();
        if is_taken {
            self.latest = Some(record.clone()).filter(|record| !record.game.history().is_empty());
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
        self.fresh_progress.poll();
        if let Some(progress) = self.fresh_progress.take_answer().flatten() {
            self.progress = progress;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.fresh_progress.is_working()
    }

    fn is_latest(&self, id: &GameId) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.id == *id)
    }
}
