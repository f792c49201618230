//! A position that comes back at growing intervals.

use chrono::{Days, NaiveDate};

use crate::rules::{Game, Move, Player, Rules};

/// The days until a position returns, and returns again each time that it is got right.
pub(super) const INTERVALS: [u64; 5] = [1, 3, 7, 16, 35];

/// A position is known by its moves, so that progress outlives a change of the collection.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleKey {
    pub rules: Rules,
    pub moves: Vec<Move>,
}

impl PuzzleKey {
    pub fn of(position: &Game) -> Self {
        Self { rules: position.rules(), moves: position.moves().to_vec() }
    }

    /// With player 1 to move, as in every puzzle of the collection.
    pub(super) fn position(&self) -> Game {
        Game::new(self.rules, Player::BOTH[self.moves.len() % 2]).followed_by(self.moves.clone())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub due: NaiveDate,
    /// How often it has been right when due, since it was missed or new.
    pub round: usize,
}

impl Repeat {
    /// `None` after the last round.
    pub(super) fn after(day: NaiveDate, round: usize) -> Option<Self> {
        Some(Self { due: day.checked_add_days(Days::new(*INTERVALS.get(round)?))?, round })
    }
}
