//! What an exercise asks for.

use crate::coach::comment::Fault;
use crate::coach::openings::Route;
use crate::coach::value::Assessment;
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Board, Column};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// Make four with this move or sooner.
    WinIn(usize),
    /// Make four, however long it takes, and never let the win slip.
    Win,
    /// Find the one move that does not lose.
    Defend,
    /// Find any move that keeps the result.
    KeepResult,
    /// Find any move with no fault that a person could see.
    StaySafe,
    /// Likewise, and one that is better than this.
    ImproveOn(Column),
    /// Play on against someone who wins by answering every move. It cannot be done.
    Escape,
    /// Play to the end against perfect play, and keep whatever result there is to keep.
    PlayOut,
    /// Make the opening course's moves.
    Opening(Route),
}

impl Goal {
    /// Whether it takes more than one move.
    pub fn is_played_out(self) -> bool {
        matches!(self, Self::WinIn(_) | Self::Win | Self::Escape | Self::PlayOut)
    }

    /// Whether a move on `board` is on the way, when the learner has already made `moves_made`.
    pub fn accepts(
        self,
        board: &Board,
        assessment: &Assessment,
        moves_made: usize,
        solver: &Solver,
        budget: &Budget,
    ) -> bool {
        let win = assessment.played.score().filter(|score| score.prospect() == Prospect::Win);
        let is_safe =
            || !Fault::of(board, assessment, solver, budget).is_some_and(|it| it.is_visible());
        match self {
            Self::WinIn(moves) => {
                win.is_some_and(|it| moves_made + it.winners_moves(board) <= moves)
            }
            Self::Win => win.is_some(),
            Self::Defend | Self::PlayOut | Self::Opening(_) => !assessment.verdict().is_error(),
            Self::KeepResult => !assessment.verdict().is_error() && is_safe(),
            Self::StaySafe => is_safe(),
            Self::ImproveOn(column) => {
                let old = Assessment::of(board, column.into(), solver, budget);
                old.is_some_and(|old| assessment.played.rank() > old.played.rank()) && is_safe()
            }
            Self::Escape => true,
        }
    }
}
