//! The review of a game.

mod actions;
mod graph;
mod panel;
mod state;
mod view;

pub use state::ReviewScreen;
