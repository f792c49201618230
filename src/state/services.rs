//! What every screen can use: settings, storage, the solver, and ways to tell the player things.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{FileUse, Pending};
use crate::coach::Hint;
use crate::engine::{Budget, Solver, Wake};
use crate::rules::Board;
use crate::store::{Progress, SavedGame, Settings, Statistics, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Drop,
    Refusal,
    Win,
    Loss,
    Draw,
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Sound),
    Copy(String),
    ChooseFile(FileUse),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Refusal,
}

/// The answer to the last action, shown until the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

pub struct Services {
    pub settings: Settings,
    pub store: Store,
    pub statistics: Statistics,
    pub progress: Progress,
    /// The game that was on the board last.
    pub latest: Option<SavedGame>,
    pub notice: Option<Notice>,
    pub effects: Vec<Effect>,
    pub now: Duration,
    pub wake: Wake,
    pub solver: Arc<Solver>,
}

impl Services {
    pub(super) fn new(home: Option<PathBuf>, wake: Wake) -> Self {
        let store = Store::new(home, &wake);
        Self {
            settings: store.load_settings(),
            latest: store.load_latest_game(),
            statistics: store.load_statistics().unwrap_or_default(),
            progress: store.load_progress().unwrap_or_default(),
            store,
            notice: None,
            effects: Vec::new(),
            now: Duration::ZERO,
            wake,
            solver: Arc::default(),
        }
    }

    pub fn game_to_continue(&self) -> Option<&SavedGame> {
        self.latest.as_ref().filter(|saved| saved.game.outcome().is_none())
    }

    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::News });
    }

    pub(super) fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Refusal });
        self.sound(Sound::Refusal);
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        self.effects.push(Effect::Sound(sound));
    }

    /// Starts `work` with the solver on another thread.
    pub(super) fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Solver, &Budget) -> Option<T> + Send + 'static,
    ) -> Pending<T> {
        let solver = Arc::clone(&self.solver);
        Pending::start(&self.wake, move |budget| work(&solver, budget))
    }

    pub(super) fn find_hint(&self, board: &Board) -> Pending<Hint> {
        let board = board.clone();
        self.search(move |solver, budget| Hint::of(&board, solver, budget))
    }

    pub(super) fn change_statistics(&mut self, change: impl Fn(&mut Statistics) + Send + 'static) {
        change(&mut self.statistics);
        self.store.change_statistics(change);
    }

    pub(super) fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        self.store.change_progress(change);
    }
}
