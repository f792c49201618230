use super::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// The board filled up with no line of four.
    Draw,
}

impl Outcome {
    pub(crate) const fn winner(self) -> Option<Player> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Connected { winner: Player },
    FullBoard,
    Quit { loser: Player },
}

impl Ending {
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Connected { winner } => Outcome::Win(winner),
            Self::FullBoard => Outcome::Draw,
            Self::Quit { loser } => Outcome::Win(loser.opponent()),
        }
    }
}
