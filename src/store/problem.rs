//! What can go wrong with a file.

use std::io;
use std::path::PathBuf;

use crate::notation::NotationError;
use crate::profile::SymbolError;
use crate::session::{GameId, NameError, StudyError};

/// What the store has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Problem(Problem),
    Moved(Moved),
}

/// Another window took a game elsewhere, so this window's version has a new id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moved {
    pub from: GameId,
    pub to: GameId,
}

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
}

/// Why some changes are not on disk yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    NoHome,
    Locked(PathBuf),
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
