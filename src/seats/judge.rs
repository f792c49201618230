//! The other side of an exercise.

use crate::coach::{self, Assessment, Explanation, Goal, Hint};
use crate::engine::{Budget, Solver};
use crate::rules::{Board, Column, Move};
use crate::session::Reply;

pub fn judge(
    board: &Board,
    column: Column,
    goal: Goal,
    moves_made: usize,
    solver: &Solver,
    budget: &Budget,
) -> Option<Reply> {
    let assessment = Assessment::of(board, column, solver, budget)?;
    if !goal.accepts(board, &assessment, moves_made) {
        return Some(Reply::Refuted(Explanation::of(board, assessment, solver, budget).into()));
    }
    let next = board.after(column).ok()?;
    let goes_on = matches!(goal, Goal::WinIn(_)) && next.outcome().is_none();
    let defence =
        if goes_on { Some(Move::Drop(coach::best_move(&next, solver, budget)?.0)) } else { None };
    Some(Reply::Accepted { merit: Hint::about(board, column, assessment.played)?, defence })
}
