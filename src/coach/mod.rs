//! What happened in a game and why: causes, plans, hints, puzzles and lessons. All of it is enums
//! and cells, which `text` puts into words. `docs/coach.md` explains the ideas.

mod assess;
mod best_line;
mod chances;
pub mod continuation;
mod fault;
mod follow_up;
mod forcing;
mod goal;
mod hint;
mod judgement;
mod last_chance;
mod lessons;
mod merit;
mod note;
mod note_scenes;
mod outlook;
mod picture;
mod plan;
mod puzzle;
pub mod puzzle_generator;
mod review;
mod scene;
mod story;
mod tactics;
#[cfg(test)]
mod tests;
mod turning_point;
mod weakness;

pub use assess::{Assessment, Verdict, best_move};
pub use best_line::BestLine;
pub use chances::chances_are_estimated;
pub use fault::{Cause, Fault};
pub use follow_up::FollowUp;
pub use goal::Goal;
pub use hint::{DropHint, Hint, HintStep};
pub use judgement::Judgement;
pub use lessons::{LESSONS, Lesson, Step, Topic};
pub use merit::Merit;
pub use note::{Note, Point, Slip};
pub use outlook::Outlook;
pub use picture::{Mark, OwnRows, Picture};
pub use plan::{Finish, Plan};
pub use puzzle::{Difficulty, Puzzle, Theme, collection, daily};
pub use review::{Review, ReviewedMove, Yardstick};
pub use scene::{Remark, Scene};
pub use tactics::{Fork, punishing_drop};
pub use weakness::{ErrorKind, Weakness};
