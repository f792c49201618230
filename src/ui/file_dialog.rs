//! The system's own dialogs for opening and exporting.

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::engine::Wake;
use crate::state::{Action, Dialog, FileUse, Pending};

/// With no dialog to show, rfd answers as if one was cancelled, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

pub struct FileDialog {
    file_use: FileUse,
    answer: Pending<(Option<PathBuf>, Duration)>,
}

impl FileDialog {
    pub fn open(file_use: FileUse, wake: &Wake) -> Self {
        // Made here, since macOS wants that done on the main thread, and awaited on another.
        let dialog = AsyncFileDialog::new();
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match file_use {
            FileUse::Open => Box::pin(dialog.set_title("Open a game").pick_file()),
            FileUse::Export => Box::pin(
                dialog
                    .set_title("Export the game")
                    .set_file_name("game.ron")
                    .add_filter("Connect Four game", &["ron"])
                    .save_file(),
            ),
        };
        let opened = Instant::now();
        Self {
            file_use,
            answer: Pending::start(wake, move |_| {
                Some((pollster::block_on(choice).map(PathBuf::from), opened.elapsed()))
            }),
        }
    }

    /// Once the dialog has closed, what to do about it.
    pub fn answer(&mut self) -> Option<Vec<Action>> {
        self.answer.collect();
        let action = match self.answer.value() {
            None if self.answer.is_working() => return None,
            Some((Some(path), _)) => Some(self.file_use.with(path.clone())),
            Some((None, time)) if *time > QUICKEST_CANCEL => None,
            _ => Some(Action::Show(Dialog::Path(self.file_use))),
        };
        Some(action.into_iter().collect())
    }
}
