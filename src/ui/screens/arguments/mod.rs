//! The form that asks again for arguments that were wrong.

use std::time::Duration;

use eframe::egui::Ui;

use crate::app::{Action, ArgumentForm, Screen, SetupField, Shared};
use crate::text::msg;
use crate::ui::panels::{self, Draw, View, dialog};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::widgets::{self, Button, Field, Text};

pub struct ArgumentsScreen(pub ArgumentForm);

impl Screen for ArgumentsScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }
}

impl Draw for ArgumentsScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let form = &self.0;
        let palette = Palette::of(ui.ctx());
        panels::page(ui, view, msg!("set-up-the-game"), |ui, view| {
            widgets::card(ui, |ui| {
                for problem in &form.problems {
                    Text::new(Type::Strong, problem).colour(palette.danger).show_and_announce(ui);
                }
                ui.add_space(space::TIGHT);
                view.with_draft(ui, || form.values.clone(), fields);
            });
        });
    }
}

fn fields(ui: &mut Ui, view: &mut View, values: &mut [String; 3], is_new: bool) {
    let palette = Palette::of(ui.ctx());
    let first_to_ask = is_new.then(|| values.iter().position(String::is_empty).unwrap_or(0));
    let mut is_submitted = false;
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (index, (ui, field)) in columns.iter_mut().zip(SetupField::ALL).enumerate() {
            let response = Field::new(field.label())
                .hint(msg!("argument-range", most = field.most()))
                .takes_focus(first_to_ask == Some(index))
                .show(ui, &mut values[index]);
            is_submitted |= dialog::is_submitted(&response);
        }
    });
    let filled = SetupField::ALL.into_iter().zip(&*values).filter(|(_, value)| !value.is_empty());
    for problem in filled.filter_map(|(field, value)| field.read(value).err()) {
        Text::body(problem).colour(palette.danger).show_and_announce(ui);
    }
    let setup = ArgumentForm::setup(values);
    if setup.is_some_and(|setup| !setup.rules.fits_a_line()) {
        Text::body(msg!("no-line-fits", length = 4_usize)).colour(palette.caution).show(ui);
    }
    ui.add_space(space::TIGHT);
    if Button::new(msg!("start-game"))
        .primary(true)
        .enabled(setup.is_some())
        .width(ui.available_width())
        .show(ui)
        || is_submitted
    {
        view.actions.extend(setup.map(Action::Start));
    }
}
