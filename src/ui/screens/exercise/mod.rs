//! A puzzle, a step of a lesson, or another try at an error.

mod cards;
mod recording;
mod state;
mod view;

pub use state::ExerciseScreen;
