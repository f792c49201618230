//! The seats over the rules, and Start Game always in sight under them.

use eframe::egui::{Frame, Panel, Ui};

use super::seats;
use super::state::{NextGameAction, NextGameScreen};
use crate::app::{Action, Setup, Shared};
use crate::text::msg;
use crate::ui::panels::{self, Draw, Entry, Keystroke, Meaning, View, new_game, person};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button};

fn start(shared: &Shared) -> Entry {
    Entry::new('1', Icon::Play, msg!("start-game"), Action::Start(Setup::of(shared.settings())))
}

impl Draw for NextGameScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let foot = Panel::bottom("start").frame(Frame::new()).show_separator_line(false);
        foot.resizable(false).show(ui, |ui| {
            ui.add_space(space::GAP);
            widgets::centred_column(ui, space::PAGE, |ui| {
                let Entry { icon, label, action, .. } = start(view.shared);
                let button = Button::new(label).icon(icon).primary(true).height(52.0);
                view.press(ui, button.width(ui.available_width()), action);
            });
            ui.add_space(space::TIGHT);
        });
        panels::notice_bar(ui, view, Frame::new().inner_margin(space::GAP));
        widgets::steady(ui, "next game", |ui| {
            panels::page(ui, view, msg!("set-up-the-game"), |ui, view| {
                seats::show(ui, view);
                widgets::card(ui, |ui| new_game::controls(ui, view));
            })
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        person::form(ui, view, (self.naming, None), |it| NextGameAction::Save(it).into());
    }

    /// Under Start Game, one would push it away from the pointer.
    fn places_notices(&self, _: &Shared) -> bool {
        true
    }

    fn key(&self, stroke: &mut Keystroke, shared: &Shared) -> Meaning {
        stroke.on_entries([start(shared)])
    }
}
