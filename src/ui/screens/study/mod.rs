//! The analysis board.

mod actions;
mod best_line;
mod state;
mod tree;
mod view;

pub use actions::StudyAction;
pub use state::StudyScreen;
