//! The source and the Fluent files of every language, checked against each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::catalogue::files;
use super::{Argument, Message, date, english, msg, say_in, wording_in};
use crate::profile::{Language, Numbering};
use crate::rules::{Cell, Column, Size};
use crate::source_files::source_files;

type Names = BTreeSet<String>;

const PLURALS: [&str; 4] = ["one", "few", "many", "other"];

/// What a message needs and offers.
#[derive(Clone, Default)]
struct Signature {
    arguments: Names,
    /// The messages that it takes in.
    parts: Names,
    /// What it chooses by, such as `shape: stacked`.
    cases: Names,
    plurals: Vec<Vec<&'static str>>,
}

impl Signature {
    fn add(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let name = match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.trim_end_matches("-is").into());
                id.name
            }
            InlineExpression::MessageReference { id, .. } => {
                self.parts.insert(id.name.into());
                return;
            }
            InlineExpression::StringLiteral { .. } => return,
            other => panic!("{other:?} cannot be checked"),
        };
        let Expression::Select { variants, .. } = expression else { return };
        variants.iter().for_each(|variant| self.add(&variant.value));
        let keys = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => Some(name),
            VariantKey::NumberLiteral { .. } => None,
        });
        let (plurals, cases): (Vec<_>, Vec<_>) = keys.partition(|key| PLURALS.contains(key));
        self.cases.extend(cases.iter().map(|key| format!("{name}: {key}")));
        self.plurals.push(plurals);
    }
}

/// By id, each with all that its parts have.
fn signatures(language: Language) -> BTreeMap<String, Signature> {
    let entries =
        files(language).iter().flat_map(|file| fluent_syntax::parser::parse(*file).unwrap().body);
    let patterns: BTreeMap<_, _> = entries
        .filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value.unwrap())),
            _ => None,
        })
        .collect();
    let signature = |id: &str| {
        let (mut signature, mut added) = (Signature::default(), Names::new());
        signature.add(&patterns[id]);
        while let Some(part) = signature.parts.difference(&added).next().cloned() {
            signature
                .add(patterns.get(&*part).unwrap_or_else(|| panic!("{language:?} lacks {part}")));
            added.insert(part);
        }
        signature
    };
    patterns.keys().map(|&id| (id.to_owned(), signature(id))).collect()
}

fn leading_name(text: &str) -> String {
    text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
}

/// The id and the arguments of each `msg!` outside the tests.
fn used() -> Vec<(String, Names)> {
    let call = |text: &str| {
        let (id, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut arguments, mut depth) = (Names::new(), 0);
        for (at, c) in rest.char_indices() {
            match c {
                ')' if depth == 0 => break,
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => drop(arguments.insert(leading_name(&rest[at + 1..]))),
                _ => {}
            }
        }
        arguments.remove("");
        Some((id.to_owned(), arguments))
    };
    let calls = |code: &str| {
        code.match_indices("msg!(")
            .filter_map(|(at, start)| call(&code[at + start.len()..]))
            .collect::<Vec<_>>()
    };
    source_files().values().flat_map(|code| calls(code)).collect()
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_cases() {
    let (used, source) = (used(), signatures(Language::English));
    assert!(used.len() > 1000);
    for language in Language::ALL {
        let signatures = signatures(language);
        for (id, arguments) in &used {
            let signature = signatures.get(id).unwrap_or_else(|| panic!("{language:?} lacks {id}"));
            assert_eq!(signature.arguments, *arguments, "{id} in {language:?}");
            // Whether a verb changes for "you" is each language's own affair.
            let mut lacking = source[id].cases.difference(&signature.cases);
            assert!(lacking.all(|it| it.ends_with("-is: your-side")), "{id} in {language:?}");
            for case in signature.cases.difference(&source[id].cases) {
                let held = case.split_once("-is: ").map(|(_, held)| held);
                let is_known = held.is_some_and(|it| it == "text" || source.contains_key(it));
                assert!(is_known, "{id} in {language:?} is never given {case}");
            }
        }
    }
}

#[test]
fn every_message_is_used() {
    let used: Names = used().into_iter().map(|(id, _)| id).collect();
    for language in Language::ALL {
        let signatures = signatures(language);
        let parts: Names = signatures.values().flat_map(|it| it.parts.clone()).collect();
        let unused: Vec<_> =
            signatures.keys().filter(|id| !used.contains(*id) && !parts.contains(*id)).collect();
        assert_eq!(unused, [""; 0], "{language:?}");
    }
}

#[test]
fn every_message_can_be_said_and_has_its_languages_plurals() {
    let used: Names = used().into_iter().map(|(id, _)| id).collect();
    for language in Language::ALL {
        let needed: &[_] = match language {
            Language::Polish | Language::Russian => &PLURALS[..3],
            Language::Japanese | Language::Chinese => &[],
            _ => &PLURALS[..1],
        };
        for (id, signature) in signatures(language).into_iter().filter(|(id, _)| used.contains(id))
        {
            for mut plurals in signature.plurals {
                plurals.retain(|&it| it != "other");
                assert!(plurals.is_empty() || plurals == needed, "{id} in {language:?}");
            }
            let arguments =
                signature.arguments.into_iter().map(|name| (&*name.leak(), Argument::from("2")));
            let message = Message::Fluent { id: id.clone().leak(), arguments: arguments.collect() };
            let words = say_in(language, message);
            assert!(!words.is_empty() && !words.contains(['{', '\u{2068}']), "{id}: {words}");
        }
    }
}

#[test]
fn numbers_choose_their_plurals_and_names_stay_text() {
    let unfinished = |moves: usize| english(msg!("listed-unfinished", moves));
    assert_eq!([1, 2].map(unfinished), ["Unfinished, 1 move", "Unfinished, 2 moves"]);
    let games = |count: usize| say_in(Language::Russian, msg!("games-listed", count));
    assert_eq!([1, 2, 5, 21].map(games), ["1 партия", "2 партии", "5 партий", "21 партия"]);
    assert_eq!(english(msg!("set-first", name = "{ $name }")), "{ $name } starts first.");
}

#[test]
fn a_verb_agrees_with_you_but_not_with_a_name_that_reads_the_same() {
    let agrees = |opponent: Message| {
        english(msg!("merit-spoils", opponent, theirs = 1_usize)).contains("you have")
    };
    assert_eq!([msg!("your-side"), Message::verbatim("you")].map(agrees), [true, false]);
}

#[test]
fn a_wording_knows_where_its_cells_are_and_takes_no_name_for_one() {
    let [d6, a6] = [3, 0].map(|index| Cell::new(Column::from_index(index).unwrap(), 0));
    let answer = |cell| {
        let cell = Message::cell(cell, Size::STANDARD, Numbering::FromTop);
        msg!("best-answer", result = "win", opponent = "D6", cell)
    };
    for language in Language::ALL {
        let mut wording = wording_in(language, &answer(d6).then(answer(a6)));
        wording.replace(0..0, "Well… ");
        let found = wording.cells.iter().map(|(name, cell)| (&wording.text[name.clone()], *cell));
        assert_eq!(Vec::from_iter(found), [("D6", d6), ("A6", a6)], "{}", wording.text);
    }
}

#[test]
fn dates_and_numbers_follow_the_language_but_not_in_the_commands() {
    use Language::{English, French, German, Japanese, Polish};
    let figures = |language| [999, 1000, 1_234_567].map(|it| say_in(language, Message::figure(it)));
    assert_eq!(figures(English), ["999", "1,000", "1,234,567"]);
    assert_eq!(figures(German), ["999", "1.000", "1.234.567"]);
    assert_eq!(figures(Polish), ["999", "1000", "1\u{A0}234\u{A0}567"]);
    assert_eq!(english(Message::figure(1000)), "1000");
    assert_eq!(english(msg!("listed-unfinished", moves = 1001_usize)), "Unfinished, 1001 moves");

    let noon = chrono::TimeZone::with_ymd_and_hms(&chrono::Local, 2026, 3, 5, 12, 7, 0).unwrap();
    let dates = [English, German, French, Japanese].map(|it| say_in(it, date(noon.to_utc())));
    assert_eq!(
        dates.map(|it| it.replace('\u{A0}', " ")),
        ["5 Mar 2026, 12:07", "5. März 2026, 12:07", "5 mars 2026, 12:07", "2026年3月5日 12:07"]
    );
}

#[test]
fn each_translation_is_labelled_and_names_the_game_as_its_desktop_entry_does() {
    let entry = include_str!("../../assets/linux/connect_four.desktop");
    for language in Language::ALL.into_iter().filter(|&it| it != Language::English) {
        assert!(files(language).iter().all(|file| file.starts_with("### Model-translated")));
        let locale = language.tag().replace("Hans", "CN").replace('-', "_");
        let name = format!("Name[{locale}]={}", say_in(language, msg!("app-name")));
        for line in [name, format!("Comment[{locale}]="), format!("Keywords[{locale}]=")] {
            assert!(entry.contains(&line), "{line}");
        }
    }
}
