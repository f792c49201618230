//! The store as the app sees it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::disk::{Disk, RealDisk};
use super::folder::Folder;
use super::format::WindowSize;
use super::problem::{Problem, Unsaved};
use super::reader::Reader;
use super::repair::LaunchRepair;
use super::write::Write;
use super::writer::Writer;
use crate::net::Pairing;
use crate::profile::{Owner, Person, ProgressChange, Setting, Settings};
use crate::session::{GameId, GameResult, PairingId, Record};
use crate::task::Wake;

/// One program has the folder at a time. Only [`Store::flush`] and [`Store::close`] wait for the disk. Dropping it closes it.
pub struct Store {
    folder: Arc<Folder>,
    repair: LaunchRepair,
    writer: Writer,
}

impl Store {
    /// With no `home`, every change stays unsaved.
    pub fn new(home: Option<PathBuf>, wake: &Wake) -> Self {
        Self::on(Arc::new(RealDisk), home, wake)
    }

    pub(super) fn on(disk: Arc<dyn Disk>, home: Option<PathBuf>, wake: &Wake) -> Self {
        let folder = Arc::new(Folder::new(home, disk, Arc::clone(wake)));
        let repair = LaunchRepair::default();
        Self { writer: Writer::start(Arc::clone(&folder), repair.clone()), folder, repair }
    }

    /// It sees the changes made so far, written or not.
    pub fn reader(&self) -> Reader {
        Reader {
            folder: Arc::clone(&self.folder),
            repair: self.repair.clone(),
            pending: self.writer.pending(),
        }
    }

    /// What there is to tell since the last call.
    pub fn take_problems(&self) -> Vec<Problem> {
        self.folder.take_problems()
    }

    /// Why some changes are not on disk, for as long as that is so.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.writer.unsaved()
    }

    pub fn save_game(&self, record: Record) {
        self.writer.submit(Write::Game(record.into()));
    }

    /// If this never reaches the log, the next launch finds the result in its game.
    pub fn count(&self, results: impl Into<Arc<[GameResult]>>) {
        self.writer.submit(Write::Count(results.into()));
    }

    /// Makes it the game to continue.
    pub fn set_latest(&self, id: GameId) {
        self.writer.submit(Write::Latest(id));
    }

    pub fn delete_game(&self, id: GameId) {
        self.writer.submit(Write::DeleteGame(id));
    }

    /// `whole` has the change already.
    pub fn change_setting(&self, change: Setting, whole: &Settings) {
        self.writer.submit(Write::Settings { changes: vec![change], whole: whole.clone().into() });
    }

    pub fn change_progress(&self, owner: Owner, change: ProgressChange) {
        self.writer.submit(Write::Progress(owner, change));
    }

    pub fn save_person(&self, person: Person) {
        self.writer.submit(Write::Person(person));
    }

    pub fn save_pairing(&self, pairing: Pairing) {
        self.writer.submit(Write::Pairing(pairing.into()));
    }

    /// Deletes the key, unless a game uses it that is not among those `deleted`.
    pub fn release_pairing(&self, id: PairingId, deleted: Arc<BTreeSet<GameId>>) {
        self.writer.submit(Write::ReleasePairing(id, deleted));
    }

    /// Whether every game and pairing is on disk, and which game is the one to continue.
    pub fn has_written_games(&self) -> bool {
        let is_about_a_game =
            |it: &Write| matches!(it, Write::Game(_) | Write::Latest(_) | Write::Pairing(_));
        !self.writer.pending().iter().any(is_about_a_game)
    }

    pub fn reset_statistics(&self) {
        self.writer.submit(Write::ResetStatistics);
    }

    pub fn save_window_size(&self, size: WindowSize) {
        self.writer.submit(Write::Window(size));
    }

    /// Waits until every change has been tried once.
    #[cfg(any(test, feature = "maintain"))]
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Waits for a last, harder try at whatever is unsaved, though not for ever.
    pub fn close(&self) {
        self.writer.close();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
