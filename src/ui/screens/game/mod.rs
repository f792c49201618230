//! The board during a game.

mod character;
mod controls;
mod ending;
mod friend;
mod player_card;
mod situation;
pub mod state;
mod status;
mod view;

pub use state::GameScreen;
