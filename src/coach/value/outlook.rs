//! A score as a person counts it.

use crate::engine::{Evaluation, Prospect};
use crate::rules::Board;

/// `moves` are the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Win {
        moves: usize,
    },
    Draw,
    Loss {
        moves: usize,
    },
    /// The chances of a win, with a draw as half of one.
    Estimate {
        percent: usize,
    },
}

impl Outlook {
    /// For the player to move on `board`.
    pub fn of(evaluation: Evaluation, board: &Board) -> Self {
        let Evaluation::Proven(score) = evaluation else {
            return Self::Estimate { percent: evaluation.percent() };
        };
        let moves = score.winners_moves(board);
        match score.prospect() {
            Prospect::Win => Self::Win { moves },
            Prospect::Draw => Self::Draw,
            Prospect::Loss => Self::Loss { moves },
        }
    }
}
