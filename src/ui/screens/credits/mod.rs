//! Credits.

use std::time::Duration;

use eframe::egui::Ui;

use crate::app::{Action, Screen, Shared};
use crate::text::msg;
use crate::ui::panels::{self, Draw, Keystroke, Meaning, View};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Text};

pub struct CreditsScreen;

impl Screen for CreditsScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }
}

impl Draw for CreditsScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
        let sections = [
            (
                msg!("credits-version", version),
                vec![msg!("credits-licence", licence), msg!("credits-trademark")],
            ),
            (
                msg!("credits-research"),
                vec![
                    msg!("credits-allen-allis"),
                    msg!("credits-tromp"),
                    msg!("credits-pons"),
                    msg!("credits-steininger"),
                ],
            ),
            (
                msg!("credits-libraries"),
                vec![msg!("credits-window"), msg!("credits-files"), msg!("credits-others")],
            ),
            (msg!("credits-fonts"), vec![msg!("credits-inter")]),
            (msg!("credits-languages"), vec![msg!("credits-translations")]),
        ];
        panels::page(ui, view, msg!("credits"), |ui, _| {
            for (title, paragraphs) in sections {
                widgets::card(ui, |ui| {
                    Text::heading(title).show(ui);
                    for paragraph in paragraphs {
                        Text::body(paragraph).show_and_announce(ui);
                    }
                });
                ui.add_space(space::TIGHT);
            }
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        stroke.on_text()
    }
}
