//! A file for each screen, and the parts that several share.

mod arguments;
mod credits;
mod exercise;
pub mod games;
mod graph;
pub mod instructions;
mod menu;
mod move_list;
mod new_game;
mod play;
mod puzzles;
mod review;
mod settings;
mod statistics;
pub mod symbols;

use eframe::egui::Ui;

use super::view::View;
use crate::state::{Action, Screen, State};

pub const NO_LINE_FITS: &str = "No line of four fits on this board, so the game will be a draw.";

pub fn show(ui: &mut Ui, view: &mut View) {
    match &view.state.screen {
        Screen::Menu => menu::show(ui, view),
        Screen::Settings => settings::show(ui, view),
        Screen::Instructions => instructions::show(ui, view),
        Screen::Credits => credits::show(ui, view),
        Screen::Statistics => statistics::show(ui, view),
        Screen::Puzzles => puzzles::show(ui, view),
        Screen::Arguments(form) => arguments::show(ui, view, form),
        Screen::Games(games) => games::show(ui, view, games.value().map(Vec::as_slice)),
        Screen::Play(play) => play::show(ui, view, play),
        Screen::Review(reviewing) => review::show(ui, view, reviewing),
        Screen::Exercise(exercise) => exercise::show(ui, view, exercise),
    }
}

/// A button that is also on a digit key.
struct Entry {
    key: char,
    label: &'static str,
    action: Action,
}

/// What a digit does on the current screen.
pub fn numbered_action(state: &State, digit: char) -> Option<Action> {
    let entries: Vec<Entry> = match state.screen {
        Screen::Menu => {
            menu::main_entries(state).into_iter().chain(menu::more_entries(state)).collect()
        }
        Screen::Settings => settings::entries(state).into(),
        _ => return None,
    };
    entries.into_iter().find(|entry| entry.key == digit).map(|entry| entry.action)
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
