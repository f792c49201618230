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
    const POINTS_PER_ODDS: f32 = 100.0;
    pub(super) const EVEN: Self = Self(0);
    /// The chances from which a side counts as winning.
    const CLEAR_LEAD: f32 = 0.8;

    /// From their logarithm.
    pub(super) fn of_odds(odds: f32) -> Self {
        Self((odds * Self::POINTS_PER_ODDS) as i32)
    }

    /// Of a win between strong players, with a draw as half of one. An estimate is never sure.
    pub fn chances(self) -> f32 {
        super::network::chances(self.0 as f32 / Self::POINTS_PER_ODDS).clamp(0.01, 0.99)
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
    /// A win or a loss that is proven, though not how soon it comes.
    Decided {
        wins: bool,
    },
    Estimate(Estimate),
}

impl Neg for Evaluation {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Proven(score) => Self::Proven(-score),
            Self::Decided { wins } => Self::Decided { wins: !wins },
            Self::Estimate(estimate) => Self::Estimate(Estimate(-estimate.0)),
        }
    }
}

impl Evaluation {
    #[cfg(all(test, feature = "app"))]
    pub fn of_chances(chances: f32) -> Self {
        Self::Estimate(Estimate::of_odds(super::network::odds(chances)))
    }

    pub fn of_result(result: Prospect) -> Self {
        match result {
            Prospect::Draw => Self::Proven(Score(0)),
            _ => Self::Decided { wins: result == Prospect::Win },
        }
    }

    pub fn prospect(self) -> Prospect {
        match self {
            Self::Proven(score) => score.prospect(),
            Self::Decided { wins: true } => Prospect::Win,
            Self::Decided { wins: false } => Prospect::Loss,
            Self::Estimate(estimate) => estimate.prospect(),
        }
    }

    /// The prospect, if it is proven.
    pub fn result(self) -> Option<Prospect> {
        (!matches!(self, Self::Estimate(_))).then(|| self.prospect())
    }

    pub fn score(self) -> Option<Score> {
        if let Self::Proven(score) = self { Some(score) } else { None }
    }

    /// Orders moves from worst to best. Every estimate lies between a proven loss and a proven win,
    /// and an end that is not in sight counts as the furthest.
    pub fn rank(self) -> (Prospect, i32) {
        match self {
            Self::Proven(score) => (score.prospect(), score.0),
            Self::Decided { .. } => (self.prospect(), 0),
            Self::Estimate(estimate) => (Prospect::Draw, estimate.0),
        }
    }

    pub fn percent(self) -> usize {
        (100.0 * self.chances()).round() as usize
    }

    /// 1 for a proven win, a half for a draw and 0 for a loss. An estimate reaches neither end.
    pub fn chances(self) -> f32 {
        match (self, self.prospect()) {
            (Self::Estimate(estimate), _) => estimate.chances(),
            (_, Prospect::Loss) => 0.0,
            (_, Prospect::Draw) => 0.5,
            (_, Prospect::Win) => 1.0,
        }
    }
}
