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

    /// What `player` has left, whose last move came after `own_last` others.
    pub(super) fn left(
        &self,
        player: Player,
        own_last: Option<usize>,
        is_running: bool,
    ) -> Option<Duration> {
        let start = self.paces[player]?.start();
        let before = own_last.and_then(|it| self.readings.get(it)).map_or(start, |it| *it);
        Some(before.saturating_sub(if is_running { self.spent } else { Duration::ZERO }))
    }

    /// Follows a new move, after which its player has so much `left`.
    pub(super) fn punch(&mut self, left: Duration) {
        if self.are_set() {
            self.readings.push(left);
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
