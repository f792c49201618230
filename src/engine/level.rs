//! The twelve rungs of the ladder.

/// Five rungs have the names of levels, and the others are called after their habits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    RowBuilder,
    Climber,
    Easy,
    Attacker,
    Defender,
    #[default]
    Medium,
    Trapper,
    Waiter,
    Hard,
    Finisher,
    Master,
}

impl Level {
    pub const ALL: [Self; 12] = [
        Self::Beginner,
        Self::RowBuilder,
        Self::Climber,
        Self::Easy,
        Self::Attacker,
        Self::Defender,
        Self::Medium,
        Self::Trapper,
        Self::Waiter,
        Self::Hard,
        Self::Finisher,
        Self::Master,
    ];
    pub const NAMED: [Self; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// From 1 to 12.
    pub const fn rung(self) -> usize {
        self as usize + 1
    }

    pub fn on_rung(rung: usize) -> Option<Self> {
        Self::ALL.get(rung.checked_sub(1)?).copied()
    }

    /// The named level that this rung is, or else the nearest below it.
    pub fn named(self) -> Self {
        Self::NAMED.into_iter().rfind(|&named| named <= self).unwrap_or(Self::Beginner)
    }
}
