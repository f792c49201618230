//! What the app has to say to the player, and to ask of the window.

use std::path::PathBuf;

use super::{FileUse, PictureFormat, Shot};
use crate::session::Sound;
use crate::text::Message;

/// What only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WindowRequest {
    Sound(Sound),
    Copy(String),
    /// As a line on standard output.
    Print(String),
    CopyPicture(Box<Shot>),
    SavePicture(Box<Shot>, PictureFormat, PathBuf),
    ChooseFile(FileUse),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Refusal,
}

/// The answer to the last action, shown until the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub message: Message,
    pub tone: Tone,
}

#[derive(Default)]
pub struct Feedback {
    pub notice: Option<Notice>,
    /// Trouble with files, shown until it is dismissed.
    pub warnings: Vec<Message>,
    pub requests: Vec<WindowRequest>,
}

impl Feedback {
    pub fn tell(&mut self, message: Message) {
        self.notice = Some(Notice { message, tone: Tone::News });
    }

    /// After whatever the notice says already.
    pub fn add(&mut self, message: Message) {
        match self.notice.take() {
            Some(it) => self.notice = Some(Notice { message: it.message.then(message), ..it }),
            None => self.tell(message),
        }
    }

    pub fn refuse(&mut self, message: Message) {
        self.notice = Some(Notice { message, tone: Tone::Refusal });
        self.requests.push(WindowRequest::Sound(Sound::Refusal));
    }

    pub fn is_refusing(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.tone == Tone::Refusal)
    }
}
