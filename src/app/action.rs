//! Everything a player can ask for. Clicks, keys and screen readers all end up here.

use std::path::PathBuf;

use super::{
    Edit, Export, FriendAction, GamesFilter, PersonForm, PictureFormat, Selecting, Setup, Source,
    StudyAction, Switches, Variation,
};
use crate::coach::Yardstick;
use crate::engine::Level;
use crate::net::LineId;
use crate::profile::Setting;
use crate::rules::{Move, PerPlayer, Player};
use crate::session::{GameId, Name, Seat};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Settings,
    Instructions,
    Credits,
    Games,
    /// Choosing who plays this side.
    Seat(Player),
    Learn,
    Puzzles,
    Progress,
    Friend,
}

/// What needs a yes or a no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Exit,
    QuitGame,
    /// For the new game that this action starts.
    LeaveMatch(Box<Action>),
    Delete(Vec<GameId>),
    DeleteLine,
    ResetStatistics,
    /// Someone on the local network, who has no invitation.
    Admit(LineId, Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileUse {
    Open,
    Export(Box<Export>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Symbols,
    /// The board and the length of the match.
    NextGame,
    /// A person to change, or with no name a new one for this side.
    Person(Player, Option<Name>),
    Shortcuts,
    Share,
    Import,
    /// The system's file dialog is open.
    SystemChooser(FileUse),
    /// Stands in for the system's file dialog where there is none.
    Path(FileUse),
    Rename(GameId),
    Comment,
    Reactions,
    Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyAs {
    Moves,
    Board,
    Emoji,
    Picture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Page),
    /// One step out of wherever the player is.
    Back,
    Ask(Question),
    Answer(bool),
    /// A key that answers nothing was pressed at a question.
    Remind,
    /// Clears the notice, which would hide what is asked of a move that is half made.
    Hush,
    Show(Dialog),
    CloseWindow,
    DismissWarnings,
    Change(Setting),
    ApplySymbols(PerPlayer<String>),

    Sit(Player, Seat),
    SavePerson(Player, PersonForm),
    RemovePerson(Name),

    /// Starts a game of this person against this opponent.
    Challenge(Name, Level),
    Start(Setup),
    Continue,
    PlayAgain,
    Move(Move),
    /// A key that is no column was pressed at the board.
    StrayKey(String),
    Undo,
    Redo,
    GoTo(usize),
    Hint,
    /// Lets the computer move from a position that was stepped back to, or after it failed.
    LetComputerMove,
    /// Opens the analysis board on what is showing, or else on an empty board.
    Explore,
    Study(StudyAction),
    SetUp(Edit),
    PlayComputerFromHere,

    Friend(FriendAction),

    Review,
    ShowVariation(Variation),
    MeasureBy(Yardstick),
    /// The first, with the others to follow.
    StartExercises(Vec<Source>),
    TryAgain,
    NextExercise,

    Copy(CopyAs),
    /// Shows what a text would open as.
    Preview(String),
    SwitchReading(Switches),
    OpenPreviewed {
        as_study: bool,
    },
    ChooseFile(FileUse),
    NoFileChosen,
    ImportFile(PathBuf),
    ExportFile(Box<Export>, PathBuf),
    FilterGames(GamesFilter),
    SelectGames(Selecting),
    Reopen(GameId),
    ReviewSaved(GameId),
    Rename(GameId, String),
}

impl FileUse {
    pub fn title(&self) -> Message {
        match self {
            Self::Open => msg!("open-a-file"),
            Self::Export(export) => match **export {
                Export::Game(_) => msg!("export-the-game"),
                Export::Picture(_, PictureFormat::Png) => msg!("save-picture"),
                Export::Picture(_, PictureFormat::Gif) => msg!("save-animation"),
            },
        }
    }

    pub fn with(self, path: PathBuf) -> Action {
        match self {
            Self::Open => Action::ImportFile(path),
            Self::Export(export) => Action::ExportFile(export, path),
        }
    }
}
