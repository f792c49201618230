//! Setting up a position disc by disc, over the study that it will replace.

mod state;
mod view;

pub use state::SetUpScreen;
