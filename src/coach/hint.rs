//! A hint in two steps: where to look, then the move and why.

use super::assess::best_move;
use super::picture::{Mark, Picture};
use super::tactics::safe_moves;
use super::{Finish, Merit, Note, Plan};
use crate::engine::{Budget, Evaluation, Score, Solver};
use crate::rules::{Board, Cell, Column, Move};

/// With more cells left, nobody can check that waiting wins.
const COUNTABLE_CELLS: usize = 16;
/// A win that scores more is quicker than filling the board.
const SLOW_WIN: i32 = 2;
const HOPELESS_PERCENT: usize = 2;
const CANDIDATES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStep {
    #[default]
    WhereToLook,
    TheMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Drop(DropHint),
    /// Where there are more moves than drops.
    Noted(Note),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DropHint {
    pub board: Board,
    pub cell: Cell,
    pub merit: Merit,
    /// By the estimate, where there is no proof.
    pub looks_lost: bool,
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
        match best.dropped().filter(|_| board.rules().has_only_drops()) {
            Some(column) => DropHint::of(board, (column, value), solver, budget).map(Self::Drop),
            None => Some(Self::Noted(Note::for_move(board, (best, value), budget))),
        }
    }

    pub fn picture(&self, step: HintStep) -> Picture {
        match self {
            Self::Drop(hint) => hint.picture(step),
            Self::Noted(note) => Picture::of_advice(note, step),
        }
    }
}

impl DropHint {
    fn of(
        board: &Board,
        (best, value): (Column, Evaluation),
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let score = value.proven().map_or(0, Score::value);
        // Of equally fast wins, one with a plan to show.
        let plan =
            (score > 0).then(|| Plan::find(board, solver, budget)).flatten().filter(|plan| {
                let column = plan.first().column();
                suits_a_hint(plan, score) && (column == best || plan.wins_fastest(solver, budget))
            });
        let column = plan.as_ref().map_or(best, |plan| plan.first().column());
        let merit = Merit::given(board, column, plan)?;
        let looks_lost = value.proven().is_none() && value.percent() <= HOPELESS_PERCENT;
        Some(Self { board: board.clone(), cell: board.landing(column).ok()?, merit, looks_lost })
    }

    pub fn picture(&self, step: HintStep) -> Picture {
        let whole = Picture::of_merit(&self.merit, &self.board, self.cell, false);
        match step {
            HintStep::TheMove => whole.with(self.cell, Mark::Good),
            HintStep::WhereToLook if self.has_lines() => {
                Picture { lines: whole.lines, ..Picture::default() }
            }
            HintStep::WhereToLook => {
                let add = |picture: Picture, cell| picture.with(cell, Mark::Candidate);
                self.candidates().into_iter().fold(Picture::default(), add)
            }
        }
    }

    /// Whether the first step points at lines, and not at a few moves.
    pub fn has_lines(&self) -> bool {
        match &self.merit {
            Merit::Begins(plan) => !plan.is_waiting() || plan.makes_its_threats(),
            Merit::MakesFour(_) | Merit::Blocks { .. } | Merit::Stops(_) => true,
            Merit::Prepares(_) | Merit::ForcesBlock(_) | Merit::Threat(_) => true,
            _ => false,
        }
    }

    /// The move among its neighbours, left to right, and not always in the middle of them.
    pub fn candidates(&self) -> Vec<Cell> {
        let (board, safe) = (&self.board, safe_moves(&self.board));
        let mut columns = if safe.len() < 2 { board.open_columns().collect() } else { safe };
        columns.sort();
        let place = columns.iter().position(|&it| it == self.cell.column()).unwrap_or(0);
        let last_start = columns.len().saturating_sub(CANDIDATES);
        let first = place.saturating_sub(board.discs() % CANDIDATES).min(last_start);
        columns[first..].iter().take(CANDIDATES).filter_map(|&it| board.landing(it).ok()).collect()
    }
}

fn suits_a_hint(plan: &Plan, score: i32) -> bool {
    match plan.finish {
        Finish::Fork(_) | Finish::Stack(_) => true,
        Finish::Waiting(_) | Finish::WaitingForEither(_) => {
            plan.start.empty_cells() <= COUNTABLE_CELLS
        }
        Finish::FollowUp(_) => score <= SLOW_WIN,
    }
}
