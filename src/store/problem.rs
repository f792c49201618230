//! What can go wrong with a file.

use std::io;
use std::path::PathBuf;

use crate::notation::NotationError;
use crate::profile::SymbolError;
use crate::session::{NameError, StudyError};

/// Something that the player is told once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SetAside {
        file: String,
        error: FileError,
        kept_as: String,
    },
    LeftUntouched {
        file: String,
        error: FileError,
    },
    Setting {
        line: usize,
        field: String,
        fault: SettingFault,
    },
    /// A line of the settings that is no setting.
    StraySettingsLine(usize),
    /// The settings may have ruled out the public relays, so none is used.
    UnclearRelay,
}

/// Why some changes are not on disk yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    NoHome,
    /// The disk has not answered.
    Stalled,
    Refused(PathBuf, SystemError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    System(SystemError),
    Folder,
    TooLarge {
        limit: usize,
    },
    Newer,
    /// Something that matters did not decode.
    NotUtf8,
    /// A field or value that a later release may have added.
    Unknown {
        line: usize,
        word: String,
    },
    Damaged(Damage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Syntax {
        line: usize,
    },
    Missing(&'static str),
    NoSettings,
    NoSuchPlayer(u8),
    TooManyUndone,
    Level,
    Date,
    MatchLength,
    /// They do not have a reading for each move.
    Clocks,
    /// What was exchanged with a friend is not the game.
    Remote,
    Key,
    Symbol(SymbolError),
    Name(NameError),
    Notation(NotationError),
    Study(StudyError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingFault {
    NoSuchSetting,
    Unclear,
    NotUtf8,
    /// It is set again on this later line.
    Repeated(usize),
    OutOfRange(usize, usize),
    NotASwitch,
    NotAClock,
    NotARelay,
    NotOneOf(Vec<&'static str>),
    Symbol(SymbolError),
    Name(NameError),
}

/// An [`io::Error`] that can be kept and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError {
    pub kind: io::ErrorKind,
    pub words: String,
}

impl SystemError {
    /// Whether there is no such file.
    pub fn is_absence(&self) -> bool {
        matches!(self.kind, io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    }
}

/// An error as the system words it, without its number.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string().to_lowercase();
    text.split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_owned()
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), words: describe(&error) }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::System(error.into())
    }
}

impl From<Damage> for FileError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}
