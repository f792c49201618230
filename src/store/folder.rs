//! The folder of stored files, and what happens when one of them cannot be read.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use encoding_rs::UTF_8;

use super::disk::{self, Disk, Readers};
use super::input;
use super::problem::{FileError, Problem, SystemError, Unsaved};
use crate::session::{GameId, PairingId};
use crate::task::Wake;

const GAMES: &str = "games";
const KEYS: &str = "keys";
/// Between a file's name and a number.
const DAMAGED: &str = ".damaged-";
/// More than this many problems would only bury the first.
const MOST_PROBLEMS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoredFile {
    Settings,
    Statistics,
    Progress,
    People,
    Resume,
    Window,
    Game(GameId),
    Pairing(PairingId),
}

impl StoredFile {
    pub fn name(&self) -> String {
        match self {
            Self::Settings => "settings.ron".into(),
            Self::Statistics => "statistics.ron".into(),
            Self::Progress => "puzzles.ron".into(),
            Self::People => "people.ron".into(),
            Self::Resume => "resume.ron".into(),
            Self::Window => "window.ron".into(),
            Self::Game(id) => format!("{GAMES}/{}.ron", id.as_str()),
            Self::Pairing(PairingId(id)) => format!("{KEYS}/{id:016x}.ron"),
        }
    }

    fn limit(&self) -> usize {
        match self {
            // These grow with play. That is room for a quarter of a million results.
            Self::Statistics | Self::Progress => 64 * input::LIMIT,
            _ => input::LIMIT,
        }
    }
}

pub enum Found<T> {
    Contents(T),
    /// There is no such file, or none any more.
    Nothing,
    /// A file that must not be written over.
    OffLimits,
}

#[derive(Default)]
struct Reports {
    untold: Vec<Problem>,
    problems: Vec<Problem>,
}

pub struct Folder {
    root: Option<PathBuf>,
    disk: Arc<dyn Disk>,
    reports: Mutex<Reports>,
    pub wake: Wake,
}

impl Folder {
    pub fn new(root: Option<PathBuf>, disk: Arc<dyn Disk>, wake: Wake) -> Self {
        Self { root, disk, reports: Mutex::default(), wake }
    }

    fn reports(&self) -> MutexGuard<'_, Reports> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn root(&self) -> io::Result<&Path> {
        self.root.as_deref().ok_or(io::ErrorKind::NotFound.into())
    }

    fn path(&self, file: &StoredFile) -> io::Result<PathBuf> {
        Ok(self.root()?.join(file.name()))
    }

    /// Each problem is told once.
    pub fn report(&self, problem: Problem) {
        let mut reports = self.reports();
        if reports.problems.len() < MOST_PROBLEMS && !reports.problems.contains(&problem) {
            reports.problems.push(problem.clone());
            reports.untold.push(problem);
            drop(reports);
            (self.wake)();
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.reports().untold)
    }

    pub fn unsaved(&self, error: SystemError) -> Unsaved {
        self.root.clone().map_or(Unsaved::NoHome, |root| Unsaved::Refused(root, error))
    }

    /// The file's text, with nothing said or done if it has none.
    pub fn peek(&self, file: &StoredFile) -> Result<String, FileError> {
        Ok(input::decode(&self.bytes(file)?))
    }

    fn bytes(&self, file: &StoredFile) -> Result<Vec<u8>, FileError> {
        input::file_bytes(&self.path(file)?, file.limit())
    }

    /// A name that an editor has saved in another encoding must not become another name.
    fn parsed<T>(
        &self,
        file: &StoredFile,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let bytes = self.bytes(file)?;
        let (text, _, is_malformed) = UTF_8.decode(&bytes);
        let contents = parse(&text)?;
        // The settings lose only the values that did not decode.
        if is_malformed && *file != StoredFile::Settings {
            Err(FileError::NotUtf8)
        } else {
            Ok(contents)
        }
    }

    /// A damaged file is set aside. The error may pass, and says nothing about the file itself.
    pub fn read<T>(
        &self,
        file: &StoredFile,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Result<Found<T>, SystemError> {
        match self.parsed(file, parse) {
            Ok(contents) => Ok(Found::Contents(contents)),
            Err(FileError::System(error)) if error.is_absence() => Ok(Found::Nothing),
            Err(FileError::System(error)) => Err(error),
            Err(error @ (FileError::Newer | FileError::Unknown { .. } | FileError::NotUtf8)) => {
                self.report(Problem::LeftUntouched { file: file.name(), error });
                Ok(Found::OffLimits)
            }
            Err(error) => {
                let kept_as = self.set_aside(file)?;
                self.report(Problem::SetAside { file: file.name(), error, kept_as });
                Ok(Found::Nothing)
            }
        }
    }

    /// Like [`Folder::read`], where there will be no second try.
    pub fn load<T>(
        &self,
        file: &StoredFile,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Found<T> {
        self.read(file, parse).unwrap_or_else(|error| {
            self.report(Problem::LeftUntouched {
                file: file.name(),
                error: FileError::System(error),
            });
            Found::OffLimits
        })
    }

    /// What did not decode would be lost for good in a new file.
    pub fn set_aside_unless_utf8(&self, file: &StoredFile) -> Result<(), SystemError> {
        if self.bytes(file).is_ok_and(|bytes| UTF_8.decode(&bytes).2) {
            let (error, kept_as) = (FileError::NotUtf8, self.set_aside(file)?);
            self.report(Problem::SetAside { file: file.name(), error, kept_as });
        }
        Ok(())
    }

    fn set_aside(&self, file: &StoredFile) -> io::Result<String> {
        let root = self.root()?;
        let mut names = (1..).map(|number| format!("{}{DAMAGED}{number}", file.name()));
        let name =
            names.find(|name| root.join(name).symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(self.path(file)?, root.join(&name)).map(|()| name)
    }

    pub fn write(&self, file: &StoredFile, text: &str) -> Result<(), SystemError> {
        let path = self.path(file)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let readers =
            if let StoredFile::Pairing(_) = file { Readers::Owner } else { Readers::Usual };
        Ok(self.disk.replace(&path, text, readers)?)
    }

    /// For a new file of which the player has the source.
    pub fn create(&self, file: &StoredFile, text: &str) -> Result<(), SystemError> {
        let path = self.path(file)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(self.disk.create(&path, text)?)
    }

    pub fn remove(&self, file: &StoredFile) -> Result<(), SystemError> {
        match self.path(file).and_then(|path| self.disk.remove(&path)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    pub fn modified(&self, file: &StoredFile) -> Option<SystemTime> {
        self.path(file).and_then(|path| path.metadata()?.modified()).ok()
    }

    /// Whether a damaged one lies in the folder.
    pub fn has_set_aside(&self, file: &StoredFile) -> bool {
        let start = format!("{}{DAMAGED}", file.name());
        let mut entries = self.root().and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name().to_string_lossy().starts_with(&start))
    }

    /// Whether any stored game but those `excepted` needs this key. Even one that cannot be read may.
    pub fn is_in_use(&self, PairingId(key): PairingId, excepted: &BTreeSet<GameId>) -> bool {
        let (key, ids) = (key.to_string(), self.game_ids());
        let mut others = ids.into_iter().filter(|id| !excepted.contains(id)).map(StoredFile::Game);
        others.any(|game| self.peek(&game).map_or(true, |text| text.contains(&key)))
    }

    pub fn game_ids(&self) -> Vec<GameId> {
        let entries = self.root().and_then(|root| fs::read_dir(root.join(GAMES)));
        let id =
            |entry: fs::DirEntry| GameId::parse(entry.file_name().to_str()?.strip_suffix(".ron")?);
        entries.into_iter().flatten().flatten().filter_map(id).collect()
    }

    /// Removes the temporary files that kills have left.
    pub fn sweep(&self) {
        let Some(root) = &self.root else { return };
        let is_ours =
            |name: &str| Path::new(name).extension().is_some_and(|ending| ending == "ron");
        let leftovers = [root.clone(), root.join(GAMES), root.join(KEYS)]
            .map(|folder| disk::leftovers(&folder, is_ours))
            .concat();
        // One that stays is tried again at the next launch.
        leftovers.iter().for_each(|path| drop(self.disk.remove(path)));
    }
}
