//! The source and the Fluent files, checked against each other.

use std::collections::{BTreeMap, BTreeSet};

use super::language::ENGLISH_FILES;
use super::{Message, english, msg};
use crate::source_files::source_files;

type Names = BTreeSet<String>;

fn leading_name(text: &str) -> String {
    text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_' || c == '-').collect()
}

/// Each message's id, with the arguments that it uses itself and the messages that it takes in.
fn written() -> BTreeMap<String, [Names; 2]> {
    let mut messages: Vec<(String, [Names; 2])> = Vec::new();
    for line in
        ENGLISH_FILES.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(char::is_alphabetic) {
            messages.push((leading_name(line), Default::default()));
        }
        if let Some((_, [arguments, parts])) = messages.last_mut() {
            arguments.extend(line.split('$').skip(1).map(leading_name));
            let placed = line.split('{').skip(1).map(leading_name);
            parts.extend(placed.filter(|name| name.starts_with(char::is_lowercase)));
        }
    }
    messages.into_iter().collect()
}

/// Each message's id, with all the arguments that it needs.
fn defined() -> BTreeMap<String, Names> {
    let written = &written();
    let needed = |(id, [own, parts]): (&String, &[Names; 2])| {
        (
            id.clone(),
            own.iter().chain(parts.iter().flat_map(|part| &written[part][0])).cloned().collect(),
        )
    };
    written.iter().map(needed).collect()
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
fn every_message_that_is_used_exists_and_gets_just_its_arguments() {
    let (defined, used) = (defined(), used());
    assert!(used.len() > 400);
    for (id, arguments) in used {
        assert_eq!(defined.get(&id), Some(&arguments), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let used: Names = used()
        .into_iter()
        .map(|(id, _)| id)
        .chain(written().into_values().flat_map(|[_, parts]| parts))
        .collect();
    let unused: Vec<_> = defined().into_keys().filter(|id| !used.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_message_can_be_said() {
    for (id, arguments) in defined() {
        let arguments = arguments.into_iter().map(|name| (&*name.leak(), 2_usize.into())).collect();
        let words = english(Message::Fluent { id: id.clone().leak(), arguments });
        assert!(!words.is_empty() && !words.contains(['{', '\u{2068}']), "{id}: {words}");
    }
}

#[test]
fn numbers_choose_their_plurals_and_names_stay_text() {
    let unfinished = |moves: usize| english(msg!("listed-unfinished", moves));
    assert_eq!([1, 2].map(unfinished), ["Unfinished, 1 move", "Unfinished, 2 moves"]);
    assert_eq!(english(msg!("set-first", name = "{ $name }")), "{ $name } starts first.");
}
