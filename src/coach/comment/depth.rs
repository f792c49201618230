//! The longer look at a move that changed the result: the answer, the moves that would have done,
//! and a reason where none was in plain sight.

use super::fault::{Cause, Depth, Fault};
use super::merit::{Idea, Merit};
use crate::coach::plan::Plan;
use crate::coach::tactics::is_opening;
use crate::coach::value::{Stakes, best_move, moves_for};
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Column, Move};

/// Of the moves that keep a result, this many are searched for a plan.
const MOST_STARTS: usize = 3;

impl Fault {
    pub fn deepen(&mut self, solver: &Solver, budget: &Budget) -> Option<()> {
        let kept = match self.stakes {
            Stakes::Win => Prospect::Win,
            Stakes::Draw => Prospect::Draw,
            _ => return None,
        };
        let (board, next) = (self.board.clone(), self.next());
        let better = self.better.dropped().filter(|_| board.rules().has_only_drops())?;
        let (reply, value) = best_move(&next, solver, budget)?;
        let keepers: Vec<_> = moves_for(kept, &board, solver, budget).flatten().collect();
        let mut idea = None;
        if self.cause == Cause::Deep && is_opening(&board) {
            let merit = plainest(&board, &keepers)?;
            (self.cause, self.better, idea) = (Cause::Opening, merit.played, Some(merit.idea));
        } else if self.cause == Cause::Deep {
            let allowed = deep_plan(&next, reply.dropped()?, value.prospect(), solver, budget);
            match (allowed, deep_plan(&board, better, kept, solver, budget)) {
                (Some(allowed), missed) if worth(Some(&allowed)) >= worth(missed.as_ref()) => {
                    self.cause = Cause::AllowedPlan(allowed.into());
                    if let Some(missed) = missed {
                        self.better = missed.first().column().into();
                        idea = Some(Idea::Begins(missed.into()));
                    }
                }
                (_, Some(missed)) => {
                    self.better = missed.first().column().into();
                    self.cause = Cause::MissedPlan(missed.into());
                }
                _ => {}
            }
        }
        let equals = keepers.into_iter().filter(|&it| Move::Drop(it) != self.better).collect();
        self.depth = Depth { reply: Some((reply, value.prospect())), equals, idea };
        Some(())
    }
}

/// A reason before an example, and a way to win before a way to draw.
fn worth(plan: Option<&Plan>) -> Option<(bool, bool)> {
    plan.map(|it| (it.is_reliable(), !it.only_draws()))
}

/// The plan of `best`, or of another move with its `result` if that is easier to explain.
fn deep_plan(
    board: &Board,
    best: Column,
    result: Prospect,
    solver: &Solver,
    budget: &Budget,
) -> Option<Plan> {
    let others = moves_for(result, board, solver, budget).flatten().filter(|&it| it != best);
    let starts = Vec::from_iter([best].into_iter().chain(others).take(MOST_STARTS));
    Plan::deep(board, &starts, solver, budget)
}

/// The one of `columns` whose purpose is easiest to see.
fn plainest(board: &Board, columns: &[Column]) -> Option<Merit> {
    let merits = columns.iter().filter_map(|&it| Merit::at_a_glance(board, it));
    merits.map(Merit::or_lines).min_by_key(|merit| match &merit.idea {
        Idea::Middle => 0,
        Idea::Crosses { own, theirs } => 10 - own.len() - theirs.len(),
        Idea::Unseen => usize::MAX,
        _ => 1,
    })
}
