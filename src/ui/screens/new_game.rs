//! The choices for the next game, in the Game Menu and in Settings.

use eframe::egui::Ui;

use super::NO_LINE_FITS;
use crate::engine::Level;
use crate::rules::Size;
use crate::state::Setting;
use crate::store::Players;
use crate::ui::theme::{Palette, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Text};

pub fn controls(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    let gap = ui.spacing().item_spacing.y;
    view.change(widgets::choice(ui, "Players", Some(settings.players)), Setting::Players);
    ui.add_space(gap);
    // No level is lit for two players, and picking one is asking for the computer.
    let is_against_computer = settings.players == Players::One;
    let level = widgets::choice::<Level>(
        ui,
        "Computer's level",
        is_against_computer.then_some(settings.level),
    );
    view.change(level.filter(|_| !is_against_computer).map(|_| Players::One), Setting::Players);
    view.change(level, Setting::Level);
    if ui.available_width() > 400.0 {
        let in_waiting = format!("{}, if you choose One player.", settings.level.name());
        Text::caption(if is_against_computer { character(settings.level) } else { &in_waiting })
            .show(ui);
    }
    ui.add_space(gap);

    let (rows, columns) = (settings.size.rows(), settings.size.columns());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x =
            if ui.available_width() < 300.0 { space::GAP } else { space::SECTION };
        let new_rows = widgets::stepper(ui, "Rows", rows, 1..=Size::MAX, 1);
        let new_columns = widgets::stepper(ui, "Columns", columns, 1..=Size::MAX, 1);
        let size = new_rows
            .or(new_columns)
            .and_then(|_| Size::new(new_rows.unwrap_or(rows), new_columns.unwrap_or(columns)).ok());
        view.change(size, Setting::Size);
    });
    if !crate::rules::Rules::on(settings.size).fits_a_line() {
        Text::caption(NO_LINE_FITS).colour(Palette::of(ui.ctx()).caution).show(ui);
    }
}

fn character(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Builds towers, and often forgets to block.",
        Level::Easy => "Always blocks, but often overlooks a diagonal.",
        Level::Medium => "Looks a few moves ahead.",
        Level::Hard => "Looks far ahead, and plans for the endgame.",
        Level::Master => "Perfect on 6 by 7, and very strong on every other board.",
    }
}
