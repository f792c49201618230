//! Proven scores, and the estimates that must never pass for them.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use crate::rules::{Board, Outcome};

/// The result of perfect play, for the player to move.
///
/// 0 is a draw. A win scores `(cells + 1 - n) / 2`, where `n` discs are on the board before the
/// winning one drops, so a quicker win scores more. A loss is the negative of the winner's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

/// A score without its timing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

impl Neg for Prospect {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl Score {
    /// The score as a number.
    pub const fn value(self) -> i32 {
        self.0
    }

    /// Of a winning move that follows `moves` others from `board`. With pops it counts down to
    /// the longest game, in place of the full board.
    pub(super) fn win_after(moves: i32, board: &Board) -> Self {
        Self(((board.moves_left() as i32 + 1 - moves) / 2).max(1))
    }

    /// The score of a finished game, of a win in one, or of a board on which no line fits.
    pub(super) fn evident(board: &Board) -> Option<Self> {
        let win = Self::win_after(0, board);
        match board.outcome() {
            // A pop that makes the opponent's line counts as leaving them a win in one.
            Some(Outcome::Win(winner)) if winner == board.to_move() => Some(win),
            Some(Outcome::Win(_)) => Some(-Self::win_after(-1, board)),
            Some(Outcome::Draw) => Some(Self(0)),
            None if !board.rules().fits_a_line() => Some(Self(0)),
            None => board.winning_moves().next().map(|_| win),
        }
    }

    pub(crate) fn prospect(self) -> Prospect {
        match self.0.cmp(&0) {
            Ordering::Less => Prospect::Loss,
            Ordering::Equal => Prospect::Draw,
            Ordering::Greater => Prospect::Win,
        }
    }

    /// How many moves the winner still makes from `board`, the last included; 0 for a draw.
    pub(crate) fn winners_moves(self, board: &Board) -> usize {
        let left = board.moves_left();
        let turns = match self.prospect() {
            Prospect::Win => left.div_ceil(2),
            Prospect::Loss => left / 2,
            Prospect::Draw => return 0,
        };
        (turns + 1).saturating_sub(self.0.unsigned_abs() as usize)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An opinion on who is ahead, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate(pub(super) i32);

impl Estimate {
    /// Points are the logarithm of the odds, times this.
    pub(super) const POINTS_PER_ODDS: f32 = 100.0;
    /// The chances from which a side counts as winning.
    const CLEAR_LEAD: f32 = 0.8;

    /// Of a win between strong players, with a draw as half of one. An estimate is never sure.
    pub fn chances(self) -> f32 {
        (1.0 / (1.0 + (-self.0 as f32 / Self::POINTS_PER_ODDS).exp())).clamp(0.01, 0.99)
    }

    pub fn prospect(self) -> Prospect {
        match self.chances() {
            chances if chances >= Self::CLEAR_LEAD => Prospect::Win,
            chances if chances <= 1.0 - Self::CLEAR_LEAD => Prospect::Loss,
            _ => Prospect::Draw,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    Proven(Score),
    Estimate(Estimate),
}

impl Neg for Evaluation {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Proven(score) => Self::Proven(-score),
            Self::Estimate(estimate) => Self::Estimate(Estimate(-estimate.0)),
        }
    }
}

impl Evaluation {
    pub fn prospect(self) -> Prospect {
        match self {
            Self::Proven(score) => score.prospect(),
            Self::Estimate(estimate) => estimate.prospect(),
        }
    }

    pub fn proven(self) -> Option<Score> {
        match self {
            Self::Proven(score) => Some(score),
            Self::Estimate(_) => None,
        }
    }

    /// Orders moves from worst to best. Every estimate lies between a proven loss and a proven win.
    pub fn rank(self) -> (Prospect, i32) {
        match self {
            Self::Proven(score) => (score.prospect(), score.0),
            Self::Estimate(estimate) => (Prospect::Draw, estimate.0),
        }
    }

    pub fn percent(self) -> usize {
        (100.0 * self.chances()).round() as usize
    }

    /// 1 for a proven win, a half for a draw and 0 for a loss. An estimate reaches neither end.
    pub fn chances(self) -> f32 {
        match self {
            Self::Proven(score) => f32::midpoint(1.0, score.0.signum() as f32),
            Self::Estimate(estimate) => estimate.chances(),
        }
    }
}
