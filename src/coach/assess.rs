//! How good a move was.

use std::time::Duration;

use crate::engine::{Analysis, Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Column, Rules, Size};

/// How long to try for a proof on a board no emptier than the standard one.
const PROVING_TIME: Duration = Duration::from_millis(1500);
const ESTIMATING_TIME: Duration = Duration::from_millis(150);
/// For each move of a line that was proved once already.
const LINE_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// No move scores higher.
    Best,
    /// The outcome stays the same.
    Good,
    /// From a win to a draw, or from a draw to a loss.
    Mistake,
    /// From a win to a loss.
    Blunder,
}

impl Verdict {
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }
}

/// A move beside the best one. Both evaluations are for the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub column: Column,
    pub played: Evaluation,
    pub best_column: Column,
    pub best: Evaluation,
    /// Whether the verdict is certain.
    pub is_proven: bool,
}

impl Assessment {
    /// `None` if the move is illegal or `budget` was cancelled.
    pub fn of(board: &Board, column: Column, solver: &Solver, budget: &Budget) -> Option<Self> {
        Self::proven(board, column, solver, budget)
            .or_else(|| Self::estimated(board, column, solver, budget))
    }

    pub(super) fn proven(
        board: &Board,
        column: Column,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let budget = proving_budget(board, budget)?;
        let played = -solver.score(&board.after(column).ok()?, &budget)?;
        let is_best = solver.score(board, &budget)? == played;
        let (best_column, best) =
            if is_best { (column, played) } else { solver.best_move(board, &budget)? };
        Some(Self {
            column,
            played: Evaluation::Proven(played),
            best_column,
            best: Evaluation::Proven(best),
            is_proven: true,
        })
    }

    pub(super) fn estimated(
        board: &Board,
        column: Column,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let analysis = Analysis::of(board, ESTIMATING_TIME, solver, budget, &mut |_| {})?;
        let (played, (best_column, best)) = (analysis.of_move(column)?, analysis.best(board)?);
        // Unproven moves cannot change these two verdicts.
        let wins_now = played.proven().is_some_and(|score| {
            score.prospect() == Prospect::Win && score.winners_moves(board) == 1
        });
        let loses_a_win = best.proven().zip(played.proven()).is_some_and(|(best, played)| {
            best.prospect() == Prospect::Win && played.prospect() < Prospect::Win
        });
        Some(Self {
            column,
            played,
            best_column,
            best,
            is_proven: analysis.is_proven() || wins_now || loses_a_win,
        })
    }

    /// What the best move and the played one lead to. However it looks, an open game is better
    /// than a proven loss and worse than a proven win.
    pub fn prospects(&self) -> (Prospect, Prospect) {
        let (best, played) = (self.best.prospect(), self.played.prospect());
        match (self.best, self.played) {
            (Evaluation::Estimate(_), Evaluation::Proven(_)) => (best.max(Prospect::Draw), played),
            (Evaluation::Proven(_), Evaluation::Estimate(_)) => (best, played.min(Prospect::Draw)),
            _ => (best, played),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.prospects() {
            _ if self.played.rank() >= self.best.rank() => Verdict::Best,
            (Prospect::Win, Prospect::Loss) => Verdict::Blunder,
            (best, played) if played < best => Verdict::Mistake,
            _ => Verdict::Good,
        }
    }
}

/// The standard board gets all the time it needs, and a much emptier one is not tried.
fn proving_budget(board: &Board, budget: &Budget) -> Option<Budget> {
    if board.rules() == Rules::CLASSIC {
        Some(budget.clone())
    } else {
        (board.empty_cells() <= Size::STANDARD.cells()).then(|| budget.within(PROVING_TIME))
    }
}

/// The best move that can be found without keeping anyone waiting.
pub fn best_move(board: &Board, solver: &Solver, budget: &Budget) -> Option<(Column, Evaluation)> {
    let proven = proving_budget(board, budget).and_then(|budget| solver.best_move(board, &budget));
    proven.map(|(column, score)| (column, Evaluation::Proven(score))).or_else(|| {
        Analysis::of(board, 4 * ESTIMATING_TIME, solver, budget, &mut |_| {})?.best(board)
    })
}

/// `first`, and then perfect play by both sides, to the end or as far as it can be proved.
pub fn best_line(board: &Board, first: Column, solver: &Solver, budget: &Budget) -> Vec<Column> {
    let mut line = Vec::new();
    let (mut board, mut next) = (board.clone(), Some(first));
    while let Some(column) = next.filter(|&column| board.play(column).is_ok()) {
        line.push(column);
        let budget =
            if board.rules() == Rules::CLASSIC { budget } else { &budget.within(LINE_TIME) };
        next = solver.best_move(&board, budget).map(|(column, _)| column);
    }
    line
}
