//! An export's work on other threads, since the drive may be slow.

use std::path::PathBuf;

use super::Export;
use crate::store::SystemError;
use crate::task::Task;

#[derive(Default)]
pub struct Exporting {
    pub looking: Task<Destination>,
    pub writing: Task<(PathBuf, Result<(), SystemError>)>,
}

pub struct Destination {
    pub export: Box<Export>,
    pub path: PathBuf,
    pub is_taken: bool,
}

impl Exporting {
    pub fn is_busy(&self) -> bool {
        self.looking.is_working() || self.writing.is_working()
    }
}
