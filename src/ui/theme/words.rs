//! The language of what this thread draws.
//!
//! It is not kept in egui's context, because names for screen readers are made while that is locked.

use std::cell::Cell;

use crate::profile::Language;
use crate::text::{Message, Wording, say_in, wording_in};

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// Before each frame, since tests draw several windows on one thread.
pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

pub fn wording(message: &Message) -> Wording {
    wording_in(LANGUAGE.get(), message)
}

pub fn say(message: impl Into<Message>) -> String {
    say_in(LANGUAGE.get(), message)
}
