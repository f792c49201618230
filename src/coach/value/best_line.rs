//! How a game would go on if both sides played their best.

use std::time::Duration;

use super::outlook::Outlook;
use crate::engine::{Analysis, Budget, Solver};
use crate::rules::{Board, Move};

/// For each move on a board that is too large to solve.
const TIME: Duration = Duration::from_millis(250);
/// A longer line of guesses is fiction.
const MOST_GUESSES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    /// For the player to move.
    pub outlook: Outlook,
    pub moves: Vec<Move>,
}

impl BestLine {
    /// Reports the line as it grows. `None` if the game is over, or `budget` was cancelled.
    pub fn of(
        board: &Board,
        solver: &Solver,
        budget: &Budget,
        report: &mut dyn FnMut(Self),
    ) -> Option<Self> {
        let (mut line, mut board, mut guesses) = (None::<Self>, board.clone(), 0);
        while board.outcome().is_none() && guesses < MOST_GUESSES {
            let (chosen, evaluation) =
                Analysis::of(&board, TIME, solver, budget, &mut |_| {})?.best(&board)?;
            let grown = line.get_or_insert_with(|| Self {
                outlook: Outlook::of(evaluation, &board),
                moves: Vec::new(),
            });
            grown.moves.push(chosen);
            report(grown.clone());
            guesses += usize::from(evaluation.score().is_none());
            board = board.after(chosen).ok()?;
        }
        line
    }
}
