//! The board, the rules and the match of the next game, on its page and in the dialog for a friend.

use eframe::egui::Ui;

use super::rule_choice;
use super::view::View;
use crate::profile::Setting;
use crate::rules::Size;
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
    let is_wide = ui.available_width() >= 410.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x =
            if ui.available_width() < 480.0 { 12.0 } else { space::SECTION };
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
        if is_wide {
            rule_choice::button(ui, view);
        }
    });
    if !is_wide {
        rule_choice::button(ui, view);
    }
    if !settings.rules().fits_a_line() {
        Text::caption(msg!("no-line-fits", length = settings.variant.line.get()))
            .colour(Palette::of(ui.ctx()).caution)
            .show(ui);
    }
    if view.drafts.shows_rules {
        rule_choice::controls(ui, view);
    }
}
