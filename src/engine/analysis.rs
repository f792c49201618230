//! What each move of a position is worth: proven where possible, estimated until then.

use std::time::Duration;

use super::budget::Budget;
use super::heuristic::Estimates;
use super::pop_out;
use super::score::{Estimate, Evaluation, Prospect, Score};
use super::solver::Solver;
use crate::rules::{Board, Move, Rules};

/// The first slice of time for each column. Every round doubles it.
const FIRST_SLICE: Duration = Duration::from_millis(2);

/// The evaluation of each legal move, in the order of [`Board::legal_moves`], for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(Vec<(Move, Evaluation)>);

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
            let report = &mut |it: &Self| report(&with_swap(it, board));
            return Some(with_swap(&Self::of(plain, time, solver, budget, report)?, board));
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

    /// With what is known of one move from elsewhere, unless that move is proven here.
    #[must_use]
    pub fn knowing(mut self, chosen: Move, value: Evaluation) -> Self {
        let unproven = self.0.iter_mut().filter(|it| it.0 == chosen && it.1.proven().is_none());
        unproven.for_each(|it| it.1 = value);
        self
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

/// The analysis of `board`, from that of the same position with no swap to come. After a
/// swap, the first player stands just where the second stood before it.
fn with_swap(plain: &Analysis, board: &Board) -> Analysis {
    let mut moves = plain.moves().to_vec();
    if board.discs() == 0 {
        // The opponent takes whichever side is better.
        for (_, value) in &mut moves {
            *value = std::cmp::min_by_key(*value, handed_over(*value, board), |it| it.rank());
        }
    } else if let Some((_, best)) = plain.best(board) {
        let value = match best {
            // A move with no proof may yet be better.
            Evaluation::Proven(score)
                if score.prospect() != Prospect::Win && !plain.is_proven() =>
            {
                Evaluation::Estimate(Estimate(0))
            }
            _ => handed_over(best, board),
        };
        moves.push((Move::Swap, value));
    }
    Analysis(moves)
}

/// What a side that is worth `value` is worth to the player who is left with the other one.
fn handed_over(value: Evaluation, board: &Board) -> Evaluation {
    let Some(score) = value.proven() else { return -value };
    // The swap is a move that fills no cell.
    let moves = 2 * score.winners_moves(board) as i32;
    Evaluation::Proven(match score.prospect() {
        Prospect::Win => -Score::win_after(moves - 1, board),
        Prospect::Draw => score,
        Prospect::Loss => Score::win_after(moves, board),
    })
}
