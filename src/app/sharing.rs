//! Games that come and go: copying, importing and exporting.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{App, CopyAs, Dialog, Overlay, WindowRequest};
use crate::notation;
use crate::rules::PerPlayer;
use crate::session::Record;
use crate::store::{self, FileError, SystemError};
use crate::task::{Polled, Task, Wake};
use crate::text::msg;

/// The files of the player's choice that are being read or written, which may be on a slow drive.
pub struct Transfers {
    wake: Wake,
    import: Task<(PathBuf, Result<Record, FileError>)>,
    export: Task<(PathBuf, Result<(), SystemError>)>,
}

impl Transfers {
    pub fn new(wake: &Wake) -> Self {
        Self { wake: Arc::clone(wake), import: Task::default(), export: Task::default() }
    }

    /// A game must not turn up after the player has gone on to something else.
    pub fn cancel_import(&mut self) {
        self.import = Task::default();
    }

    pub fn is_busy(&self) -> bool {
        self.import.is_working() || self.export.is_working()
    }
}

impl App {
    pub(super) fn copy(&mut self, form: CopyAs) {
        let current = self.current();
        let Some(game) = current.as_ref().map(|record| &record.game).or(self.shown_game()) else {
            return;
        };
        let settings = self.settings();
        let (text, news) = match form {
            CopyAs::Moves => (notation::moves_text(game, settings.size), msg!("moves-copied")),
            CopyAs::Board => {
                let looks = self.looks(&self.shown_seats());
                let symbols = PerPlayer::from_fn(|player| looks[player].symbol.as_str());
                (notation::shared_board_text(game, symbols), msg!("board-copied"))
            }
        };
        self.feedback.requests.push(WindowRequest::Copy(text));
        self.feedback.tell(news);
    }

    pub(super) fn import_text(&mut self, text: &str) {
        self.open_imported(store::import_game(text, self.settings().size), None);
    }

    pub(super) fn import_file(&mut self, path: PathBuf) {
        let assumed = self.settings().size;
        self.transfers.import = Task::start(&self.transfers.wake, move |_| {
            let imported = store::import_file(&path, assumed);
            Some((path, imported))
        });
    }

    pub(super) fn open_imported(
        &mut self,
        imported: Result<Record, FileError>,
        file: Option<&Path>,
    ) {
        match (imported, file) {
            (Ok(record), _) => {
                self.feedback.tell(msg!(
                    "opened",
                    moves = record.game.history().len(),
                    size = record.game.size()
                ));
                self.overlay = None;
                self.play_new(record);
            }
            (Err(cause), Some(path)) => {
                self.feedback.refuse(msg!("open-refused", file = file_name(path), cause))
            }
            (Err(cause), None) => self.feedback.refuse(msg!("paste-refused", cause)),
        }
    }

    pub(super) fn export(&mut self, record: Record, path: PathBuf) {
        self.transfers.export = Task::start(&self.transfers.wake, move |_| {
            let exported = store::export_game(&record, &path);
            Some((path, exported))
        });
    }

    pub(super) fn tick_transfers(&mut self) {
        if [self.transfers.import.poll(), self.transfers.export.poll()].contains(&Polled::Failed) {
            self.feedback.refuse(msg!("reading-failed"));
        }
        if let Some((path, imported)) = self.transfers.import.take_answer() {
            self.open_imported(imported, Some(&path));
        }
        match self.transfers.export.take_answer() {
            Some((path, Ok(()))) => {
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Dialog(Dialog::Path(_))));
                self.feedback.tell(msg!("exported", file = file_name(&path)));
            }
            Some((path, Err(cause))) => {
                self.feedback.refuse(msg!("export-refused", file = file_name(&path), cause))
            }
            None => {}
        }
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    name.chars().filter(|c| !c.is_control()).take(60).collect()
}
