//! What each move of a position is worth: proven where possible, estimated until then.

use std::time::Duration;

use super::{Budget, Evaluation, Solver, estimate};
use crate::rules::{Board, Column, Rules};

/// The first slice of time for each column. Every round doubles it.
const FIRST_SLICE: Duration = Duration::from_millis(2);

/// The evaluation of each legal move, left to right, for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(Vec<(Column, Evaluation)>);

impl Analysis {
    /// Analyses until every move is proven or `time` is up, and reports each improvement.
    /// The standard board is always proven, whatever the time. `None` if `budget` was cancelled.
    pub fn of(
        board: &Board,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
        report: &mut dyn FnMut(&Self),
    ) -> Option<Self> {
        if board.rules() == Rules::CLASSIC {
            let scores = solver.score_moves(board, budget)?;
            let analysis = Self(
                scores
                    .into_iter()
                    .map(|(column, score)| (column, Evaluation::Proven(score)))
                    .collect(),
            );
            report(&analysis);
            return Some(analysis);
        }
        let timed = budget.within(time);
        let mut analysis = Self(Vec::new());
        let mut slice = FIRST_SLICE.min(time / 100);
        // An estimate that the deadline cut short would replace a deeper one, so it ends the rounds.
        loop {
            let estimates = estimate::estimate_moves(board, &timed.within(slice * 8));
            if !analysis.0.is_empty() && timed.is_spent(0) {
                return (!budget.is_cancelled()).then_some(analysis);
            }
            let refine = |(column, estimate)| {
                let known = analysis.of_move(column).and_then(Evaluation::proven);
                let score = known.or_else(|| {
                    Some(-solver.score(&board.after(column).ok()?, &timed.within(slice))?)
                });
                (column, score.map_or(Evaluation::Estimate(estimate), Evaluation::Proven))
            };
            analysis = Self(estimates.into_iter().map(refine).collect());
            report(&analysis);
            if analysis.is_proven() {
                return Some(analysis);
            }
            slice *= 2;
        }
    }

    pub fn moves(&self) -> &[(Column, Evaluation)] {
        &self.0
    }

    pub fn of_move(&self, column: Column) -> Option<Evaluation> {
        self.0.iter().find(|(other, _)| *other == column).map(|&(_, evaluation)| evaluation)
    }

    /// Of equally good moves on `board`, a block, then the one nearest the middle.
    pub fn best(&self, board: &Board) -> Option<(Column, Evaluation)> {
        let block =
            board.winning_drops(board.to_move().opponent()).next().map(|cell| cell.column());
        self.0.iter().copied().max_by_key(|&(column, evaluation)| {
            (
                evaluation.rank(),
                block == Some(column),
                std::cmp::Reverse((board.size().off_centre(column), column)),
            )
        })
    }

    pub fn is_proven(&self) -> bool {
        self.0.iter().all(|(_, evaluation)| evaluation.proven().is_some())
    }
}
