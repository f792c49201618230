//! The program without its window: the running game, a stack of screens, and what each action does.

mod action;
mod arguments;
mod clock;
mod dispatch;
mod exercise;
mod feedback;
mod games_filter;
mod games_list;
mod library;
mod navigation;
mod playing;
mod reviewing;
mod running;
mod searches;
mod seating;
mod sharing;
mod source;
mod standing;
mod starting;
mod state;
#[cfg(test)]
mod tests;
mod walkthrough;

pub use action::{Action, CopyAs, Dialog, FileUse, Page, Question};
pub use arguments::{ArgumentForm, Setup, SetupField};
pub use clock::Now;
pub use exercise::Exercise;
pub use feedback::{Notice, Tone, WindowRequest};
pub use games_filter::{GamesFilter, ResultFilter};
pub use games_list::{GamesList, Selecting};
pub use navigation::{Overlay, Screen};
pub use reviewing::{Reviewing, Variation};
pub use running::RunningSession;
pub use seating::PersonForm;
pub use source::{Source, is_done};
pub use standing::{Achievement, Standing};
pub use state::{App, Launch};
pub use walkthrough::Walkthrough;
