//! Reading the files as they will be once the changes so far are written.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::folder::{Folder, Found, StoredFile};
use super::format::{self, WindowSize};
use super::problem::{FileError, Problem};
use super::repair::{self, LaunchRepair};
use super::write::Write;
use super::{input, settings_file};
use crate::engine::Budget;
use crate::net::{Pairing, Reach};
use crate::profile::{AllProgress, People, Setting, Settings, Statistics};
use crate::session::{GameId, PairingId, Record};

/// It waits for no write, but it does wait for the disk: once there is a window,
/// use it on another thread.
pub struct Reader {
    pub(super) folder: Arc<Folder>,
    pub(super) repair: LaunchRepair,
    pub(super) pending: Vec<Write>,
}

impl Reader {
    /// A file that cannot be used may have ruled out the public relays, and so does.
    pub fn settings(&self) -> Settings {
        let file = &StoredFile::Settings;
        let was_there = self.folder.modified(file).is_some();
        match self.folder.load(file, settings_file::parse) {
            Found::Contents((settings, problems)) => {
                problems.into_iter().for_each(|problem| self.folder.report(problem));
                settings
            }
            Found::Nothing if !self.folder.has_set_aside(file) => Settings::default(),
            Found::Nothing | Found::OffLimits => {
                if was_there {
                    self.folder.report(Problem::UnclearRelay);
                }
                Settings { reach: Reach::LocalNetwork, ..Settings::default() }
            }
        }
    }

    /// The relay setting as it stands now, since an editor may have changed it. `None` if no file says.
    pub fn reach(&self) -> Option<Reach> {
        let changes = self.pending.iter().flat_map(|write| match write {
            Write::Settings { changes, .. } => &changes[..],
            _ => &[],
        });
        let file = &StoredFile::Settings;
        let chosen = changes.rev().find_map(|change| match change {
            Setting::Reach(reach) => Some(reach.clone()),
            _ => None,
        });
        chosen.or_else(|| match self.folder.load(file, settings_file::parse) {
            Found::Contents((settings, _)) => Some(settings.reach),
            Found::Nothing => self.folder.has_set_aside(file).then_some(Reach::LocalNetwork),
            Found::OffLimits => None,
        })
    }

    /// The game that was played last.
    pub fn latest_game(&self) -> Option<Record> {
        self.game(&self.load_or_default(&StoredFile::Resume, format::parse_resume)??)
    }

    pub fn game(&self, id: &GameId) -> Option<Record> {
        let file = StoredFile::Game(id.clone());
        match self.pending.iter().rfind(|write| write.file() == file) {
            Some(Write::Game(record)) => Some((**record).clone()),
            Some(Write::DeleteGame(_)) => None,
            _ => self.stored_game(id),
        }
    }

    /// Newest first. It stops early if `budget` is cancelled.
    pub fn games(&self, budget: &Budget) -> Vec<Record> {
        self.games_among(self.folder.game_ids(), budget)
    }

    /// About `count` of the newest, without reading the others: an id begins with its game's time.
    pub fn newest_games(&self, count: usize, budget: &Budget) -> Vec<Record> {
        let mut ids = self.folder.game_ids();
        ids.sort_unstable_by(|one, two| two.cmp(one));
        ids.truncate(count);
        self.games_among(ids, budget)
    }

    fn games_among(&self, ids: Vec<GameId>, budget: &Budget) -> Vec<Record> {
        let ids = ids.into_iter().take_while(|_| !budget.is_cancelled());
        let mut games: HashMap<_, _> =
            ids.filter_map(|id| Some((id.clone(), self.stored_game(&id)?))).collect();
        for write in &self.pending {
            match write {
                Write::Game(record) => drop(games.insert(record.id.clone(), (**record).clone())),
                Write::DeleteGame(id) => drop(games.remove(id)),
                _ => {}
            }
        }
        let mut games: Vec<_> = games.into_values().filter(|record| !record.is_blank()).collect();
        games.sort_by(|a, b| (b.started, &b.id).cmp(&(a.started, &a.id)));
        games
    }

    pub fn statistics(&self) -> Statistics {
        let repair = self.repair.of(&self.folder);
        let parse = |text: &str| repair::parse_statistics(&self.folder, text);
        let mut statistics =
            self.load_or_default(&StoredFile::Statistics, parse).unwrap_or_default();
        // Some of these may be on disk by now, and none changes anything the second time.
        repair.apply_to(&mut statistics);
        self.pending.iter().for_each(|write| write.apply_to_statistics(&mut statistics));
        statistics
    }

    /// `None` if the file is there, but cannot be used.
    pub fn progress(&self) -> Option<AllProgress> {
        let mut progress = self.load_or_default(&StoredFile::Progress, format::parse_progress)?;
        for write in &self.pending {
            if let Write::Progress(owner, change) = write {
                progress.entry(owner.clone()).or_default().apply(change);
            }
        }
        Some(progress)
    }

    /// `None` if the file is there, but cannot be used.
    pub fn people(&self) -> Option<People> {
        let mut people = self.load_or_default(&StoredFile::People, format::parse_people)?;
        for write in &self.pending {
            if let Write::Person(person) = write {
                people.put(person.clone());
            }
        }
        Some(people)
    }

    pub fn pairing(&self, id: PairingId) -> Option<Pairing> {
        let file = StoredFile::Pairing(id);
        match self.pending.iter().rfind(|write| write.file() == file) {
            Some(Write::Pairing(pairing)) => Some((**pairing).clone()),
            Some(Write::ReleasePairing(_, games)) if !self.folder.is_in_use(id, games) => None,
            _ => self.load_or_default(&file, |text| format::parse_pairing(text, id).map(Some))?,
        }
    }

    fn stored_game(&self, id: &GameId) -> Option<Record> {
        self.load_or_default(&StoredFile::Game(id.clone()), |text| {
            format::parse_game(text, id).map(Some)
        })?
    }

    fn load_or_default<T: Default>(
        &self,
        file: &StoredFile,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Option<T> {
        match self.folder.load(file, parse) {
            Found::Contents(contents) => Some(contents),
            Found::Nothing => Some(T::default()),
            Found::OffLimits => None,
        }
    }
}

/// Read before there is a window, so trouble with it is told when it is next written.
pub fn stored_window_size(home: &Path) -> Option<WindowSize> {
    format::parse_window(
        &input::read_file(&home.join(StoredFile::Window.name()), input::LIMIT).ok()?,
    )
    .ok()
}
