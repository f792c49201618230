//! What each move of a position is worth: proven where possible, estimated until then.

use std::time::Duration;

use super::estimates::Estimates;
use super::{Budget, Evaluation, Prospect, Solver, pop_out, swap};
use crate::rules::{Board, Move, Rules};

/// The first slice of time for each column. Every round doubles it.
const FIRST_SLICE: Duration = Duration::from_millis(2);

/// The evaluation of each legal move, in the order of [`Board::legal_moves`], for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(pub(super) Vec<(Move, Evaluation)>);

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
        if board.rules().has_swap() {
            let plain = &board.without_swap();
            let report = &mut |it: &Self| report(&swap::allowed_for(it, board));
            return Some(swap::allowed_for(&Self::of(plain, time, solver, budget, report)?, board));
        }
        if board.rules() == Rules::CLASSIC {
            let scores = solver.score_moves(board, budget)?;
            let analysis = Self(
                scores
                    .into_iter()
                    .map(|(column, score)| (column.into(), Evaluation::Proven(score)))
                    .collect(),
            );
            report(&analysis);
            return Some(analysis);
        }
        let timed = budget.within(time);
        let (mut analysis, mut estimates) = (Self(Vec::new()), Estimates::new(board));
        let mut slice = FIRST_SLICE.min(time / 100);
        let mut prover = board.rules().has_pops().then(|| pop_out::prover(board));
        let mut prove = |chosen, budget: &Budget| match &mut prover {
            Some(prover) => prover.score_of(chosen, budget),
            None => Some(-solver.score(&board.after(chosen).ok()?, budget)?),
        };
        loop {
            let round = timed.within(slice);
            let proof = |chosen| analysis.of_move(chosen).and_then(Evaluation::proven);
            estimates.deepen(|chosen| proof(chosen).is_none(), &timed.within(slice * 8));
            let refine = |(chosen, estimate)| {
                let score = proof(chosen).or_else(|| prove(chosen, &timed.within(slice)));
                (chosen, score.map_or(Evaluation::Estimate(estimate), Evaluation::Proven))
            };
            analysis = Self(estimates.each().map(refine).collect());
            report(&analysis);
            // With pops no draw is ever proven, but on a small board both searches come to their end.
            let is_exhausted = board.rules().has_pops() && !round.is_spent(0);
            if analysis.is_proven() || is_exhausted || timed.is_spent(0) {
                return (!budget.is_cancelled()).then_some(analysis);
            }
            slice = time.min(2 * slice);
        }
    }

    pub fn moves(&self) -> &[(Move, Evaluation)] {
        &self.0
    }

    pub fn of_move(&self, chosen: Move) -> Option<Evaluation> {
        self.0.iter().find(|(other, _)| *other == chosen).map(|&(_, evaluation)| evaluation)
    }

    /// Of equally good moves on `board`, a block, then a drop, then the one nearest the middle.
    pub fn best(&self, board: &Board) -> Option<(Move, Evaluation)> {
        let block =
            board.winning_drops(board.to_move().opponent()).next().map(|cell| cell.column().into());
        self.0.iter().copied().max_by_key(|&(chosen, evaluation)| {
            let place = chosen.column().map(|column| (board.size().off_centre(column), column));
            let is_drop = chosen.dropped().is_some();
            (evaluation.rank(), block == Some(chosen), is_drop, std::cmp::Reverse(place))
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
