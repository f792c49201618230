//! The list of saved games.

pub mod actions;
pub mod filter;
mod state;
mod view;

pub use state::GamesScreen;
