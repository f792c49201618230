//! What is kept between launches. `docs/files.md` describes the files.

mod disk;
mod exchange;
mod folder;
mod format;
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

pub use exchange::{Imported, export_game, export_picture, import_file, import_game, is_ron};
pub use format::WindowSize;
pub use home::default_home;
pub use problem::{Damage, FileError, Problem, SettingFault, SystemError, Unsaved, describe};
pub use reader::{Reader, stored_window_size};
pub use storage::Store;
