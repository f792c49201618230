//! Puzzles and lessons: what they ask for, and how a try is explained.

mod goal;
mod judgement;
mod lessons;
mod puzzle;
#[cfg(any(test, feature = "maintain"))]
pub mod puzzle_generator;

pub use goal::Goal;
pub use judgement::Judgement;
pub use lessons::{LESSONS, Lesson, LessonStep, Topic};
pub use puzzle::{Difficulty, Puzzle, Theme, collection, is_puzzle_like, nearest_puzzles};
