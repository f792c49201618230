//! The window's language.

use crate::text::{Language, Message};

pub fn say(message: impl Into<Message>) -> String {
    Language::english().say(&message.into())
}
