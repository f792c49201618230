//! What scores mean to a person: verdicts, reasons, explanations, puzzles and lessons. All
//! of it is enums and cells, which `text` puts into words.

mod assess;
mod explain;
mod hint;
mod lessons;
mod outlook;
mod puzzle;
pub mod puzzle_generator;
mod review;
mod tactics;
#[cfg(test)]
mod tests;

pub use assess::{Assessment, Verdict, best_move};
pub use explain::{Explanation, Pattern};
pub use hint::{Hint, Reason};
pub use lessons::{LESSONS, Lesson, Topic};
pub use outlook::Outlook;
pub use puzzle::{Difficulty, Goal, Puzzle, Theme, collection, daily};
pub use review::{Review, ReviewedMove};
pub use tactics::{Fork, Pace, Plan, WayToWin, is_on_own_row};
