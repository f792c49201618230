//! From a session's prompt to the search that answers it.

use std::time::Duration;

use super::judge::judge;
use crate::engine::{Budget, Solver};
use crate::session::{Allowance, Prompt, Reply};

/// `None` if `budget` was cancelled. The computer may think for `time`.
pub fn reply(
    prompt: &Prompt,
    seed: u64,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
) -> Option<Reply> {
    match *prompt {
        Prompt::Choose { ref board, level, allowance } => match allowance {
            Some(Allowance { usual, most }) => {
                level.choose(board, seed, time.min(usual), solver, &budget.within(most))
            }
            None => level.choose(board, seed, time, solver, budget),
        }
        .map(Reply::Move),
        Prompt::Judge { ref game, start, goal } => judge(game, start, goal, solver, budget),
    }
}
