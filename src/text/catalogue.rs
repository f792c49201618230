//! Putting messages into words.

use std::sync::OnceLock;
use std::{fmt, ptr};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Argument, Message};
use super::wording::Wording;
use crate::profile::Language;

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "menus" "people" "playing" "coach" "learning" "training" "studying" "variants" "friends" "trouble")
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

/// Whether a thousand is written `1,000` or `1000`.
#[derive(Clone, Copy, PartialEq)]
enum Digits {
    Grouped,
    Bare,
}

/// Takes a sentence from Fluent piece by piece, and notes where the cells of its arguments land.
struct Transcript<'a> {
    wording: Wording,
    arguments: &'a [(&'static str, Wording)],
}

impl fmt::Write for Transcript<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        // Fluent hands back the very slice that it was lent, so an argument is known by its address.
        match self.arguments.iter().find(|(_, argument)| ptr::eq(argument.text.as_str(), piece)) {
            Some((_, argument)) => self.wording.append(argument),
            None => self.wording.text.push_str(piece),
        }
        Ok(())
    }
}

struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// Each language is parsed when it is first spoken.
    fn of(language: Language) -> &'static Self {
        static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        CATALOGUES[language as usize].get_or_init(|| Self::parse(language))
    }

    fn parse(language: Language) -> Self {
        use Language::*;
        const TESTED: &str = "a test loads every language";
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect(TESTED)]);
        // The window has no right-to-left layout, so the marks around each argument could only do harm.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match language {
            English | Japanese | Chinese => grouped::<',', 1000, _>,
            German | Portuguese | Turkish => grouped::<'.', 1000, _>,
            Spanish | Italian => grouped::<'.', 10_000, _>,
            French | Russian => grouped::<'\u{A0}', 1000, _>,
            Polish => grouped::<'\u{A0}', 10_000, _>,
        }));
        for &file in files(language) {
            bundle
                .add_resource(FluentResource::try_new(file.to_owned()).expect(TESTED))
                .expect(TESTED);
        }
        Self(bundle)
    }

    fn word(&self, message: &Message, digits: Digits) -> Wording {
        match message {
            Message::Fluent { id, arguments } => self.fill_in(id, arguments, digits),
            Message::Verbatim(text) => text.clone().into(),
            Message::Cell { cell, name } => {
                Wording { text: name.clone(), cells: vec![(0..name.len(), *cell)] }
            }
        }
    }

    fn fill_in(&self, id: &str, arguments: &[(&'static str, Argument)], digits: Digits) -> Wording {
        let (mut values, mut worded) = (FluentArgs::with_capacity(2 * arguments.len()), Vec::new());
        for &(name, ref argument) in arguments {
            match argument {
                // As text it takes the default plural, which in English is the right one.
                Argument::Number(number @ 1000..) if digits == Digits::Bare => {
                    values.set(name, number.to_string());
                }
                Argument::Number(number) => values.set(name, *number),
                Argument::Words(words) => {
                    // So that a verb can agree with "you", and never with a name that reads the same.
                    values.set(format!("{name}-is"), words.id().unwrap_or("text"));
                    worded.push((name, self.word(words, digits)));
                }
            }
        }
        worded.iter().for_each(|(name, wording)| values.set(*name, wording.text.as_str()));

        let mut transcript = Transcript { wording: Wording::default(), arguments: &worded };
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let written = pattern.and_then(|pattern| {
            self.0.write_pattern(&mut transcript, pattern, Some(&values), &mut errors).ok()
        });
        debug_assert!(written.is_some() && errors.is_empty(), "{id}: {errors:?}");
        written.map_or_else(|| id.to_owned().into(), |()| transcript.wording)
    }
}

pub fn wording_in(language: Language, message: &Message) -> Wording {
    Catalogue::of(language).word(message, Digits::Grouped)
}

pub fn say_in(language: Language, message: impl Into<Message>) -> String {
    wording_in(language, &message.into()).text
}

/// For the commands, whose output never follows the player's language.
pub fn english(message: impl Into<Message>) -> String {
    Catalogue::of(Language::English).word(&message.into(), Digits::Bare).text
}
