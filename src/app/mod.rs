//! The program without its window: a stack of screens, what they share, and what each action does.
//! It knows each screen only as a [`Page`] to open and a [`Screen`] to call.

mod action;
mod adding;
mod arguments;
mod command;
mod dialog;
mod dispatch;
mod exercise;
mod exporting;
mod importing;
mod launch;
mod launching;
mod overlay;
mod page;
mod preview;
mod screen;
mod shared;
mod sharing;
mod stack;
mod state;
pub mod training;
mod walkthrough;

pub use action::{Action, CopyAs, ImportAction, Question, ScreenAction, ShareAction};
pub use arguments::{ArgumentForm, Setup, SetupField};
pub use command::{Command, Permission};
pub use dialog::{Dialog, DialogKind};
pub use exercise::{Exercise, Source};
pub use launch::Launch;
pub use overlay::Overlay;
pub use page::{Approach, Page, Printer, Series, StudyStart};
pub use preview::{Answers, Switches};
pub use screen::Screen;
pub use shared::{
    Export, FileChoice, Languages, Link, LinkState, Notice, Now, PersonForm, PictureFormat,
    Presence, ResultsShown, RunningGame, RunningSession, Shared, Shot, Tone, Trouble,
    WindowRequest,
};
pub use state::App;
pub use walkthrough::Walkthrough;
