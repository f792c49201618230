//! A hint in two steps: where to look, then the move and why.

use std::time::Duration;

use super::comment::{Detour, Idea, Merit};
use super::openings::Route;
use super::plan::{Finish, Plan};
use super::scene::{Mark, Picture};
use super::tactics::safe_moves;
use super::value::best_move;
use crate::engine::{Budget, Evaluation, Score, Solver};
use crate::rules::{Board, Move};

/// With more cells left, nobody can check that waiting wins.
const COUNTABLE_CELLS: usize = 16;
/// A win that scores more is quicker than filling the board.
const SLOW_WIN: i32 = 2;
const HOPELESS_PERCENT: usize = 2;
/// For the reason of a deep win. The move itself is known by then.
const THINKING_TIME: Duration = Duration::from_millis(700);
const CANDIDATES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStep {
    #[default]
    WhereToLook,
    TheMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub merit: Merit,
    /// Of the move, for the player who makes it.
    pub value: Evaluation,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Search,
    /// The opening course, which also warns of a move.
    Course {
        tempting: Option<Detour>,
    },
}

impl Hint {
    /// `None` if the game is over or `budget` was cancelled.
    pub fn of(board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        Self::for_move(board, best_move(board, solver, budget)?, solver, budget)
    }

    /// For a move that is known to be best already, with its value.
    pub fn for_move(
        board: &Board,
        (best, value): (Move, Evaluation),
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let score = value.score().map_or(0, Score::value);
        let first = |plan: &Plan| Move::Drop(plan.first().column());
        // Of equally fast wins, one with a plan to show.
        let plan =
            (score > 0).then(|| Plan::find(board, solver, budget)).flatten().filter(|plan| {
                suits_a_hint(plan, score)
                    && (first(plan) == best || plan.wins_fastest(solver, budget))
            });
        let merit = Merit::with_plan(board, plan.as_ref().map_or(best, first), plan)?;
        let merit = merit.or_short_win(value, budget);
        let merit = match value.score() {
            Some(_) if score >= 0 => merit.or_deep_plan(solver, &budget.within(THINKING_TIME)),
            _ => merit.or_lines(),
        };
        Some(Self { merit, value, basis: Basis::Search })
    }

    /// For the next move of a line of the opening course.
    pub fn on_route(route: Route, board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        let column = route.next_move(board)?;
        let value = Evaluation::Proven(-solver.score(&board.after(column).ok()?, budget)?);
        let is_the_plan = board.discs() + 1 == route.line().game.cursor();
        let merit = match is_the_plan.then(|| Plan::proven(board, column, solver, budget)).flatten()
        {
            Some(plan) => Merit::new(board, column, Idea::Begins(plan.into())),
            None => Merit::at_a_glance(board, column)?
                .or_deep_plan(solver, &budget.within(THINKING_TIME)),
        };
        let has_room =
            !matches!(merit.idea, Idea::Begins(_) | Idea::Blocks { .. } | Idea::Stops(_));
        let tempting = has_room.then(|| Detour::most_tempting(board, solver, budget)).flatten();
        // One cell cannot be shown as both wanted and wrong.
        let marks = Picture::of_merit(&merit, false).marks;
        let tempting = tempting.filter(|it| marks.iter().all(|&(cell, _)| cell != it.played));
        Some(Self { merit, value, basis: Basis::Course { tempting } })
    }

    /// By the estimate, where there is no proof.
    pub fn looks_lost(&self) -> bool {
        self.value.result().is_none() && self.value.percent() <= HOPELESS_PERCENT
    }

    pub fn picture(&self, step: HintStep) -> Picture {
        let (board, whole) = (&self.merit.board, Picture::of_merit(&self.merit, false));
        match step {
            HintStep::TheMove => {
                match (whole.with_move(board, self.merit.played, Mark::Good), self.basis) {
                    (picture, Basis::Course { tempting: Some(detour) }) => {
                        picture.with_only(detour.played, Mark::Error)
                    }
                    (picture, _) => picture,
                }
            }
            HintStep::WhereToLook if self.has_lines() => {
                Picture { lines: whole.lines, ..Picture::default() }
            }
            HintStep::WhereToLook => {
                let add = |picture: Picture, it| picture.with_move(board, it, Mark::Candidate);
                self.candidates().into_iter().fold(Picture::default(), add)
            }
        }
    }

    /// Whether the first step points at lines, and not at a few moves.
    pub fn has_lines(&self) -> bool {
        match &self.merit.idea {
            Idea::Begins(plan) if plan.is_deep() => false,
            Idea::Begins(plan) => !plan.is_waiting() || plan.makes_its_threats(),
            Idea::MakesFour(_) | Idea::WinsByPop => true,
            Idea::Blocks { .. } | Idea::Parries(_) | Idea::Stops(_) => true,
            Idea::Prepares(_) | Idea::ForcesBlock(_) | Idea::LastingThreat(_) => true,
            _ => false,
        }
    }

    /// The move among its neighbours, and not always in the middle of them. None, unless it has a column.
    fn candidates(&self) -> Vec<Move> {
        let (board, has_column) = (&self.merit.board, |it: &Move| it.column().is_some());
        let mut moves: Vec<_> = safe_moves(board).filter(has_column).collect();
        if moves.len() < 2 {
            moves = board.legal_moves().filter(has_column).collect();
        }
        let Some(place) = moves.iter().position(|&it| it == self.merit.played) else {
            return Vec::new();
        };
        // Marking every move that there is would say nothing.
        let count = (board.legal_moves().count() - 1).clamp(2, CANDIDATES);
        let last_start = moves.len().saturating_sub(count);
        let first = place.saturating_sub(board.discs() % count).min(last_start);
        moves.into_iter().skip(first).take(count).collect()
    }
}

fn suits_a_hint(plan: &Plan, score: i32) -> bool {
    match plan.finish {
        Finish::Fork(_) | Finish::Stack(_) => true,
        Finish::Waiting(_) | Finish::WaitingForEither(_) => {
            plan.start.empty_cells() <= COUNTABLE_CELLS
        }
        Finish::FollowUp(_) | Finish::Forecast(_) => score <= SLOW_WIN,
    }
}
