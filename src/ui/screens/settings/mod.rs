//! Settings.

mod first;
mod friends;
mod state;
mod symbols;
mod view;

pub use state::SettingsScreen;
