//! A file for each screen.

mod arguments;
mod credits;
mod entries;
mod exercise;
mod friend;
mod games;
mod instructions;
mod learn;
mod menu;
mod more_ways;
mod play;
mod progress;
mod puzzles;
mod review;
mod seat;
mod set_up;
mod settings;
mod study;

use eframe::egui::Ui;

pub use self::entries::numbered_action;
use crate::app::Screen;
use crate::ui::panels::View;

pub fn show(ui: &mut Ui, view: &mut View) {
    match view.app.screen() {
        Screen::Menu => menu::show(ui, view),
        Screen::Settings => settings::show(ui, view),
        Screen::Instructions => instructions::show(ui, view),
        Screen::Credits => credits::show(ui, view),
        Screen::Progress(standing) => progress::show(ui, view, standing),
        Screen::Seat(side, career) => seat::show(ui, view, *side, career.answer()),
        Screen::Friend(lobby) => friend::show(ui, view, lobby),
        Screen::Learn => learn::show(ui, view),
        Screen::Puzzles => puzzles::show(ui, view),
        Screen::Arguments(form) => arguments::show(ui, view, form),
        Screen::Games(games) => games::show(ui, view, games),
        Screen::Study(studying) => study::show(ui, view, studying),
        Screen::SetUp(setting_up) => set_up::show(ui, view, setting_up),
        Screen::Game => {
            if let Some(running) = view.app.shown_session() {
                play::show(ui, view, running);
            }
        }
        Screen::Review(reviewing) => review::show(ui, view, reviewing),
        Screen::Exercise(exercise) => exercise::show(ui, view, exercise),
    }
}
