//! Inviting a friend on another computer, or joining one.

pub mod actions;
mod hosting;
mod joining;
mod meeting;
mod state;
mod view;

pub use state::FriendScreen;
