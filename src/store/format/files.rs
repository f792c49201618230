//! Each file from its text, whatever the version, and back in the current one.

use super::v2::{self, VERSION};
use super::versions::{parse, to_ron};
use super::{convert, convert_friends, convert_people, migrate};
use crate::net::Pairing;
use crate::profile::{AllProgress, People, Statistics};
use crate::session::{GameId, PairingId, Record};
use crate::store::problem::FileError;

/// The window's inner size in the system's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

pub fn parse_game(text: &str, id: &GameId) -> Result<Record, FileError> {
    Ok(convert::record(&parse(text, migrate::game)?, id.clone())?)
}

pub fn game_text(record: &Record) -> String {
    to_ron(&convert::stored_game(record), 1)
}

/// `stored_game` is for the migration, which learns from it who played.
pub fn parse_statistics(
    text: &str,
    stored_game: impl Fn(&GameId) -> Option<Record>,
) -> Result<Statistics, FileError> {
    let game_of = |id: &str| Some(convert::stored_game(&stored_game(&GameId::parse(id)?)?));
    Ok(convert::statistics(&parse(text, |old| Ok(migrate::statistics(old, game_of)))?)?)
}

pub fn statistics_text(statistics: &Statistics) -> String {
    to_ron(&convert::stored_statistics(statistics), 2)
}

pub fn parse_progress(text: &str) -> Result<AllProgress, FileError> {
    Ok(convert_people::all_progress(parse(text, |old| Ok(migrate::progress(old)))?)?)
}

pub fn progress_text(progress: &AllProgress) -> String {
    to_ron(&convert_people::stored_all_progress(progress), 2)
}

pub fn parse_people(text: &str) -> Result<People, FileError> {
    Ok(convert_people::people(&parse(text, Ok)?)?)
}

pub fn people_text(people: &People) -> String {
    to_ron(&convert_people::stored_people(people), 2)
}

pub fn parse_pairing(text: &str, id: PairingId) -> Result<Pairing, FileError> {
    Ok(convert_friends::pairing(&parse(text, Ok)?, id)?)
}

pub fn pairing_text(pairing: &Pairing) -> String {
    to_ron(&convert_friends::stored_pairing(pairing), 1)
}

pub fn parse_resume(text: &str) -> Result<Option<GameId>, FileError> {
    Ok(GameId::parse(&parse::<v2::Resume, _>(text, Ok)?.game))
}

pub fn resume_text(game: &GameId) -> String {
    to_ron(&v2::Resume { version: VERSION, game: game.as_str().to_owned() }, 1)
}

pub fn parse_window(text: &str) -> Result<WindowSize, FileError> {
    let v2::Window { width, height, .. } = parse(text, Ok)?;
    Ok(WindowSize { width, height })
}

pub fn window_text(WindowSize { width, height }: WindowSize) -> String {
    to_ron(&v2::Window { version: VERSION, width, height }, 1)
}
