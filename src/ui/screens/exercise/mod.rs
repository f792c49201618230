//! A puzzle, a step of a lesson, or another try at an error.

mod state;
mod view;

pub use state::ExerciseScreen;
