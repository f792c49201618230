//! What each move of a position is worth: proven where possible, estimated until then.

use std::time::Duration;

use super::estimate::Estimates;
use super::{Budget, Evaluation, Prospect, Solver};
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
        let (mut analysis, mut estimates) = (Self(Vec::new()), Estimates::new(board));
        let mut slice = FIRST_SLICE.min(time / 100);
        loop {
            let proof = |column| analysis.of_move(column).and_then(Evaluation::proven);
            estimates.deepen(|column| proof(column).is_none(), &timed.within(slice * 8));
            let refine = |(column, estimate)| {
                let score = proof(column).or_else(|| {
                    Some(-solver.score(&board.after(column).ok()?, &timed.within(slice))?)
                });
                (column, score.map_or(Evaluation::Estimate(estimate), Evaluation::Proven))
            };
            analysis = Self(estimates.each().map(refine).collect());
            report(&analysis);
            if analysis.is_proven() || timed.is_spent(0) {
                return (!budget.is_cancelled()).then_some(analysis);
            }
            slice = time.min(2 * slice);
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

    /// From 1, for the best. Moves that show the same figure share a place.
    pub fn place_of(&self, evaluation: Evaluation) -> usize {
        let shown = |it: Evaluation| match it {
            Evaluation::Proven(_) => it.rank(),
            Evaluation::Estimate(_) => (Prospect::Draw, it.percent() as i32 - 50),
        };
        1 + self.0.iter().filter(|&&(_, other)| shown(other) > shown(evaluation)).count()
    }

    pub fn is_proven(&self) -> bool {
        self.0.iter().all(|(_, evaluation)| evaluation.proven().is_some())
    }
}
