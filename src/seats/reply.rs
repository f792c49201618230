//! From a session's prompt to the search that answers it.

use std::time::Duration;

use fastrand::Rng;

use super::judge::judge;
use crate::engine::{Budget, Level, Solver, stubborn_defences};
use crate::rules::{Column, Game};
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

/// Of Master's stubborn defences, one that the fewest of the `beaten` games went through.
pub fn unbeaten_defence(
    prompt: &Prompt,
    beaten: &[Game],
    seed: u64,
    solver: &Solver,
    budget: &Budget,
) -> Option<Reply> {
    let Prompt::Choose { board, level: Level::Master, .. } = prompt else { return None };
    let mut defences = (!beaten.is_empty()).then(|| stubborn_defences(board, solver, budget))??;
    Rng::with_seed(seed ^ board.discs() as u64).shuffle(&mut defences);
    let times_beaten = |&column: &Column| {
        let next = board.after(column).ok().map(|it| it.likeness());
        let long = beaten.iter().filter(|game| game.cursor() > board.discs());
        long.filter(|game| Some(game.board_after(board.discs() + 1).likeness()) == next).count()
    };
    defences.into_iter().min_by_key(times_beaten).map(|column| Reply::Move(column.into()))
}
