//! A score as a person counts it.

use crate::engine::{Evaluation, Prospect};
use crate::rules::Board;

/// `moves` are the winner's, if it is known how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Win {
        moves: Option<usize>,
    },
    Draw,
    Loss {
        moves: Option<usize>,
    },
    /// The chances of a win, with a draw as half of one.
    Estimate {
        percent: usize,
    },
}

impl Outlook {
    /// For the player to move on `board`.
    pub fn of(evaluation: Evaluation, board: &Board) -> Self {
        let moves = evaluation.score().map(|score| score.winners_moves(board));
        match evaluation.result() {
            Some(Prospect::Win) => Self::Win { moves },
            Some(Prospect::Draw) => Self::Draw,
            Some(Prospect::Loss) => Self::Loss { moves },
            None => Self::Estimate { percent: evaluation.percent() },
        }
    }
}
