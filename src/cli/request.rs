//! What a launch asks of the window, in a form that can be handed to one that is open already.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::app::{ArgumentForm, Launch};
use crate::net::Reach;
use crate::profile::Language;
use crate::store::{FileError, input};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaunchRequest {
    pub errand: Errand,
    /// A tag.
    pub language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Show,
    /// `PLAYERS ROWS COLUMNS`, as they were typed.
    Play(Vec<String>),
    Open {
        path: OsString,
        contents: FileContents,
        from_zero: bool,
    },
    Invite {
        relay: Option<String>,
    },
    Join {
        invitation: String,
        relay: Option<String>,
    },
}

/// The launch reads the file, since a path such as `/dev/stdin` means something else to the window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileContents {
    Text(String),
    TooLarge,
    /// The window finds out why.
    Unreadable,
}

impl Errand {
    pub fn open(path: &Path, from_zero: bool) -> Self {
        let contents = match input::read_file(path, input::GAMES_LIMIT) {
            Ok(text) => FileContents::Text(text),
            Err(FileError::TooLarge { .. }) => FileContents::TooLarge,
            Err(_) => FileContents::Unreadable,
        };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).into();
        Self::Open { path, contents, from_zero }
    }
}

impl LaunchRequest {
    pub fn language(&self) -> Option<Language> {
        Language::serving(self.language.as_deref()?)
    }

    pub fn prints_an_invitation(&self) -> bool {
        matches!(self.errand, Errand::Invite { .. })
    }

    pub fn launch(&self) -> Launch {
        let reach = |relay: Option<String>| relay.as_deref().map(Reach::parse_or_close);
        match self.errand.clone() {
            Errand::Show => Launch::Menu,
            Errand::Play(arguments) => {
                ArgumentForm::check(&arguments).map_or_else(Launch::Form, Launch::Game)
            }
            Errand::Open { path, contents, from_zero } => {
                let path = PathBuf::from(path);
                let text = match contents {
                    FileContents::Text(text) => Ok(text),
                    FileContents::TooLarge => {
                        Err(FileError::TooLarge { limit: input::GAMES_LIMIT })
                    }
                    FileContents::Unreadable => input::read_file(&path, input::GAMES_LIMIT),
                };
                Launch::File { path, text, from_zero }
            }
            Errand::Invite { relay } => Launch::Invite(reach(relay)),
            Errand::Join { invitation, relay } => Launch::Join(invitation, reach(relay)),
        }
    }
}
