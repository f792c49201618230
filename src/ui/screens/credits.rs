//! Credits.

use eframe::egui::Ui;

use crate::ui::theme::space;
use crate::ui::view::View;
use crate::ui::widgets::{self, Text};

const SECTIONS: [(&str, &[&str]); 4] = [
    (
        concat!("Connect Four ", env!("CARGO_PKG_VERSION")),
        &[concat!("Free software, under the licence ", env!("CARGO_PKG_LICENSE"), ".")],
    ),
    (
        "Research",
        &[
            "James D. Allen and Victor Allis each solved the game in 1988, and explained odd and even threats.",
            "John Tromp solved many other board sizes, counted their positions, and showed how to fit a board in an integer.",
            "Pascal Pons taught how to write a fast solver, and published the positions that test ours.",
            "Christophe Steininger showed how to cut the search with proofs that need no searching.",
        ],
    ),
    (
        "Libraries",
        &[
            "egui and eframe draw the window, with winit, wgpu, glow and AccessKit.",
            "serde and ron keep your settings and games, with atomic-write-file, etcetera, encoding_rs and chrono.",
            "Also clap, fastrand, memmap2, pollster, pulseaudio, rfd, rodio, thiserror and the unicode crates.",
        ],
    ),
    (
        "Fonts",
        &[
            "Inter, by Rasmus Andersson and the Inter Project Authors, under the SIL Open Font License 1.1. Other scripts and emoji come from your system's fonts.",
        ],
    ),
];

pub fn show(ui: &mut Ui, view: &mut View) {
    widgets::page(ui, view, "Credits", |ui, _| {
        for (title, paragraphs) in SECTIONS {
            widgets::card(ui, |ui| {
                Text::heading(title).show(ui);
                for paragraph in paragraphs {
                    Text::body(paragraph).show(ui);
                }
            });
            ui.add_space(space::TIGHT);
        }
    });
}
