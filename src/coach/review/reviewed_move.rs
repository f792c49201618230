//! One move of a review, and its verdict.

use crate::coach::comment::{Cause, Comment, Fault, Merit};
use crate::coach::value::{Assessment, NOISE, Verdict, exact_chance};
use crate::rules::Player;

/// What a move must cost, of the mover's expected result, to be an error with no reason to show.
const MISTAKE: f32 = 0.25;
const BLUNDER: f32 = 0.45;

/// What a review measures a move by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    /// The chances between players of the review's level.
    Practical,
    /// The result of perfect play.
    Exact,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub player: Player,
    pub assessment: Assessment,
    pub fault: Option<Fault>,
    pub merit: Merit,
    /// Player 1's expected result after the move, in practice.
    pub chance: f32,
    /// How much of the mover's expected result it gave away.
    pub cost: f32,
}

impl ReviewedMove {
    pub fn visible_fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| fault.is_visible())
    }

    pub fn is_turning_point(&self) -> bool {
        matches!(self.fault, Some(Fault { cause: Cause::TurningPoint { .. }, .. }))
    }

    /// The fault, unless nobody could see it and it cost nothing.
    pub fn comment(&self, yardstick: Yardstick) -> Comment {
        let is_telling = |fault: &Fault| {
            !matches!(fault.cause, Cause::Deep { .. }) || self.verdict(yardstick).is_error()
        };
        let fault = self.fault.clone().filter(is_telling);
        fault.map_or_else(|| Comment::Merit(self.merit.clone()), Comment::Fault)
    }

    pub fn verdict(&self, yardstick: Yardstick) -> Verdict {
        let exact = self.assessment.verdict();
        match &self.fault {
            _ if yardstick == Yardstick::Exact => exact,
            Some(fault) if fault.loses_at_once() => Verdict::Blunder,
            Some(fault) if fault.is_visible() && self.cost >= BLUNDER => Verdict::Blunder,
            Some(fault) if fault.is_visible() => Verdict::Mistake,
            Some(_) if self.is_turning_point() => exact.min(Verdict::Mistake),
            Some(_) if self.cost >= MISTAKE => Verdict::Mistake,
            _ => exact.min(Verdict::Good),
        }
    }

    /// Player 1's expected result after the move.
    pub fn chance(&self, yardstick: Yardstick) -> f32 {
        match yardstick {
            Yardstick::Practical => self.chance,
            Yardstick::Exact => exact_chance(self.assessment.played, self.player),
        }
    }

    /// Out of 100.
    pub(super) fn points(&self, yardstick: Yardstick) -> f32 {
        let kept = 100.0 * (1.0 - 2.0 * (self.cost - NOISE)).clamp(0.0, 1.0);
        match (self.verdict(yardstick), yardstick) {
            (Verdict::Best, _) => 100.0,
            (Verdict::Good, Yardstick::Practical) => kept.clamp(50.0, 95.0),
            (Verdict::Good, Yardstick::Exact) => 80.0,
            (Verdict::Mistake, _) => 30.0,
            (Verdict::Blunder, _) => 0.0,
        }
    }
}
