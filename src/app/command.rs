//! What can be asked of any screen with a board, and whether it may be.

use crate::rules::Move;
use crate::text::Message;

/// Each screen says which of these it takes, and what they mean there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    /// To the position after this many moves.
    GoTo(usize),
    Undo,
    Redo,
    Hint,
    /// Shows or hides the value of each column.
    Analysis,
    Review,
    /// Opens the analysis board on what is showing.
    Explore,
    PlayComputer,
    PlayAgain,
}

impl Command {
    pub const fn is_help(self) -> bool {
        match self {
            Self::Hint | Self::Analysis | Self::Review | Self::Explore | Self::PlayComputer => true,
            Self::Move(_) | Self::GoTo(_) | Self::Undo | Self::Redo | Self::PlayAgain => false,
        }
    }
}

/// Unless it is granted, the button is off and the key does nothing but give the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Permission {
    Granted,
    Denied,
    DeniedBecause(Message),
}

impl Permission {
    pub const fn only_if(condition: bool) -> Self {
        if condition { Self::Granted } else { Self::Denied }
    }
}
