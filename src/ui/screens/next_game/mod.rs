//! The one page that sets a game up.

mod seats;
mod state;
mod view;

pub use state::NextGameScreen;
