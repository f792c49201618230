//! The system's own dialogs for opening and exporting.

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{Action, Dialog, Export, FileUse};
use crate::task::{Task, Wake};
use crate::text::msg;
use crate::ui::theme::say;

pub struct FileDialog {
    file_use: FileUse,
    choice: Task<Option<PathBuf>>,
    /// On Linux, rfd answers a portal that is missing or has failed as if its dialog was cancelled.
    /// But a dialog that appears takes the focus from our window.
    has_appeared: bool,
}

impl FileDialog {
    /// Opens the dialog in front of `parent`.
    pub fn open(file_use: FileUse, parent: &eframe::Frame, wake: &Wake) -> Self {
        // Made here, since macOS wants that done on the main thread, and awaited on another.
        let dialog = AsyncFileDialog::new().set_parent(parent).set_title(say(file_use.title()));
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match file_use {
            FileUse::Open => Box::pin(dialog.pick_file()),
            FileUse::Export(ref export) => {
                let (name, kind, ending) = match **export {
                    Export::Game(_) => ("game", msg!("file-kind"), "ron"),
                    Export::Picture(_, format) => (
                        "board",
                        msg!("picture-kind", format = format.ending().to_uppercase()),
                        format.ending(),
                    ),
                };
                Box::pin(
                    dialog
                        .set_file_name(format!("{name}.{ending}"))
                        .add_filter(say(kind), &[ending])
                        .save_file(),
                )
            }
        };
        Self::awaiting(
            file_use,
            Task::start(wake, move |_| Some(pollster::block_on(choice).map(PathBuf::from))),
        )
    }

    pub fn awaiting(file_use: FileUse, choice: Task<Option<PathBuf>>) -> Self {
        Self { file_use, choice, has_appeared: cfg!(any(windows, target_os = "macos")) }
    }

    /// Once the dialog has closed, what to do about it.
    pub fn answer(&mut self, is_window_focused: bool) -> Option<Action> {
        self.has_appeared |= !is_window_focused;
        self.choice.poll();
        Some(match self.choice.take_answer() {
            None if self.choice.is_working() => return None,
            Some(Some(path)) => self.file_use.clone().with(path),
            Some(None) if self.has_appeared => Action::NoFileChosen,
            _ => Action::Show(Dialog::Path(self.file_use.clone())),
        })
    }
}
