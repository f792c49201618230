//! The system's own dialogs for opening and exporting.

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{Action, Dialog, FileUse};
use crate::task::{Task, Wake};
use crate::text::msg;
use crate::ui::theme::say;

/// With no dialog to show, rfd answers as if one was cancelled, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

pub struct FileDialog {
    file_use: FileUse,
    choice: Task<(Option<PathBuf>, Duration)>,
}

impl FileDialog {
    pub fn open(file_use: FileUse, wake: &Wake) -> Self {
        // Made here, since macOS wants that done on the main thread, and awaited on another.
        let dialog = AsyncFileDialog::new();
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match file_use {
            FileUse::Open => Box::pin(dialog.set_title(say(msg!("open-a-game"))).pick_file()),
            FileUse::Export => Box::pin(
                dialog
                    .set_title(say(msg!("export-the-game")))
                    .set_file_name("game.ron")
                    .add_filter(say(msg!("file-kind")), &["ron"])
                    .save_file(),
            ),
        };
        let opened = Instant::now();
        Self {
            file_use,
            choice: Task::start(wake, move |_| {
                Some((pollster::block_on(choice).map(PathBuf::from), opened.elapsed()))
            }),
        }
    }

    /// Once the dialog has closed, what to do about it.
    pub fn answer(&mut self) -> Option<Vec<Action>> {
        self.choice.poll();
        let action = match self.choice.answer() {
            None if self.choice.is_working() => return None,
            Some((Some(path), _)) => Some(self.file_use.with(path.clone())),
            Some((None, time)) if *time > QUICKEST_CANCEL => None,
            _ => Some(Action::Show(Dialog::Path(self.file_use))),
        };
        Some(action.into_iter().collect())
    }
}
