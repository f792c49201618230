//! The choices for the next game, in the Game Menu and in Settings.

use eframe::egui::{Ui, vec2};

use super::opponent::Card;
use super::view::View;
use crate::app::{Action, Page};
use crate::profile::{Players, Setting};
use crate::rules::{Rules, Size};
use crate::text::{self, msg};
use crate::ui::theme::{Mood, Palette, space};
use crate::ui::widgets::{self, StepperWords, Text};

pub fn controls(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    let gap = ui.spacing().item_spacing.y;
    view.change(
        widgets::choice(ui, msg!("players"), &Players::ALL, Some(settings.players)),
        Setting::Players,
    );
    ui.add_space(gap);
    if settings.players == Players::One {
        let card = Card {
            level: settings.level,
            mood: Mood::Calm,
            label: msg!(
                "labelled",
                label = msg!("choose-an-opponent"),
                value = text::name_with_level(settings.level)
            ),
            note: Some(msg!("change-opponent")),
            is_chosen: false,
        };
        let width = ui.available_width();
        if card.show(ui, vec2(width, if width > 400.0 { 72.0 } else { 56.0 })) {
            view.actions.push(Action::Open(Page::Opponents));
        }
        ui.add_space(gap);
    }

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
