//! The Game Menu.

mod entries;
mod modes;
mod state;
mod tiles;
mod view;

pub use state::MenuScreen;
