//! Choosing who plays a side: a person, or one of the ladder. All of those are open from the start.

mod state;
mod view;

pub use state::SeatScreen;
