//! Putting messages into words.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::message::{Argument, Message};

pub(super) const ENGLISH_FILES: [&str; 9] = [
    include_str!("../../assets/text/en/menus.ftl"),
    include_str!("../../assets/text/en/people.ftl"),
    include_str!("../../assets/text/en/playing.ftl"),
    include_str!("../../assets/text/en/coach.ftl"),
    include_str!("../../assets/text/en/learning.ftl"),
    include_str!("../../assets/text/en/studying.ftl"),
    include_str!("../../assets/text/en/variants.ftl"),
    include_str!("../../assets/text/en/friends.ftl"),
    include_str!("../../assets/text/en/trouble.ftl"),
];

pub struct Language {
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", &ENGLISH_FILES));
        &ENGLISH
    }

    fn new(tag: &str, files: &[&str]) -> Self {
        const TESTED: &str = "a test loads every language";
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect(TESTED)]);
        // egui has no right-to-left layout, so the marks around each argument could only do harm.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect(TESTED);
        for &file in files {
            bundle
                .add_resource(FluentResource::try_new(file.to_owned()).expect(TESTED))
                .expect(TESTED);
        }
        Self { bundle }
    }

    pub fn say(&self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Verbatim(text) => return text.clone(),
            Message::Fluent { id, arguments } => (*id, arguments),
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(*name, *number),
                Argument::Words(words) => values.set(*name, self.say(words)),
            }
        }
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let words =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{id}: {errors:?}");
        words.map_or_else(|| id.to_owned(), String::from)
    }
}

/// For the commands, whose output never follows the player's language.
pub fn english(message: impl Into<Message>) -> String {
    Language::english().say(&message.into())
}
