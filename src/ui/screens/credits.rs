//! Credits.

use eframe::egui::Ui;

use crate::text::msg;
use crate::ui::panels::{self, View};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    let sections = [
        (msg!("credits-version", version), vec![msg!("credits-licence", licence)]),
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
