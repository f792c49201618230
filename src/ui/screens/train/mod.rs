//! One button for the next five minutes, and under it each kind of practice by itself.

mod themes;
mod tiles;

use std::time::Duration;

use eframe::egui::Ui;
use fastrand::Rng;

use crate::app::{Action, Screen, ScreenAction, Shared, training};
use crate::coach::Difficulty;
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::text::msg;
use crate::ui::panels::{self, Draw, Keystroke, Meaning, View};
use crate::ui::widgets;

#[derive(Default)]
pub struct TrainScreen {
    /// Of the puzzles by theme.
    difficulty: Difficulty,
}

/// Those whose exercises are drawn when they begin.
#[derive(Clone, Copy)]
enum TrainAction {
    FiveMinutes,
    RatedPuzzles,
    Run,
}

impl ScreenAction for TrainAction {
    type Screen = TrainScreen;

    fn apply(self, _: &mut TrainScreen, shared: &mut Shared) -> Option<Action> {
        let (progress, rng) = (shared.progress(), &mut Rng::new());
        match self {
            Self::FiveMinutes => {
                Action::practise(training::five_minutes(progress, shared.today(), rng))
            }
            Self::RatedPuzzles => Action::practise(training::rated_puzzle(progress, rng)),
            Self::Run => Action::practise(training::run_puzzle(0, rng)),
        }
    }
}

impl ScreenAction for Difficulty {
    type Screen = TrainScreen;

    fn apply(self, screen: &mut TrainScreen, _: &mut Shared) -> Option<Action> {
        screen.difficulty = self;
        None
    }
}

impl Screen for TrainScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        // There is a new daily puzzle then.
        Some(shared.now.midnight())
    }

    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        shared.exercise_seats()
    }
}

impl Draw for TrainScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("train"), |ui, view| {
            panels::learner::chooser(ui, view);
            tiles::five_minutes(ui, view);
            tiles::others(ui, view);
            widgets::card(ui, |ui| themes::show(ui, view, self.difficulty));
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        if stroke.is_enter_on_board() {
            Meaning::of(TrainAction::FiveMinutes)
        } else {
            stroke.on_page()
        }
    }
}
