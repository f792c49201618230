//! Games that come from outside the folder, or leave it.

use std::path::Path;

use chrono::{SubsecRound, Utc};
use fastrand::Rng;

use super::disk::{self, Disk, Readers, RealDisk};
use super::problem::{Damage, FileError, SystemError};
use super::{format, input};
use crate::notation::{self, Form, MoveFault, NotationError, ReadOptions, Reading};
use crate::rules::PerPlayer;
use crate::session::{Counting, GameId, MatchLength, Name, Record, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// A new game, which stays out of the statistics.
    pub record: Record,
    /// `None` for an exported game, which leaves nothing to assume.
    pub form: Option<Form>,
}

/// Reads an exported game or any notation.
pub fn import_game(text: &str, options: ReadOptions) -> Result<Imported, FileError> {
    let (now, rng) = (Utc::now().trunc_subsecs(3), &mut Rng::new());
    if text.len() > input::LIMIT {
        Err(FileError::TooLarge { limit: input::LIMIT })
    } else if text.contains('\0') {
        // UTF-16 without its mark, where a zero between two digits would part them.
        Err(FileError::NotUtf8)
    } else if is_ron(text) {
        let record = format::parse_game(text, &GameId::draw(now, rng))?;
        let names = record.seats.0.iter().filter_map(Seat::name).chain([&record.title]);
        if names.map(Name::as_str).any(input::is_garbled) {
            return Err(FileError::NotUtf8);
        }
        let record = Record {
            counting: Counting::Never,
            match_length: MatchLength::SingleGame,
            ..record.detached()
        };
        Ok(Imported { record, form: None })
    } else {
        let Reading { game, form } =
            notation::read(text, options).map_err(|it| refusal(it, text))?;
        Ok(Imported { record: Record::new(game, PerPlayer::default(), now, rng), form: Some(form) })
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

pub fn import_file(path: &Path, options: ReadOptions) -> Result<Imported, FileError> {
    import_game(&input::read_file(path, input::LIMIT)?, options)
}

pub fn export_picture(bytes: &[u8], path: &Path) -> Result<(), SystemError> {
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
