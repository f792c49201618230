//! Games that come from outside the folder, or leave it.

use std::path::Path;

use chrono::{DateTime, SubsecRound, TimeDelta, Utc};
use fastrand::Rng;

use super::disk::{self, Disk, Readers, RealDisk};
use super::problem::{Damage, FileError, SystemError};
use super::{format, games_text, input};
use crate::notation::{self, Contents, Form, MoveFault, NotationError, ReadOptions, Reading};
use crate::rules::PerPlayer;
use crate::session::{Counting, GameId, MatchLength, Name, Record, Seat, StudyError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// A new game, which stays out of the statistics.
    pub record: Record,
    /// `None` for a game's own file, which leaves nothing to assume.
    pub form: Option<Form>,
    /// The text has said when it began.
    pub is_dated: bool,
    /// Why its study lacks some comments or variations.
    pub left_out: Option<StudyError>,
}

/// Each way to read a text. There is at least one.
pub type Readings = Vec<Contents<Imported>>;

/// Reads an exported game or any notation.
pub fn import_games(text: &str, options: ReadOptions) -> Result<Readings, FileError> {
    let (now, rng) = (Utc::now().trunc_subsecs(3), &mut Rng::new());
    if text.len() > input::GAMES_LIMIT {
        Err(FileError::TooLarge { limit: input::GAMES_LIMIT })
    } else if text.contains('\0') {
        // UTF-16 without its mark, where a zero between two digits would part them.
        Err(FileError::NotUtf8)
    } else if is_ron(text) {
        Ok(vec![Contents::One(own_file(text, &GameId::draw(now, rng))?.into())])
    } else {
        let readings = notation::read(text, options).map_err(|it| refusal(it, text))?;
        let in_order = |contents: Contents| {
            // The newest is listed first.
            let mut times = (0..).map(|earlier| now - TimeDelta::milliseconds(earlier));
            contents.map(|reading| of_reading(reading, times.next().unwrap_or(now), rng))
        };
        Ok(readings.into_iter().map(in_order).collect())
    }
}

fn own_file(text: &str, id: &GameId) -> Result<Imported, FileError> {
    if text.len() > input::LIMIT {
        return Err(FileError::TooLarge { limit: input::LIMIT });
    }
    let record = format::parse_game(text, id)?;
    let names = record.seats.0.iter().filter_map(Seat::name).chain([&record.title]);
    if names.map(Name::as_str).any(input::is_garbled) {
        return Err(FileError::NotUtf8);
    }
    let (counting, match_length) = (Counting::Never, MatchLength::SingleGame);
    let record = Record { counting, match_length, ..record.detached() };
    Ok(Imported { record, form: None, is_dated: true, left_out: None })
}

fn of_reading(reading: Reading, now: DateTime<Utc>, rng: &mut Rng) -> Imported {
    let (study, left_out) = games_text::study(&reading);
    let heading = games_text::Heading::of_tags(&reading.tags);
    let seats = PerPlayer(heading.names.0.map(Seat::Person));
    let record = Record::new(reading.game, seats, heading.started.unwrap_or(now), rng);
    Imported {
        record: Record { title: heading.title, study, ..record },
        form: Some(reading.form),
        is_dated: heading.started.is_some(),
        left_out,
    }
}

/// A title that did not decode does no harm, and so is not blamed for a column that is full.
fn refusal(error: NotationError, text: &str) -> FileError {
    let is_about_the_rules = matches!(
        error,
        NotationError::Move { fault: MoveFault::Illegal(_) | MoveFault::GameEnded(_), .. }
    );
    if input::is_garbled(text) && !is_about_the_rules {
        FileError::NotUtf8
    } else {
        Damage::Notation(error).into()
    }
}

pub fn export_bytes(bytes: &[u8], path: &Path) -> Result<(), SystemError> {
    Ok(disk::replace_bytes(path, bytes, Readers::Usual)?)
}

/// Writes a game where the player chose, and clears away what a killed export left there.
pub fn export_game(record: &Record, path: &Path) -> Result<(), SystemError> {
    let record = Record { counting: Counting::Never, ..record.clone().detached() };
    RealDisk.replace(path, &format::game_text(&record), Readers::Usual)?;
    if let (Some(folder), Some(name)) = (std::path::absolute(path)?.parent(), path.file_name()) {
        let is_ours = |leftover: &Path| {
            input::read_file(leftover, input::LIMIT)
                .is_ok_and(|text| text.is_empty() || is_ron(&text))
        };
        let leftovers = disk::leftovers(folder, |file| name == file);
        leftovers
            .iter()
            .filter(|leftover| is_ours(leftover))
            .for_each(|leftover| drop(RealDisk.remove(leftover)));
    }
    Ok(())
}

/// Whether, after any comments, it opens like a RON struct and has a version.
pub fn is_ron(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or_default();
    let opens =
        first.trim_start_matches(char::is_alphanumeric).starts_with('(') || first.starts_with("/*");
    opens && text.contains("version")
}
