//! How one person is getting on.

mod rating_graph;
pub mod state;
mod tally;
mod view;

pub use state::ProgressScreen;
