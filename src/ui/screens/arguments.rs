//! The form that asks again for arguments that were wrong.

use eframe::egui::Ui;

use super::NO_LINE_FITS;
use crate::state::{Action, ArgumentForm};
use crate::ui::overlays;
use crate::ui::theme::{Palette, Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Field, Text};

pub fn show(ui: &mut Ui, view: &mut View, form: &ArgumentForm) {
    let palette = Palette::of(ui.ctx());
    widgets::page(ui, view, "Set up the game", |ui, view| {
        widgets::card(ui, |ui| {
            for problem in &form.problems {
                Text::new(Type::Strong, problem).colour(palette.danger).show(ui);
            }
            ui.add_space(space::TIGHT);
            let first_to_ask = view
                .drafts
                .arguments
                .is_none()
                .then(|| form.values.iter().position(String::is_empty).unwrap_or(0));
            let values = view.drafts.arguments.get_or_insert_with(|| form.values.clone());
            let mut is_submitted = false;
            ui.columns_const(|columns: &mut [Ui; 3]| {
                for (field, (ui, (name, most))) in
                    columns.iter_mut().zip(ArgumentForm::FIELDS).enumerate()
                {
                    let response = Field::new(name)
                        .hint(&format!("1 to {most}"))
                        .takes_focus(first_to_ask == Some(field))
                        .show(ui, &mut values[field]);
                    is_submitted |= overlays::is_submitted(&response);
                }
            });
            for problem in (0..values.len())
                .filter(|&field| !values[field].is_empty())
                .filter_map(|field| ArgumentForm::number(field, &values[field]).err())
            {
                Text::body(&problem).colour(palette.danger).show(ui);
            }
            let setup = ArgumentForm::setup(values);
            if setup.is_some_and(|setup| !crate::rules::Rules::on(setup.size).fits_a_line()) {
                Text::body(NO_LINE_FITS).colour(palette.caution).show(ui);
            }
            ui.add_space(space::TIGHT);
            if Button::new("Start Game")
                .primary(true)
                .enabled(setup.is_some())
                .width(ui.available_width())
                .show(ui)
                || is_submitted
            {
                view.actions.extend(setup.map(Action::Start));
            }
        });
    });
}
