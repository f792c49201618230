//! Games that come from outside the folder, or leave it.

use std::path::Path;

use chrono::{SubsecRound, Utc};
use fastrand::Rng;

use super::disk::{self, Disk, RealDisk};
use super::problem::{Damage, FileError, SystemError};
use super::{format, input};
use crate::notation;
use crate::rules::{PerPlayer, Size};
use crate::session::{Counting, GameId, MatchLength, Record};

/// Reads an exported game or any notation, as a new game that stays out of the statistics.
pub fn import_game(text: &str, assumed: Size) -> Result<Record, FileError> {
    let (now, rng) = (Utc::now().trunc_subsecs(3), &mut Rng::new());
    if text.len() > input::LIMIT {
        Err(FileError::TooLarge { limit: input::LIMIT })
    } else if is_ron(text) {
        Ok(Record {
            counting: Counting::Never,
            match_length: MatchLength::SingleGame,
            ..format::parse_game(text, &GameId::draw(now, rng))?
        })
    } else {
        let game = notation::read(text, assumed).map_err(Damage::Notation)?;
        Ok(Record::new(game, PerPlayer::default(), now, rng))
    }
}

pub fn import_file(path: &Path, assumed: Size) -> Result<Record, FileError> {
    import_game(&input::read_file(path, input::LIMIT)?, assumed)
}

/// Writes a game where the player chose, and clears away what a killed export left there.
pub fn export_game(record: &Record, path: &Path) -> Result<(), SystemError> {
    RealDisk.replace(path, &format::game_text(record))?;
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
fn is_ron(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or_default();
    let opens =
        first.trim_start_matches(char::is_alphanumeric).starts_with('(') || first.starts_with("/*");
    opens && text.contains("version")
}
