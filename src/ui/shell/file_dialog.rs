//! The system's own dialogs for opening and exporting.

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{Action, Dialog, Export, FileChoice, ImportAction};
use crate::task::{Task, Wake};
use crate::text::msg;
use crate::ui::theme::say;

pub struct FileDialog {
    choice: FileChoice,
    path: Task<Option<PathBuf>>,
    /// On Linux, rfd answers a portal that is missing or has failed as if its dialog was cancelled.
    /// But a dialog that appears takes the focus from our window.
    has_appeared: bool,
}

impl FileDialog {
    /// Opens the dialog in front of `parent`.
    pub fn open(choice: FileChoice, parent: &eframe::Frame, wake: &Wake) -> Self {
        // Made here, since macOS wants that done on the main thread, and awaited on another.
        let dialog = AsyncFileDialog::new().set_parent(parent).set_title(say(choice.title()));
        let path: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match choice {
            FileChoice::Open => Box::pin(dialog.pick_file()),
            FileChoice::Export(ref export) => {
                let (name, kind, ending) = match **export {
                    Export::Game(_) => ("game", msg!("file-kind"), "ron"),
                    Export::Text(_) => ("games", msg!("games"), "txt"),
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
            choice,
            Task::start(wake, move |_| Some(pollster::block_on(path).map(PathBuf::from))),
        )
    }

    pub fn awaiting(choice: FileChoice, path: Task<Option<PathBuf>>) -> Self {
        Self { choice, path, has_appeared: cfg!(any(windows, target_os = "macos")) }
    }

    /// Once the dialog has closed, what to do about it.
    pub fn answer(&mut self, is_window_focused: bool) -> Option<Action> {
        self.has_appeared |= !is_window_focused;
        self.path.poll();
        Some(match self.path.take_answer() {
            None if self.path.is_working() => return None,
            Some(Some(path)) => Action::with_file(self.choice.clone(), path),
            Some(None) if self.has_appeared => Action::Import(ImportAction::NoFileChosen),
            _ => Action::Show(Dialog::Path(self.choice.clone())),
        })
    }
}
