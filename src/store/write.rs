//! One change to one file. Each can be tried again.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::folder::{Folder, Found, StoredFile};
use super::format::{self, WindowSize};
use super::problem::{FileError, SystemError};
use super::repair::{Repair, parse_statistics};
use super::settings_file;
use crate::net::Pairing;
use crate::profile::{Owner, Person, ProgressChange, Setting, Settings, Statistics};
use crate::session::{GameId, GameResult, PairingId, Record};

#[derive(Clone, Debug)]
pub enum Write {
    Game(Box<Record>),
    DeleteGame(GameId),
    /// Makes this the game to continue.
    Latest(GameId),
    Count(Arc<[GameResult]>),
    Repair(Arc<Repair>),
    ResetStatistics,
    Progress(Owner, ProgressChange),
    Person(Person),
    /// Only the changes, which keeps what an editor has saved meanwhile. `whole` is for when there is no file.
    Settings {
        changes: Vec<Setting>,
        whole: Box<Settings>,
    },
    Window(WindowSize),
    Pairing(Box<Pairing>),
    /// Deletes the key, unless a game other than these uses it.
    ReleasePairing(PairingId, Arc<BTreeSet<GameId>>),
}

impl Write {
    pub fn file(&self) -> StoredFile {
        match self {
            Self::Game(record) => StoredFile::Game(record.id.clone()),
            Self::DeleteGame(id) => StoredFile::Game(id.clone()),
            Self::Latest(_) => StoredFile::Resume,
            Self::Count(_) | Self::Repair(_) | Self::ResetStatistics => StoredFile::Statistics,
            Self::Progress(..) => StoredFile::Progress,
            Self::Person(_) => StoredFile::People,
            Self::Settings { .. } => StoredFile::Settings,
            Self::Window(_) => StoredFile::Window,
            Self::Pairing(pairing) => StoredFile::Pairing(pairing.id),
            &Self::ReleasePairing(id, _) => StoredFile::Pairing(id),
        }
    }

    /// Whether it must wait for a write to `file` that has failed.
    pub fn waits_for(&self, file: &StoredFile) -> bool {
        *file == self.file()
            || matches!((self, file), (Self::Latest(id), StoredFile::Game(game)) if id == game)
    }

    pub fn perform(&self, folder: &Folder) -> Result<(), SystemError> {
        let file = &self.file();
        match self {
            // Its moves were taken back before it was given up. The result is all that is left of it.
            Self::Game(record) if record.is_blank() => folder.remove(file)?,
            Self::Game(record) => folder.write(file, &format::game_text(record))?,
            Self::ReleasePairing(id, games) if folder.is_in_use(*id, games) => {}
            Self::DeleteGame(_) | Self::ReleasePairing(..) => folder.remove(file)?,
            Self::Pairing(pairing) => update(
                folder,
                file,
                |text| format::parse_pairing(text, pairing.id),
                |_| Some(format::pairing_text(pairing)),
            )?,
            Self::Latest(id) => update(folder, file, format::parse_resume, |stored| {
                (stored.flatten().as_ref() != Some(id)).then(|| format::resume_text(id))
            })?,
            Self::Count(_) | Self::Repair(_) | Self::ResetStatistics => update(
                folder,
                file,
                |text| parse_statistics(folder, text),
                |stored| {
                    let mut statistics = stored.unwrap_or_default();
                    self.apply_to_statistics(&mut statistics);
                    Some(format::statistics_text(&statistics))
                },
            )?,
            Self::Progress(owner, change) => {
                update(folder, file, format::parse_progress, |stored| {
                    let mut progress = stored.unwrap_or_default();
                    progress.entry(owner.clone()).or_default().apply(change);
                    Some(format::progress_text(&progress))
                })?
            }
            Self::Person(person) => update(folder, file, format::parse_people, |stored| {
                let mut people = stored.unwrap_or_default();
                people.put(person.clone());
                Some(format::people_text(&people))
            })?,
            Self::Settings { changes, whole } => {
                let mut settings = match folder.read(file, settings_file::parse)? {
                    Found::Contents((stored, _)) => stored,
                    Found::Nothing => (**whole).clone(),
                    Found::OffLimits => return Ok(()),
                };
                changes.iter().cloned().for_each(|change| change.apply_to(&mut settings));
                folder.set_aside_unless_utf8(file)?;
                folder.write(file, &settings_file::text(&settings))?
            }
            Self::Window(size) => {
                update(folder, file, format::parse_window, |_| Some(format::window_text(*size)))?
            }
        }
        Ok(())
    }

    pub fn apply_to_statistics(&self, statistics: &mut Statistics) {
        match self {
            Self::Count(results) => statistics.count_all(results),
            Self::Repair(repair) => repair.apply_to(statistics),
            Self::ResetStatistics => statistics.reset(),
            _ => {}
        }
    }
}

/// `new_text` gets what is stored, and gives `None` to leave it.
fn update<T>(
    folder: &Folder,
    file: &StoredFile,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
    new_text: impl FnOnce(Option<T>) -> Option<String>,
) -> Result<(), SystemError> {
    let text = match folder.read(file, parse)? {
        Found::Contents(stored) => new_text(Some(stored)),
        Found::Nothing => new_text(None),
        Found::OffLimits => None,
    };
    text.map_or(Ok(()), |text| folder.write(file, &text))
}
