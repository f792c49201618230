//! One move of a review, and its verdict.

use crate::coach::comment::{Cause, Comment, Fault, Merit};
use crate::coach::tactics::safe_moves;
use crate::coach::value::{Assessment, NOISE, Stakes, Verdict, moves_for, value_for};
use crate::engine::{Budget, Evaluation, Prospect, Solver};
use crate::rules::{Board, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub player: Player,
    pub assessment: Assessment,
    pub fault: Option<Fault>,
    pub merit: Merit,
    /// No other move kept the result, although others looked safe.
    pub is_only_move: bool,
    /// Player 1's expected result after the move, in practice.
    pub chance: f32,
    /// How much of the mover's expected result it gave away.
    pub cost: f32,
}

impl ReviewedMove {
    /// Without its chances, which are worked out for the whole game at once.
    pub fn of(
        board: &Board,
        assessment: Assessment,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Self> {
        let mut fault = Fault::of(board, &assessment, solver, budget);
        fault.iter_mut().for_each(|it| _ = it.deepen(solver, budget));
        let merit = Merit::of(board, (assessment.chosen, assessment.played), solver, budget)?;
        let kept = assessment.played.result().filter(|&result| {
            result != Prospect::Loss && fault.is_none() && assessment.drops(board).is_some()
        });
        let is_only_move = kept.is_some_and(|result| {
            !is_forced(board) && moves_for(result, board, solver, budget).nth(1).is_none()
        }) && assessment.is_proven;
        Some(Self {
            player: board.mover(),
            assessment,
            fault,
            merit: if is_only_move { merit.or_deep_plan(solver, budget) } else { merit },
            is_only_move,
            chance: 0.0,
            cost: 0.0,
        })
    }

    /// What the position before it was worth to `player`.
    pub(super) fn best_for(&self, player: Player) -> Evaluation {
        value_for(player, self.player, self.assessment.best)
    }

    pub fn visible_fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| fault.is_visible())
    }

    pub fn is_turning_point(&self) -> bool {
        matches!(self.fault, Some(Fault { cause: Cause::TurningPoint { .. }, .. }))
    }

    /// However small that was.
    pub(super) fn show_its_fall(&mut self) {
        let Assessment { chosen, played, best_move, best, .. } = self.assessment;
        let cause = Cause::TurningPoint { from: best.percent(), to: played.percent() };
        self.fault.get_or_insert(Fault::new(&self.merit.board, chosen, best_move, cause));
    }

    pub fn comment(&self) -> Comment {
        self.fault.clone().map_or_else(|| Comment::Merit(self.merit.clone()), Comment::Fault)
    }

    /// The exact verdict, but only what could have been seen is a blunder, and that is an error
    /// even where the result stays the same.
    pub fn verdict(&self) -> Verdict {
        let exact = self.assessment.verdict();
        match self.visible_fault() {
            Some(it) if it.loses_at_once() && it.stakes != Stakes::LostAnyway => Verdict::Blunder,
            Some(_) => exact.max(Verdict::Mistake),
            None => exact.min(Verdict::Mistake),
        }
    }

    /// Who wins after it with perfect play. `None` without a proof, and `Some(None)` for a draw.
    pub fn winner(&self) -> Option<Option<Player>> {
        self.assessment.played.result().map(|result| match result {
            Prospect::Win => Some(self.player),
            Prospect::Draw => None,
            Prospect::Loss => Some(self.player.opponent()),
        })
    }

    /// Out of 100. A sound move has none if it was forced, or if there was nothing left to lose.
    pub(super) fn points(&self) -> Option<f32> {
        let is_a_choice =
            !is_forced(&self.merit.board) && self.assessment.stakes() != Stakes::LostAnyway;
        let kept = 100.0 * (1.0 - 2.0 * (self.cost - NOISE));
        match self.verdict() {
            Verdict::Best => is_a_choice.then_some(100.0),
            Verdict::Good => is_a_choice.then_some(kept.clamp(50.0, 95.0)),
            Verdict::Mistake => Some(30.0),
            Verdict::Blunder => Some(0.0),
        }
    }
}

/// There is a four to make, or at most one move that does not lose at once.
fn is_forced(board: &Board) -> bool {
    board.winning_moves().next().is_some() || safe_moves(board).nth(1).is_none()
}
