//! Versioned RON files in one folder, and what happens when one cannot be read or written.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text::{self, TextError};
use crate::engine::Wake;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Problem {
    #[error("{file} could not be read: {reason}. It was set aside as {kept_as}.")]
    SetAside { file: String, reason: String, kept_as: String },
    #[error("{file} could not be read: {reason}. It is left untouched.")]
    Unreadable { file: String, reason: String },
    #[error(
        "{file} is from a newer version of Connect Four. It is left untouched, so changes to it are not kept."
    )]
    Newer { file: String },
    #[error("In settings.ron, {field} is ignored: {reason}.")]
    BadSetting { field: String, reason: String },
    #[error("Cannot save in {folder}: {reason}. You can play on, but changes may not be kept.")]
    CannotWrite { folder: String, reason: String },
    #[error("Another window changed this game too. Its version is kept in Games.")]
    Forked,
}

#[derive(Debug, thiserror::Error)]
pub enum ParseError {
    #[error("it is from a newer version of Connect Four")]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

/// A file format whose first field is its `version`.
pub trait Stored: Default + Serialize + DeserializeOwned {
    const VERSION: u32;
}

/// Parses RON whose `version`, where it has one, is at most `version`.
pub fn parse<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, ParseError> {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(default)]
        version: u64,
    }
    if ron::from_str::<Versioned>(text).is_ok_and(|file| file.version > version.into()) {
        return Err(ParseError::Newer);
    }
    ron::from_str(text).map_err(|error| {
        let reason: String = error.code.to_string().chars().take(120).collect();
        ParseError::Damaged(format!("line {}, {reason}", error.span.start.line))
    })
}

pub fn to_ron(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("stored types are plain data") + "\n"
}

pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Through a symbolic link, or the link itself would be replaced.
    let mut file =
        AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

pub enum Found<T> {
    Contents(T),
    /// There is no such file, or none any more.
    Nothing,
    /// A file that must not be written over.
    OffLimits,
}

#[derive(Default)]
struct Memory {
    untold: Vec<Problem>,
    reported: HashSet<Problem>,
    is_failing: bool,
    /// A hash of each game file as this window last saw it.
    seen: HashMap<String, u64>,
}

pub struct Folder {
    root: Option<PathBuf>,
    memory: Mutex<Memory>,
    wake: Wake,
}

impl Folder {
    pub fn new(root: Option<PathBuf>, wake: Wake) -> Self {
        Self { root, memory: Mutex::default(), wake }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn path(&self, file: &str) -> io::Result<PathBuf> {
        self.root
            .as_ref()
            .map(|root| root.join(file))
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no home folder"))
    }

    /// Each problem is told once.
    pub fn report(&self, problem: Problem) {
        let mut memory = self.memory();
        if memory.reported.insert(problem.clone()) {
            memory.untold.push(problem);
            drop(memory);
            (self.wake)();
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.memory().untold)
    }

    pub fn is_failing(&self) -> bool {
        self.memory().is_failing
    }

    /// Notes how a file looks, and says whether it looked the same before.
    pub fn note_seen(&self, file: &str, hash: u64) -> bool {
        self.memory().seen.insert(file.to_owned(), hash) == Some(hash)
    }

    pub fn read<T>(
        &self,
        file: &str,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Found<T> {
        let text = self.path(file).map_err(TextError::from).and_then(|path| text::read_file(&path));
        let reason = match text.map(|text| parse(&text)) {
            Ok(Ok(contents)) => return Found::Contents(contents),
            Err(TextError::Io(error))
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Found::Nothing;
            }
            Ok(Err(ParseError::Newer)) => {
                self.report(Problem::Newer { file: file.into() });
                return Found::OffLimits;
            }
            // The file itself may be sound, and readable next time.
            Err(error @ TextError::Io(_)) => {
                self.report(Problem::Unreadable { file: file.into(), reason: error.to_string() });
                return Found::OffLimits;
            }
            Ok(Err(ParseError::Damaged(reason))) => reason,
            Err(error) => error.to_string(),
        };
        if let Some(kept_as) = self.set_aside(file) {
            self.report(Problem::SetAside { file: file.into(), reason, kept_as });
            Found::Nothing
        } else {
            self.report(Problem::Unreadable { file: file.into(), reason });
            Found::OffLimits
        }
    }

    fn set_aside(&self, file: &str) -> Option<String> {
        let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
        let name = names
            .find(|name| !self.path(name).is_ok_and(|path| path.symlink_metadata().is_ok()))?;
        fs::rename(self.path(file).ok()?, self.path(&name).ok()?).ok().map(|()| name)
    }

    pub fn load<T: Stored>(&self, file: &str) -> Option<T> {
        match self.read(file, |text| parse(text, T::VERSION)) {
            Found::Contents(contents) => Some(contents),
            Found::Nothing | Found::OffLimits => None,
        }
    }

    /// Reads, changes and writes a file with no other window in between.
    pub fn update<T: Stored>(&self, file: &str, change: impl FnOnce(&mut T)) {
        let _lock = self.lock();
        let mut contents = match self.read(file, |text| parse(text, T::VERSION)) {
            Found::Contents(contents) => contents,
            Found::Nothing => T::default(),
            Found::OffLimits => return,
        };
        change(&mut contents);
        self.write(file, &to_ron(&contents));
    }

    /// Keeps other windows out until it is dropped. Where locks do not work, writes go on without.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(self.root.as_ref()?).ok()?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.path(".lock").ok()?)
            .ok()?;
        file.lock().ok().map(|()| file)
    }

    /// Whether it was written.
    pub fn write(&self, file: &str, text: &str) -> bool {
        self.check(self.path(file).and_then(|path| {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_atomically(&path, text)
        }))
    }

    pub fn remove(&self, file: &str) {
        match self.path(file).and_then(fs::remove_file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            result => drop(self.check(result)),
        }
    }

    fn check(&self, result: io::Result<()>) -> bool {
        let Err(error) = result else { return true };
        let was_failing = std::mem::replace(&mut self.memory().is_failing, true);
        if !was_failing {
            let folder = self
                .root
                .as_ref()
                .map_or_else(|| "any folder".into(), |root| root.display().to_string());
            self.report(Problem::CannotWrite { folder, reason: text::describe(&error) });
        }
        false
    }
}
