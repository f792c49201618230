//! What lies over the screen and takes all input, and what makes it go.

use super::{Action, Dialog, DialogKind, ImportAction, Question, ShareAction};

pub enum Overlay {
    Question {
        question: Question,
        /// What a yes does.
        action: Action,
        /// Something other than an answer was tried.
        is_repeated: bool,
    },
    Dialog(Dialog),
}

impl Overlay {
    pub const fn dialog(&self) -> Option<&Dialog> {
        if let Self::Dialog(dialog) = self { Some(dialog) } else { None }
    }
}

impl Dialog {
    /// Any other action closes it, unless that is refused and can be put right.
    pub(super) fn outlasts(&self, action: &Action) -> bool {
        match (self, action) {
            (Self::SystemChooser(_), _) => false,
            // The system's dialog answers in its own time, whatever is on the screen by then.
            (_, Action::Share(ShareAction::Write(..) | ShareAction::WriteNew(..))) => true,
            // The file may yet fail to be read.
            (Self::Path(_), Action::Import(ImportAction::File(_))) => true,
            (Self::Import, Action::Import(_) | Action::Change(_)) => true,
            (_, Action::Change(_)) => self.kind() == DialogKind::Sheet,
            _ => false,
        }
    }
}
