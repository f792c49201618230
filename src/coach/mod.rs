//! What scores mean to a person: verdicts, reasons, explanations, puzzles and lessons.

mod assess;
mod explain;
mod hint;
mod lessons;
mod puzzle;
pub mod puzzle_generator;
mod review;
mod sentence;
mod tactics;
#[cfg(test)]
mod tests;

pub use assess::{Assessment, Verdict, best_move};
pub use explain::Explanation;
pub use hint::Hint;
pub use lessons::{LESSONS, Lesson};
pub use puzzle::{Difficulty, Goal, Puzzle, Theme, collection, daily};
pub use review::{Review, ReviewedMove};
pub use sentence::outlook;
