//! A whole game, move by move.

use super::{Assessment, Explanation, Verdict};
use crate::engine::{Budget, Prospect, Solver};
use crate::rules::{Game, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    pub player: Player,
    pub assessment: Assessment,
    /// For mistakes and blunders.
    pub explanation: Option<Explanation>,
    /// For a move that is no error, since the game was lost anyway, but that made the loss easy.
    pub hastening: Option<Explanation>,
}

impl ReviewedMove {
    /// Whatever there is to explain about the move.
    pub fn fault(&self) -> Option<&Explanation> {
        self.explanation.as_ref().or(self.hastening.as_ref())
    }

    /// The player's lead after the move, as player 1 sees it.
    pub fn lead(&self) -> f32 {
        self.assessment.played.lead() * if self.player == Player::One { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// Reviews the moves up to the game's cursor. `progress` gets how many are done.
    /// `None` if `budget` was cancelled.
    pub fn of(
        game: &Game,
        solver: &Solver,
        budget: &Budget,
        progress: &mut dyn FnMut(usize),
    ) -> Option<Self> {
        let mut moves = Vec::new();
        let mut is_provable = true;
        // From the end: each proof helps with the one before, and once one fails the rest would too.
        for (played, &column) in game.moves().iter().enumerate().rev() {
            let board = game.board_after(played);
            let proven =
                is_provable.then(|| Assessment::proven(&board, column, solver, budget)).flatten();
            is_provable = proven.is_some();
            let assessment =
                proven.or_else(|| Assessment::estimated(&board, column, solver, budget))?;
            let explain = || Explanation::of(&board, assessment, solver, budget);
            moves.push(ReviewedMove {
                player: board.to_move(),
                assessment,
                explanation: assessment.verdict().is_error().then(explain),
                hastening: assessment.hastens_a_loss(&board).then(explain),
            });
            progress(moves.len());
        }
        moves.reverse();
        (!budget.is_cancelled()).then_some(Self { moves })
    }

    /// The mean of a player's moves in percent: best 100, good 80, mistake 30, blunder 0.
    pub fn accuracy(&self, player: Player) -> Option<usize> {
        let points = |verdict| match verdict {
            Verdict::Best => 100,
            Verdict::Good => 80,
            Verdict::Mistake => 30,
            Verdict::Blunder => 0,
        };
        let own: Vec<usize> = self
            .moves
            .iter()
            .filter(|it| it.player == player)
            .map(|it| points(it.assessment.verdict()))
            .collect();
        (own.iter().sum::<usize>() + own.len() / 2).checked_div(own.len())
    }

    /// The index of the last move that hastened a loss.
    pub fn hastening_move(&self) -> Option<usize> {
        self.moves.iter().rposition(|it| it.hastening.is_some())
    }

    /// The index of the last error, after which the result never changed.
    pub fn deciding_move(&self) -> Option<usize> {
        let last = self.moves.last()?;
        let final_prospect = |player| match last.assessment.played.prospect() {
            prospect if player == last.player => prospect,
            Prospect::Win => Prospect::Loss,
            Prospect::Draw => Prospect::Draw,
            Prospect::Loss => Prospect::Win,
        };
        // Estimates can waver, so the error must also lead to how the game stood at its end.
        self.moves.iter().rposition(|it| {
            it.explanation.is_some() && it.assessment.played.prospect() == final_prospect(it.player)
        })
    }
}
