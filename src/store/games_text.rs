//! Games and studies as a text that people can read, and that reads back.

use chrono::{DateTime, Datelike, Local, NaiveDate, SecondsFormat, Utc};

use super::input;
use crate::notation::{self, Reading, Tag};
use crate::rules::{Move, PerPlayer, Player};
use crate::session::{Name, Record, Study, StudyError};

const TITLE: &str = "Event";
const STARTED: &str = "Started";
const NAMES: PerPlayer<&str> = PerPlayer(["Player1", "Player2"]);
/// Its value is `study`, if it is there.
const KIND: &str = "Kind";

pub(super) struct Heading {
    pub title: Name,
    pub names: PerPlayer<Name>,
    pub started: Option<DateTime<Utc>>,
}

impl Heading {
    pub fn of_tags(tags: &[Tag]) -> Self {
        let value = |name: &str| Some(&*tags.iter().find(|it| it.name == name)?.value);
        let name = |text: Option<&str>| {
            let known = text.filter(|it| *it != "?" && !input::is_garbled(it));
            known.and_then(|it| Name::salvaged(it).ok()).unwrap_or_default()
        };
        let as_in_chess = PerPlayer(["White", "Black"]);
        Self {
            title: name(value(TITLE)),
            names: PerPlayer::from_fn(|it| name(value(NAMES[it]).or(value(as_in_chess[it])))),
            started: value(STARTED)
                .and_then(|it| it.parse().ok())
                .or_else(|| {
                    let day =
                        NaiveDate::parse_from_str(&value("Date")?.replace('.', "-"), "%F").ok()?;
                    Some(day.and_hms_opt(12, 0, 0)?.and_local_timezone(Local).single()?.to_utc())
                })
                .filter(|it: &DateTime<Utc>| (1970..3000).contains(&it.year())),
        }
    }
}

/// If the text has comments or variations. It has all that fit, and the error is of the first that did not.
pub(super) fn study(reading: &Reading) -> (Option<Box<Study>>, Option<StudyError>) {
    if reading.notes.is_empty() && reading.tags.iter().all(|it| it.name != KIND) {
        return (None, None);
    }
    let (mut study, mut left_out) = (Study::of_game(&reading.game), None);
    for note in &reading.notes {
        let comment = [study.comment(&note.path), &note.comment].join(" ");
        let added = study.add(&note.path).and_then(|()| study.set_comment(&note.path, &comment));
        left_out = left_out.or(added.err());
    }
    (Some(study.into()), left_out)
}

/// A paragraph for each. Only people's names are written.
pub fn games_text(records: &[Record]) -> String {
    let paragraph = |record: &Record| {
        let started = record.started.to_rfc3339_opts(SecondsFormat::Millis, true);
        let names = Player::BOTH.map(|it| (NAMES[it], record.seats[it].name().and_then(Name::get)));
        let kind = (KIND, record.study.as_ref().map(|_| "study"));
        let tags = [(TITLE, record.title.get()), (STARTED, Some(&*started)), kind]
            .into_iter()
            .chain(names);
        let tag = |(name, value): (&str, Option<&str>)| {
            Some(Tag { name: name.into(), value: value?.into() })
        };
        let tags: Vec<_> = tags.filter_map(tag).collect();
        notation::paragraph(&record.game.at_end(), &tags, &moves_with_comments(record))
    };
    records.iter().map(paragraph).collect::<Vec<_>>().join("\n")
}

pub fn moves_with_comments(record: &Record) -> String {
    let Some(study) = &record.study else { return notation::spell(record.game.history()) };
    let mut words = Vec::from_iter(comment(study, &[]));
    write_on(study, Vec::new(), &mut words);
    words.join(" ")
}

fn comment(study: &Study, path: &[Move]) -> Option<String> {
    let text = study.comment(path);
    (!text.is_empty()).then(|| format!("{{{}}}", notation::escaped(text)))
}

/// The main line after `path`, with each other move in parentheses after the main one.
fn write_on(study: &Study, mut path: Vec<Move>, words: &mut Vec<String>) {
    while let [main, others @ ..] = &study.moves_after(&path)[..] {
        let begun = |chosen: Move| {
            let path = [&path[..], &[chosen]].concat();
            (
                [chosen.to_string()].into_iter().chain(comment(study, &path)).collect::<Vec<_>>(),
                path,
            )
        };
        let (own, next) = begun(*main);
        words.extend(own);
        for &other in others {
            let (mut line, start) = begun(other);
            write_on(study, start, &mut line);
            words.push(format!("({})", line.join(" ")));
        }
        path = next;
    }
}
