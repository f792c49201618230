//! Which screen is up and what is asked. An [`Action`] goes in, and the state changes at once.

mod action;
mod arguments;
mod exercise;
mod files;
mod pending;
mod play;
mod reviewing;
mod routing;
mod services;
mod setting;

use std::path::PathBuf;
use std::time::Duration;

pub use self::action::{Action, CopyAs, Dialog, FileUse, Page, Question};
pub use self::arguments::{ArgumentForm, Setup};
pub use self::exercise::{Exercise, Phase, Source};
pub use self::pending::Pending;
pub use self::play::Play;
pub use self::reviewing::{Reviewing, Variation};
pub use self::services::{Effect, Notice, Services, Sound, Tone};
pub use self::setting::Setting;
use crate::engine::Wake;
use crate::rules::Game;
use crate::store::SavedGame;

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub enum Launch {
    #[default]
    Menu,
    Game(Setup),
    Form(ArgumentForm),
    File(PathBuf),
}

pub enum Screen {
    Menu,
    Settings,
    Instructions,
    Credits,
    Statistics,
    Puzzles,
    Arguments(ArgumentForm),
    Games(Pending<Vec<SavedGame>>),
    Play(Box<Play>),
    Review(Box<Reviewing>),
    Exercise(Box<Exercise>),
}

/// What lies over the screen and takes all input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Question { question: Question, is_reminded: bool },
    Dialog(Dialog),
}

pub struct State {
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub services: Services,
    /// Trouble with files, shown until it is dismissed.
    pub warnings: Vec<String>,
}

impl State {
    pub fn new(home: Option<PathBuf>, launch: Launch, wake: Wake) -> Self {
        let mut state = Self {
            screen: Screen::Menu,
            overlay: None,
            services: Services::new(home, wake),
            warnings: Vec::new(),
        };
        match launch {
            Launch::Menu => {}
            Launch::Game(setup) => state.apply(Action::Start(setup)),
            Launch::Form(form) => state.screen = Screen::Arguments(form),
            Launch::File(path) => state.apply(Action::ImportFile(path)),
        }
        state
    }

    /// Collects the work of other threads. `now` counts from any fixed moment, and the result is
    /// how soon to call again even if nothing wakes the window.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        let services = &mut self.services;
        services.now = now;
        self.warnings.extend(services.store.take_problems().iter().map(ToString::to_string));
        // While a question is open, the game behind it stands still.
        let is_asking = matches!(self.overlay, Some(Overlay::Question { .. }));
        match &mut self.screen {
            Screen::Play(play) if !is_asking => return play.tick(services),
            Screen::Exercise(exercise) => return exercise.tick(services),
            Screen::Review(reviewing) => reviewing.tick(services),
            Screen::Games(games) => drop(games.collect()),
            _ => {}
        }
        None
    }

    /// The game on the board, on the screens that have one.
    pub fn shown_game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Play(play) => Some(play.game()),
            Screen::Review(reviewing) => Some(reviewing.shown()),
            Screen::Exercise(exercise) => Some(exercise.game()),
            _ => None,
        }
    }

    pub fn is_in_live_game(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if play.is_live())
    }

    /// Whether another thread is working on something that will be shown.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            Screen::Play(play) => {
                play.is_busy() && !matches!(self.overlay, Some(Overlay::Question { .. }))
            }
            Screen::Review(reviewing) => reviewing.progress().is_some(),
            Screen::Exercise(exercise) => exercise.is_busy(),
            Screen::Games(games) => games.is_working(),
            _ => false,
        }
    }
}
