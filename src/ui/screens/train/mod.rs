//! One button for the next five minutes, and under it each kind of practice by itself.

mod state;
mod themes;
mod tiles;

use eframe::egui::Ui;

use self::state::TrainAction;
pub use self::state::TrainScreen;
use crate::app::Shared;
use crate::text::msg;
use crate::ui::panels::{self, Draw, Keystroke, Meaning, View};
use crate::ui::widgets;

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
