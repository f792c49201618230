//! What asks for more than a yes or a no.

use super::FileChoice;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The board and the length of the match.
    NextGame,
    Shortcuts,
    Share,
    Import,
    /// The system's file dialog is open.
    SystemChooser(FileChoice),
    /// Stands in for the system's file dialog where there is none.
    Path(FileChoice),
    /// The screen fills it, under this title.
    OfScreen(DialogKind, Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    /// It opens with the focus in a text field, and nothing but the player may close it.
    Form,
    /// Its settings hold at once, and a click beside it closes it.
    Sheet,
    /// It holds the input while another program has the player's attention.
    Waiting,
}

impl Dialog {
    pub const fn kind(&self) -> DialogKind {
        match self {
            Self::NextGame | Self::Shortcuts | Self::Share => DialogKind::Sheet,
            Self::Import | Self::Path(_) => DialogKind::Form,
            Self::SystemChooser(_) => DialogKind::Waiting,
            Self::OfScreen(kind, _) => *kind,
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::NextGame => msg!("board-and-match"),
            Self::Shortcuts => msg!("shortcuts"),
            Self::Share => msg!("share"),
            Self::Import => msg!("open-a-game"),
            Self::SystemChooser(choice) | Self::Path(choice) => choice.title(),
            Self::OfScreen(_, title) => title.clone(),
        }
    }

    /// Whether a paste is for it alone. Elsewhere, a paste is read as a game.
    pub fn takes_pastes(&self) -> bool {
        self.kind() != DialogKind::Sheet && *self != Self::Import
    }
}
