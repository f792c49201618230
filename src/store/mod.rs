//! What is kept between launches. `docs/files.md` describes the files.

mod adding;
mod disk;
mod exchange;
mod folder;
mod format;
mod games_text;
mod home;
pub mod input;
mod outbox;
mod problem;
mod reader;
mod repair;
mod settings_file;
mod settings_syntax;
mod storage;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod write;
mod writer;

pub use adding::Added;
pub use exchange::{Imported, Readings, export_bytes, export_game, import_games, is_ron};
pub use format::WindowSize;
pub use games_text::{games_text, moves_with_comments};
pub use home::default_home;
pub use problem::{Damage, FileError, Problem, SettingFault, SystemError, Unsaved, describe};
pub use reader::{Reader, stored_window_size};
pub use storage::Store;
