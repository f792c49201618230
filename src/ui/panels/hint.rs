//! A hint, on the board and in words.

use crate::app::RunningSession;
use crate::coach::Picture;
use crate::text::{self, Cast, Message, msg};

pub fn picture(running: &RunningSession) -> Option<Picture> {
    Some(running.hint().answer()?.picture(running.hint_step()))
}

pub fn words(running: &RunningSession, cast: &Cast) -> Option<Message> {
    let found = running.hint().answer().map(|hint| text::hint(hint, running.hint_step(), cast));
    found.or_else(|| running.hint().is_working().then(|| msg!("looking-for-hint")))
}
