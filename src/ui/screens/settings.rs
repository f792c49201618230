//! Settings.

use eframe::egui::Ui;

use super::{Entry, new_game, symbols};
use crate::rules::{PerPlayer, Player};
use crate::state::{Action, Dialog, Page, Setting, State};
use crate::store::{Name, Volume};
use crate::ui::theme::{Palette, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Field, Text};

pub(super) fn entries(state: &State) -> [Entry; 3] {
    [
        Entry {
            key: '1',
            label: "Who starts first",
            action: Action::Change(Setting::First(state.services.settings.first.opponent())),
        },
        Entry { key: '2', label: "Checker symbols", action: Action::Show(Dialog::Symbols) },
        Entry { key: '3', label: "Return to Game Menu", action: Action::Open(Page::Menu) },
    ]
}

pub fn show(ui: &mut Ui, view: &mut View) {
    widgets::page(ui, view, "Settings", |ui, view| {
        numbered(ui, view);
        for (title, section) in
            [("Game", game as fn(&mut Ui, &mut View)), ("Look", look), ("Sound", sound)]
        {
            ui.add_space(space::GAP);
            widgets::card(ui, |ui| {
                Text::heading(title).show(ui);
                section(ui, view);
            });
        }
    });
}

fn numbered(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    let values = [settings.first.to_string(), view.discs.symbols.0.join(" and "), String::new()];
    for (entry, value) in entries(view.state).into_iter().zip(&values) {
        view.press(
            ui,
            Button::new(entry.label)
                .key(entry.key)
                .detail(value)
                .width(ui.available_width())
                .height(48.0),
            entry.action,
        );
    }
    symbols::missing_font_notes(ui, settings.symbols.texts(), view.discs);
}

fn game(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    new_game::controls(ui, view);
    ui.add_space(space::GAP);
    let mut names = view
        .drafts
        .names
        .take()
        .unwrap_or_else(|| PerPlayer::from_fn(|player| settings.names[player].to_string()));
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            let field =
                Field::new(&format!("{player} name")).hint("Optional").show(ui, &mut names[player]);
            match Name::new(&names[player]) {
                Ok(name) => {
                    view.change(field.changed().then_some(name), |name| Setting::Name(player, name))
                }
                Err(error) => drop(
                    Text::caption(&format!("Too long: {error}."))
                        .colour(Palette::of(ui.ctx()).danger)
                        .show(ui),
                ),
            }
        }
    });
    view.drafts.names = Some(names);
    view.change(
        widgets::switch(ui, "Take turns to start on Play again", settings.alternate_start),
        Setting::AlternateStart,
    );
}

fn look(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(widgets::choice(ui, "Theme", Some(settings.theme)), Setting::Theme);
    ui.add_space(space::GAP);
    view.change(
        widgets::choice(ui, "Board style", Some(settings.board_style)),
        Setting::BoardStyle,
    );
    ui.add_space(space::GAP);
    view.change(
        widgets::choice(ui, "Disc colours", Some(settings.disc_colours)),
        Setting::DiscColours,
    );
    ui.add_space(space::TIGHT);
    super::instructions::diagram(ui, view, (2, 7), "DCEDBFC", 76.0);
    view.change(
        widgets::switch(ui, "Reduced motion", settings.reduced_motion),
        Setting::ReducedMotion,
    );
}

fn sound(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    view.change(
        widgets::stepper(ui, "Volume", settings.volume.percent(), 0..=100, 10)
            .and_then(Volume::new),
        Setting::Volume,
    );
    view.change(widgets::switch(ui, "Mute", settings.muted), Setting::Muted);
}
