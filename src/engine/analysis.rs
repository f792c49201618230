//! What each move of a position is worth: proven where possible, estimated until then.

use std::time::Duration;

use super::budget::Budget;
use super::estimates::Estimates;
use super::pop_out;
use super::score::{Estimate, Evaluation, Prospect, Score};
use super::solver::Solver;
use crate::rules::{Board, Column, Move, Rules};

/// The first slice of time for each column. Every round doubles it.
const FIRST_SLICE: Duration = Duration::from_millis(2);
/// The first two of three discs show nothing until all are done, and nearly all can be evened out.
const PLACING_TIME: Duration = Duration::from_secs(1);
/// Chances this near each other are as good as equal.
pub const ALIKE: f32 = 0.05;

/// The evaluation of each legal move, in the order of [`Board::legal_moves`], for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(Vec<(Move, Evaluation)>);

impl Analysis {
    /// Analyses until every move has its score or `time` is up, and reports each improvement.
    /// The standard board is always proven, whatever the time. `None` if `budget` was cancelled.
    pub fn of(
        board: &Board,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
        report: &mut dyn FnMut(&Self),
    ) -> Option<Self> {
        if board.discs_before_swap() > 1 {
            return Self::of_placing(board, time, solver, budget, report);
        } else if board.rules().has_swap() {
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
        let mut pop_prover = board.rules().has_pops().then(|| pop_out::prover(board));
        loop {
            let (round, wants_distances) = (timed.within(slice), analysis.is_proven());
            let proof = |chosen| analysis.of_move(chosen).filter(|it| it.result().is_some());
            estimates.deepen(|chosen| proof(chosen).is_none(), &timed.within(slice * 8));
            let refine = |(chosen, estimate)| {
                let known = proof(chosen).unwrap_or(estimate);
                let better = match &mut pop_prover {
                    _ if known.score().is_some() => None,
                    Some(it) => it.score_of(chosen, &timed.within(slice)).map(Evaluation::Proven),
                    None => board.after(chosen).ok().and_then(|next| {
                        Some(-prove(&next, known, wants_distances, slice, solver, &timed)?)
                    }),
                };
                (chosen, better.unwrap_or(known))
            };
            analysis = Self(estimates.each().map(refine).collect());
            report(&analysis);
            // With pops no draw is ever proven, but on a small board both searches come to their end.
            let is_exhausted = board.rules().has_pops() && !round.is_spent(0);
            if analysis.has_every_score() || is_exhausted || timed.is_spent(0) {
                return (!budget.is_cancelled()).then_some(analysis);
            }
            slice = time.min(2 * slice);
        }
    }

    /// Of a disc after which its player places another. It is worth what the best of those is.
    fn of_placing(
        board: &Board,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
        report: &mut dyn FnMut(&Self),
    ) -> Option<Self> {
        let share = time.min(PLACING_TIME) / board.size().columns() as u32;
        let value = |(column, next): (Column, Board)| {
            let analysis = Self::of(&next, share, solver, budget, &mut |_| {})?;
            let value = analysis.value(&next).unwrap_or(Evaluation::of_result(Prospect::Draw));
            let value = match value.result() {
                Some(result) => Evaluation::of_result(result),
                // What is left of a difference is noise, and would rank the columns.
                None if value.chances() + ALIKE >= 0.5 => Evaluation::Estimate(Estimate::EVEN),
                None => value,
            };
            Some((column.into(), value))
        };
        let analysis = Self(board.successors().map(value).collect::<Option<_>>()?);
        report(&analysis);
        Some(analysis)
    }

    /// With what is known of one move from elsewhere, unless that move is proven here.
    #[must_use]
    pub fn knowing(mut self, chosen: Move, value: Evaluation) -> Self {
        let unproven = self.0.iter_mut().filter(|it| it.0 == chosen && it.1.result().is_none());
        unproven.for_each(|it| it.1 = value);
        self
    }

    /// Proves the results of the moves, the likeliest first, until one wins or `budget` is spent.
    #[must_use]
    pub fn settled(mut self, board: &Board, solver: &Solver, budget: &Budget) -> Self {
        while let open = self.0.iter().filter(|it| it.1.result().is_none())
            && self.0.iter().all(|it| it.1.result() != Some(Prospect::Win))
            && let Some(&(chosen, _)) = open.max_by_key(|it| it.1.rank())
            && let Some(reply) =
                board.after(chosen).ok().and_then(|it| solver.prospect(&it, budget))
        {
            self = self.knowing(chosen, -Evaluation::of_result(reply));
        }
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
            Evaluation::Estimate(_) => (Prospect::Draw, it.percent() as i32 - 50),
            _ => it.rank(),
        };
        1 + self.0.iter().filter(|&&(_, other)| shown(other) > shown(evaluation)).count()
    }

    /// Of the position. Short of a win, it is proven only if every move is.
    fn value(&self, board: &Board) -> Option<Evaluation> {
        let (_, best) = self.best(board)?;
        let is_sure = self.is_proven() || best.result() != Some(Prospect::Draw);
        Some(if is_sure { best } else { Evaluation::Estimate(Estimate::EVEN) })
    }

    /// Whether the result of every move is.
    pub fn is_proven(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|(_, it)| it.result().is_some())
    }

    pub fn has_every_score(&self) -> bool {
        self.0.iter().all(|(_, it)| it.score().is_some())
    }
}

/// More of the position after a move than is `known` of that move, if the solver finds it in `time`.
/// Who wins comes first, but a quick finish costs next to nothing.
fn prove(
    next: &Board,
    known: Evaluation,
    wants_distance: bool,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
) -> Option<Evaluation> {
    let for_the_score = budget.within(if wants_distance { time } else { time / 8 });
    solver.score(next, &for_the_score).map(Evaluation::Proven).or_else(|| {
        let result = known.result().is_none().then(|| solver.prospect(next, &budget.within(time)));
        result.flatten().map(Evaluation::of_result)
    })
}

/// The analysis of `board`, from that of the same position with no swap to come. After a
/// swap, the first player stands just where the second stood before it.
fn with_swap(plain: &Analysis, board: &Board) -> Analysis {
    let mut moves = plain.moves().to_vec();
    if board.discs_before_swap() > 0 {
        // The opponent takes whichever side is better.
        for (_, value) in &mut moves {
            *value = std::cmp::min_by_key(*value, handed_over(*value, board), |it| it.rank());
        }
    } else {
        moves.extend(plain.value(board).map(|value| (Move::Swap, handed_over(value, board))));
    }
    Analysis(moves)
}

/// What a side that is worth `value` is worth to the player who is left with the other one.
fn handed_over(value: Evaluation, board: &Board) -> Evaluation {
    let Some(score) = value.score() else { return -value };
    // The swap is a move that fills no cell.
    let moves = 2 * score.winners_moves(board) as i32;
    Evaluation::Proven(match score.prospect() {
        Prospect::Win => -Score::win_after(moves - 1, board),
        Prospect::Draw => score,
        Prospect::Loss => Score::win_after(moves, board),
    })
}
