//! Playing a friend on another computer: the lobby before a game, and the link during one.

mod actions;
mod hosting;
mod joining;
mod link;
mod lobby;
mod playing;
#[cfg(all(test, feature = "online"))]
mod tests;
mod trouble;

pub use actions::FriendAction;
pub use hosting::Hosting;
pub use joining::Joining;
pub use link::{Link, LinkState};
pub use lobby::{Lobby, Stage};
pub use trouble::Trouble;
