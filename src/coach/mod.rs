//! What happened in a game and why. All of it is enums and cells, which `text` puts into words.
//! `docs/coach.md` explains the ideas.
//!
//! Each part builds on those before it: `tactics` reads a position, `value` measures a move, `plan`
//! finds a way to win, `comment` says what speaks for or against a move, and `scene` draws that.
//! `openings` is the course of first moves. A `hint`, a `review` and an `exercise` are made of those.

mod comment;
mod exercise;
mod hint;
pub mod openings;
mod plan;
mod review;
mod scene;
mod tactics;
#[cfg(test)]
mod tests;
mod value;

pub use comment::{Cause, Detour, Fault, Idea, Merit};
pub use exercise::{
    Difficulty, Goal, Judgement, LESSONS, Lesson, LessonStep, Puzzle, Theme, Topic, collection,
    is_puzzle_like, nearest_puzzles,
};
pub use hint::{Basis, Hint, HintStep};
pub use plan::{Finish, FollowUp, Plan};
pub use review::{ErrorKind, Moment, MomentKind, Review, ReviewedMove, Story, Weakness};
pub use scene::{Illustration, Mark, OwnRows, Picture, Remark, Scene};
pub use tactics::Fork;
pub use value::{
    Assessment, Audience, BestLine, Outlook, Stakes, Verdict, best_move, chances_are_estimated,
};
#[cfg(any(test, feature = "maintain"))]
pub use {exercise::puzzle_generator, plan::continuation};
