//! The folder of stored files, and what happens when one of them cannot be read.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::disk::{self, Disk, Readers};
use super::input;
use super::problem::{FileError, Problem, SystemError, Unsaved};
use crate::session::{GameId, PairingId};
use crate::task::Wake;

const GAMES: &str = "games";
const KEYS: &str = "keys";
/// How long another window may hold the lock before that counts as a failure to save.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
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
            Self::Game(id) => format!("{GAMES}/{id}.ron"),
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
        self.disk.read(&self.path(file)?, file.limit())
    }

    /// A damaged file is set aside. The error may pass, and says nothing about the file itself.
    pub fn read<T>(
        &self,
        file: &StoredFile,
        parse: impl FnOnce(&str) -> Result<T, FileError>,
    ) -> Result<Found<T>, SystemError> {
        match self.peek(file).and_then(|text| parse(&text)) {
            Ok(contents) => Ok(Found::Contents(contents)),
            Err(FileError::System(error)) => match error.kind {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(Found::Nothing),
                _ => Err(error),
            },
            Err(error @ (FileError::Newer | FileError::Unknown { .. })) => {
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

    fn set_aside(&self, file: &StoredFile) -> io::Result<String> {
        let root = self.root()?;
        let mut names = (1..).map(|number| format!("{}.damaged-{number}", file.name()));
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

    pub fn remove(&self, file: &StoredFile) -> Result<(), SystemError> {
        match self.path(file).and_then(|path| self.disk.remove(&path)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Keeps other windows out until it is dropped. Where locks do not work, writes go on without.
    pub fn lock(&self) -> Result<Option<File>, Unsaved> {
        let Some(root) = &self.root else { return Ok(None) };
        let open =
            |()| File::options().create(true).write(true).truncate(false).open(root.join(".lock"));
        let Ok(file) = fs::create_dir_all(root).and_then(open) else { return Ok(None) };
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::Error(_)) => return Ok(None),
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_PATIENCE => {
                    return Err(Unsaved::Locked(root.clone()));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            }
        }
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
        // With the lock, none of them is still being written.
        if !leftovers.is_empty()
            && let Ok(_lock) = self.lock()
        {
            // One that stays is tried again at the next launch.
            leftovers.iter().for_each(|path| drop(self.disk.remove(path)));
        }
    }
}
