//! The running game. It outlives its screen, so that a menu or a question neither drops nor stops it.

mod achievement;
mod link;
mod playing;
mod starting;
mod state;
mod trouble;
mod with_friend;

pub use link::{Link, LinkState};
pub use state::{Presence, RunningGame};
pub use trouble::Trouble;
