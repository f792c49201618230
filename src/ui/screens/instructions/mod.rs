//! The rules and the controls.

mod more_ways;

use std::time::Duration;

use eframe::egui::Ui;

use crate::app::{Action, Page, Screen, Shared};
use crate::profile::Numbering;
use crate::rules::Variant;
use crate::text::{Message, msg};
use crate::ui::panels::{self, Draw, Keystroke, Meaning, View, controls, diagram};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

pub struct InstructionsScreen;

impl Screen for InstructionsScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }
}

impl Draw for InstructionsScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("instructions"), |ui, view| {
            widgets::card(ui, |ui| rules(ui, view));
            ui.add_space(space::GAP);
            widgets::card(ui, |ui| lessons(ui, view));
            ui.add_space(space::GAP);
            widgets::card(ui, |ui| more_ways::show(ui, view));
            ui.add_space(space::GAP);
            widgets::card(ui, |ui| {
                Text::heading(msg!("controls")).show(ui);
                controls::show(ui);
            });
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        stroke.on_text()
    }
}

fn rules(ui: &mut Ui, view: &View) {
    Text::heading(msg!("how-to-play")).show(ui);
    Text::body(msg!("rules-of-play")).show_and_announce(ui);
    ui.add_space(space::TIGHT);
    let examples = [
        (msg!("example-row"), "AABBCCD"),
        (msg!("example-column"), "CBCDCBC"),
        (msg!("example-diagonal"), "ABBCDCCDDED"),
        (msg!("example-draw"), "ABABBABACDCDDCDCEEEE"),
    ];
    for examples in examples.chunks(if ui.available_width() < 560.0 { 2 } else { 4 }) {
        ui.columns(examples.len(), |columns| {
            for (ui, (caption, moves)) in columns.iter_mut().zip(examples) {
                ui.vertical_centered(|ui| {
                    diagram(ui, view, (4, 5), Variant::USUAL, moves, 124.0);
                    Text::caption(caption).centred().show(ui);
                });
            }
        });
    }
    ui.add_space(space::TIGHT);
    let names = (view.settings().numbering == Numbering::FromTop).then(|| msg!("names-of-cells"));
    Text::body(names.into_iter().fold(msg!("rules-of-draw"), Message::then)).show_and_announce(ui);
}

fn lessons(ui: &mut Ui, view: &mut View) {
    Text::body(msg!("lessons-invitation")).show(ui);
    view.press(ui, Button::new(msg!("learn")).icon(Icon::Play), Action::Open(Page::Learn));
}
