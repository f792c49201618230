//! How much time each player has. Nothing here knows what time it is.

use std::time::Duration;

use super::{PerPlayer, Player};

/// One player's time: so much at the start, and so much more after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pace {
    pub seconds: u16,
    pub increment: u8,
}

/// A player with no pace has all the time that they want.
pub(crate) type Paces = PerPlayer<Option<Pace>>;

impl Pace {
    pub const PRESETS: [Self; 4] = [
        Self { seconds: 30, increment: 1 },
        Self { seconds: 60, increment: 2 },
        Self { seconds: 180, increment: 2 },
        Self { seconds: 600, increment: 5 },
    ];

    pub const fn start(self) -> Duration {
        Duration::from_secs(self.seconds as u64)
    }

    pub const fn gain(self) -> Duration {
        Duration::from_secs(self.increment as u64)
    }
}

/// The time is kept move by move, so that taking a move back gives its time back too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clocks {
    pub paces: Paces,
    /// After each move of the history, what its player had left. Empty if nobody has a pace.
    pub readings: Vec<Duration>,
    /// Of the turn that follows the history.
    pub spent: Duration,
}

impl Clocks {
    pub fn at(paces: Paces) -> Self {
        Self { paces, ..Self::default() }
    }

    pub fn are_set(&self) -> bool {
        self.paces.0.iter().any(Option::is_some)
    }

    /// What `player` has left after `moves` moves, when `to_move` is next.
    pub(super) fn left(&self, player: Player, moves: usize, to_move: Player) -> Option<Duration> {
        let (pace, is_their_turn) = (self.paces[player]?, player == to_move);
        let own_last = moves.checked_sub(1 + usize::from(is_their_turn));
        let before = own_last.and_then(|it| self.readings.get(it)).map_or(pace.start(), |it| *it);
        let is_running = is_their_turn && moves == self.readings.len();
        Some(before.saturating_sub(if is_running { self.spent } else { Duration::ZERO }))
    }

    /// Follows a move that `mover` made after `moves` others.
    pub(super) fn punch(&mut self, mover: Player, moves: usize) {
        let left = self.left(mover, moves, mover).zip(self.paces[mover]);
        self.truncate(moves);
        if self.are_set() {
            self.readings.push(left.map_or(Duration::ZERO, |(left, pace)| left + pace.gain()));
        }
        self.spent = Duration::ZERO;
    }

    pub(super) fn truncate(&mut self, moves: usize) {
        if moves < self.readings.len() {
            self.readings.truncate(moves);
            self.spent = Duration::ZERO;
        }
    }
}
