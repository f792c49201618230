//! The path of the twelve. Pressing a face starts a game against it, as that is set up.

use std::time::Duration;

use eframe::egui::Ui;

use crate::app::{Action, Screen, ScreenAction, Setup, Shared};
use crate::engine::Level;
use crate::profile::Career;
use crate::session::Seat;
use crate::task::Task;
use crate::text::{self, msg};
use crate::ui::panels::{self, Draw, View, opponent};

pub struct OpponentsScreen {
    career: Task<Career>,
}

impl OpponentsScreen {
    pub fn new(shared: &Shared) -> Self {
        Self { career: shared.library.read_career(shared.settings().learner()) }
    }
}

impl Screen for OpponentsScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        self.career.poll();
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn is_busy(&self) -> bool {
        self.career.is_working()
    }
}

struct Play(Level);

impl ScreenAction for Play {
    type Screen = OpponentsScreen;

    fn apply(self, _: &mut OpponentsScreen, shared: &mut Shared) -> Option<Action> {
        shared.sit(shared.settings().seating.computers_side(), Seat::Computer(self.0));
        // The game itself shows who has sat down.
        shared.feedback.notice = None;
        Some(Action::Start(Setup::of(shared.settings())))
    }
}

impl Draw for OpponentsScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("choose-an-opponent"), |ui, view| {
            let settings = view.settings();
            let seated = settings.seats()[settings.seating.computers_side()].level();
            let label = |level| msg!("play-opponent", opponent = text::name_with_level(level));
            let pressed = opponent::path(ui, true, self.career.answer(), seated, label);
            view.actions.extend(pressed.map(|level| Play(level).into()));
        });
    }
}
