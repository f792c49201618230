use super::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// Nobody did.
    Draw,
}

impl Outcome {
    pub(crate) const fn winner(self) -> Option<Player> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    Connected {
        winner: Player,
    },
    FullBoard,
    /// A position has stood for the third time.
    Repetition,
    /// It has reached [`super::Rules::MOST_MOVES`].
    TooLong,
    /// Both players wished for a draw.
    Agreed,
    Quit {
        loser: Player,
    },
    OutOfTime {
        loser: Player,
    },
}

impl Ending {
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Connected { winner } => Outcome::Win(winner),
            Self::FullBoard | Self::Repetition | Self::TooLong | Self::Agreed => Outcome::Draw,
            Self::Quit { loser } | Self::OutOfTime { loser } => Outcome::Win(loser.opponent()),
        }
    }

    /// Whether the moves alone do not show it.
    pub const fn is_off_the_board(self) -> bool {
        matches!(self, Self::Agreed | Self::Quit { .. } | Self::OutOfTime { .. })
    }
}
