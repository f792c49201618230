//! Everything a player can ask for. Clicks, keys and screen readers all end up here.

use std::any::Any;
use std::path::PathBuf;

use super::{
    Answers, Command, Dialog, DialogKind, Exercise, Export, FileChoice, Page, PictureFormat,
    Series, Setup, Shared, Switches,
};
use crate::engine::Level;
use crate::profile::Setting;
use crate::session::{Name, Record};
use crate::text::Message;

pub enum Action {
    /// Leaves this page alone over the Game Menu.
    Open(Page),
    /// Going back from this page leads to the screen that is showing.
    OpenOver(Page),
    /// One step out of wherever the player is.
    Back,
    /// Leaves the screen, whatever is open on it, and then does this on the one under it.
    Leave(Option<Box<Self>>),
    Show(Dialog),
    CloseDialog,
    Answer(bool),
    /// A key that answers nothing was pressed at a question.
    RepeatQuestion,
    /// The notice would hide what is asked of a move that is half made.
    ClearNotice,
    DismissWarnings,
    /// Always asks first.
    Exit,
    /// Asks first if anything is at stake.
    CloseWindow,
    Change(Setting),

    Start(Setup),
    /// Starts a game of this person against this opponent.
    Challenge(Name, Level),
    /// Starts a game that counts for the opening course.
    SitTheExam,
    Continue,

    Command(Command),
    /// A key was typed that means nothing here.
    StrayKey(String),
    Import(ImportAction),
    Share(ShareAction),
    /// Made from a [`ScreenAction`] with `into`.
    OfScreen(Box<dyn AnyScreenAction>),
}

pub enum ImportAction {
    ChooseFile,
    NoFileChosen,
    File(PathBuf),
    /// Shows what a text would open as.
    Preview(String),
    Switch(Switches),
    Answer(Answers),
    OpenPreviewed {
        as_study: bool,
    },
}

pub enum ShareAction {
    Copy(CopyAs),
    /// Asks where to.
    ExportGame,
    /// Likewise, for a text with all of them.
    ExportGames(Vec<Record>),
    SavePicture(PictureFormat),
    /// Those that are still being drawn.
    CancelAnimations,
    Write(Box<Export>, PathBuf),
    /// Unless there is a file already, which the app then knows as taken.
    WriteNew(Box<Export>, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyAs {
    Moves,
    /// With all its lines and comments.
    Study,
    Board,
    Emoji,
    Picture,
}

impl Action {
    /// `None` if there is nothing to practise.
    pub fn practise(exercises: impl IntoIterator<Item = Exercise>) -> Option<Self> {
        Series::of(exercises).map(|series| Self::OpenOver(Page::Exercises(series.into())))
    }

    /// Shows a form that the screen fills.
    pub const fn form(title: Message) -> Self {
        Self::Show(Dialog::OfScreen(DialogKind::Form, title))
    }

    pub fn with_file(choice: FileChoice, path: PathBuf) -> Self {
        match choice {
            FileChoice::Open => Self::Import(ImportAction::File(path)),
            FileChoice::Export(export) => Self::Share(ShareAction::Write(export, path)),
        }
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// What needs a yes or a no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub title: Message,
    pub detail: Message,
}

/// What only one screen can be asked. If another screen is showing by then, nothing happens.
pub trait ScreenAction: Sized + 'static {
    type Screen: Any;

    /// The result is done next.
    fn apply(self, screen: &mut Self::Screen, shared: &mut Shared) -> Option<Action>;

    /// While it is not, its button is off, its key does nothing, and its question is withdrawn.
    fn is_possible(&self, _screen: &Self::Screen, _shared: &Shared) -> bool {
        true
    }

    /// What must get a yes first.
    fn question(&self, _screen: &Self::Screen, _shared: &Shared) -> Option<Question> {
        None
    }

    /// Its question got a no.
    fn decline(self, _screen: &mut Self::Screen) {}
}

/// A [`ScreenAction`], for those who do not know its screen.
pub trait AnyScreenAction {
    fn apply_to(self: Box<Self>, screen: &mut dyn Any, shared: &mut Shared) -> Option<Action>;
    fn is_possible_on(&self, screen: &dyn Any, shared: &Shared) -> bool;
    fn question_on(&self, screen: &dyn Any, shared: &Shared) -> Option<Question>;
    fn decline_on(self: Box<Self>, screen: &mut dyn Any);
}

impl<A: ScreenAction> AnyScreenAction for A {
    fn apply_to(self: Box<Self>, screen: &mut dyn Any, shared: &mut Shared) -> Option<Action> {
        self.apply(screen.downcast_mut()?, shared)
    }

    fn is_possible_on(&self, screen: &dyn Any, shared: &Shared) -> bool {
        screen.downcast_ref().is_some_and(|screen| self.is_possible(screen, shared))
    }

    fn question_on(&self, screen: &dyn Any, shared: &Shared) -> Option<Question> {
        self.question(screen.downcast_ref()?, shared)
    }

    fn decline_on(self: Box<Self>, screen: &mut dyn Any) {
        if let Some(screen) = screen.downcast_mut() {
            self.decline(screen);
        }
    }
}

impl<A: ScreenAction> From<A> for Action {
    fn from(action: A) -> Self {
        Self::OfScreen(Box::new(action))
    }
}
