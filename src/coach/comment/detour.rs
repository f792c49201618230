//! Another move than the one that is taught, and what comes of it.

use std::time::Duration;

use crate::coach::tactics::safe_columns;
use crate::engine::{Budget, Level, Prospect, Solver};
use crate::rules::{Board, Cell, Column};

/// How often each level is asked what it would play.
const TRIES: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub played: Cell,
    /// For whoever plays it.
    pub result: Prospect,
    /// The answer that punishes it. `None` if it keeps the result.
    pub refutation: Option<Cell>,
}

impl Detour {
    pub fn of(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<Self> {
        let next = board.after(column).ok()?;
        let result = -solver.prospect(&next, budget)?;
        let refutation = match result < solver.prospect(board, budget)? {
            true => next.landing(solver.best_move(&next, budget)?.0).ok(),
            false => None,
        };
        Some(Self { played: next.top(column)?, result, refutation })
    }

    /// Of the moves that give up the result, the one that Easy and Medium like best.
    pub fn most_tempting(board: &Board, solver: &Solver, budget: &Budget) -> Option<Self> {
        let tries =
            [Level::Easy, Level::Medium].map(|level| (0..TRIES).map(move |seed| (level, seed)));
        let choose =
            |(level, seed): (Level, _)| level.choose(board, seed, Duration::MAX, solver, budget);
        let liked: Vec<_> = tries.into_iter().flatten().filter_map(choose).collect();
        let mut columns = safe_columns(board);
        columns.sort_by_key(|&column| liked.iter().filter(|&&it| it != column.into()).count());
        let mut detours = columns.into_iter().filter_map(|it| Self::of(board, it, solver, budget));
        detours.find(|it| it.refutation.is_some())
    }
}
