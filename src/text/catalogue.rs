//! Putting messages into words.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Argument, Message};
use crate::profile::Language;

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "menus" "people" "playing" "coach" "learning" "studying" "variants" "friends" "trouble")
    };
    ($tag:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../assets/text/", $tag, "/", $name, ".ftl"))),*]
    };
}

pub(super) fn files(language: Language) -> &'static [&'static str] {
    match language {
        Language::German => files!("de"),
        Language::English => files!("en"),
        Language::Spanish => files!("es"),
        Language::French => files!("fr"),
        Language::Italian => files!("it"),
        Language::Polish => files!("pl"),
        Language::Portuguese => files!("pt-BR"),
        Language::Turkish => files!("tr"),
        Language::Russian => files!("ru"),
        Language::Japanese => files!("ja"),
        Language::Chinese => files!("zh-Hans"),
    }
}

/// Writes a number of at least `LEAST` in groups of three digits, which Fluent does not do itself.
fn grouped<const SEPARATOR: char, const LEAST: u32, Cache>(
    value: &FluentValue,
    _: &Cache,
) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut digits = (number.value >= LEAST.into()).then(|| number.value.to_string())?;
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, SEPARATOR);
    }
    Some(digits)
}

struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    fn new(language: Language) -> Self {
        const TESTED: &str = "a test loads every language";
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect(TESTED)]);
        // egui has no right-to-left layout, so the marks around each argument could only do harm.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect(TESTED);
        for &file in files(language) {
            bundle
                .add_resource(FluentResource::try_new(file.to_owned()).expect(TESTED))
                .expect(TESTED);
        }
        Self(bundle)
    }

    fn with_grouped_digits(language: Language) -> Self {
        use Language::*;
        let mut catalogue = Self::new(language);
        catalogue.0.set_formatter(Some(match language {
            English | Japanese | Chinese => grouped::<',', 1000, _>,
            German | Portuguese | Turkish => grouped::<'.', 1000, _>,
            Spanish | Italian => grouped::<'.', 10_000, _>,
            French | Russian => grouped::<'\u{A0}', 1000, _>,
            Polish => grouped::<'\u{A0}', 10_000, _>,
        }));
        catalogue
    }

    fn say(&self, message: &Message) -> String {
        let (id, arguments) = match message {
            Message::Verbatim(text) => return text.clone(),
            Message::Fluent { id, arguments } => (*id, arguments),
        };
        let mut values = FluentArgs::with_capacity(2 * arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(*name, *number),
                Argument::Words(words) => {
                    values.set(*name, self.say(words));
                    // So that a verb can agree with "you", and never with a name that reads the same.
                    values.set(format!("{name}-is"), words.id().unwrap_or("text"));
                }
            }
        }
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let words =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{id}: {errors:?}");
        words.map_or_else(|| id.to_owned(), String::from)
    }
}

/// Each language is parsed when it is first spoken.
pub fn say_in(language: Language, message: impl Into<Message>) -> String {
    static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    CATALOGUES[language as usize]
        .get_or_init(|| Catalogue::with_grouped_digits(language))
        .say(&message.into())
}

/// For the commands, whose output never follows the player's language. Its numbers are bare digits.
pub fn english(message: impl Into<Message>) -> String {
    static PLAIN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English));
    PLAIN.say(&message.into())
}
