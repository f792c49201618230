//! What the app has to say to the player, and to ask of the window.

use std::path::PathBuf;

use super::{FileChoice, PictureFormat, Shot};
use crate::session::{Effect, Sound};
use crate::text::Message;

/// What only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WindowRequest {
    Sound(Sound),
    Copy(String),
    CopyPicture(Box<Shot>),
    SavePicture(Box<Shot>, PictureFormat, PathBuf),
    CancelAnimations,
    ChooseFile(FileChoice),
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

    pub fn warn(&mut self, warning: Message) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Lets the player hear and read what a session on the screen has done.
    pub(super) fn follow(&mut self, effect: &Effect) {
        match *effect {
            Effect::Moved => self.requests.push(WindowRequest::Sound(Sound::Drop)),
            Effect::Sound(sound) => {
                // A stray key's refusal must not cover the result.
                if matches!(sound, Sound::Win | Sound::Loss | Sound::Draw) && self.is_refusing() {
                    self.notice = None;
                }
                self.requests.push(WindowRequest::Sound(sound));
            }
            Effect::Refuse(refusal) => self.refuse(refusal.into()),
            _ => {}
        }
    }

    pub fn is_refusing(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.tone == Tone::Refusal)
    }
}
