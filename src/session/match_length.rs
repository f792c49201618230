//! How many wins decide a match.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MatchLength {
    /// No match: the score runs on for as long as the players like.
    #[default]
    SingleGame,
    FirstToTwo,
    FirstToThree,
    FirstToFive,
}

impl MatchLength {
    pub const ALL: [Self; 4] =
        [Self::SingleGame, Self::FirstToTwo, Self::FirstToThree, Self::FirstToFive];

    pub const fn wins(self) -> Option<u16> {
        match self {
            Self::SingleGame => None,
            Self::FirstToTwo => Some(2),
            Self::FirstToThree => Some(3),
            Self::FirstToFive => Some(5),
        }
    }

    pub fn first_to(wins: Option<u16>) -> Option<Self> {
        Self::ALL.into_iter().find(|length| length.wins() == wins)
    }
}
