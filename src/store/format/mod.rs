//! The stored formats. They have their own types and words, so that no refactoring can change a file.
//!
//! An old file is migrated in memory as it is read, and replaced whole when it next changes. So a
//! folder may hold both versions, and a kill at any moment leaves each file in one or the other.

mod convert;
mod convert_friends;
mod convert_people;
mod convert_rules;
mod convert_study;
mod files;
pub mod keys;
mod migrate;
mod moves;
mod v1;
mod v2;
mod versions;

pub use files::{
    WindowSize, game_text, pairing_text, parse_game, parse_pairing, parse_people, parse_progress,
    parse_resume, parse_statistics, parse_window, people_text, progress_text, resume_text,
    statistics_text, window_text,
};
pub use v2::VERSION;
