//! What the command line asks for, of a new window or of one that is open.

use std::path::PathBuf;

use super::{ArgumentForm, Setup};
use crate::net::Reach;
use crate::store::FileError;

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub enum Launch {
    #[default]
    Menu,
    Game(Setup),
    Form(ArgumentForm),
    File {
        path: PathBuf,
        text: Result<String, FileError>,
        from_zero: bool,
    },
    /// To a standard game that this side starts.
    Invite(Option<Reach>),
    Join(String, Option<Reach>),
}
