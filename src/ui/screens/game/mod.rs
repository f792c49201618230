//! The board during a game.

mod achievement;
mod controls;
mod friend;
mod player_card;
mod situation;
pub mod state;
mod status;
mod view;

pub use state::GameScreen;
