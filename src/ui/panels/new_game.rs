//! The board and the match of the next game, in their dialog and in Settings.

use eframe::egui::Ui;

use super::view::View;
use crate::profile::Setting;
use crate::rules::{Rules, Size};
use crate::session::MatchLength;
use crate::text::msg;
use crate::ui::theme::{Palette, space};
use crate::ui::widgets::{self, StepperWords, Text};

pub fn controls(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(
        widgets::choice(ui, msg!("match"), &MatchLength::ALL, Some(settings.match_length)),
        Setting::MatchLength,
    );
    ui.add_space(space::GAP);

    let (rows, columns) = (settings.size.rows(), settings.size.columns());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x =
            if ui.available_width() < 300.0 { space::GAP } else { space::SECTION };
        let new_rows = widgets::stepper(
            ui,
            StepperWords { name: msg!("rows"), less: msg!("fewer-rows"), more: msg!("more-rows") },
            rows,
            1..=Size::MAX,
            1,
        );
        let new_columns = widgets::stepper(
            ui,
            StepperWords {
                name: msg!("columns"),
                less: msg!("fewer-columns"),
                more: msg!("more-columns"),
            },
            columns,
            1..=Size::MAX,
            1,
        );
        let size = new_rows
            .or(new_columns)
            .and_then(|_| Size::new(new_rows.unwrap_or(rows), new_columns.unwrap_or(columns)).ok());
        view.change(size, Setting::Size);
    });
    if !Rules::on(settings.size).fits_a_line() {
        Text::caption(msg!("no-line-fits")).colour(Palette::of(ui.ctx()).caution).show(ui);
    }
}
