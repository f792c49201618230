//! Symbols for the discs, for those who would rather not type one.

use eframe::egui::{Align2, Role, Ui, Vec2, vec2};

use crate::text::Message;
use crate::ui::theme::{Type, fonts, space};
use crate::ui::widgets::{self, Surface, Text};

/// The first eight are in our own typeface. The others show where the system has a font for them.
const OFFERED: [&str; 16] =
    ["O", "X", "★", "♥", "◆", "▲", "■", "☀", "🐱", "🐶", "🦄", "🐸", "🦖", "🚀", "⚽", "🌸"];

/// A button for each of a few symbols, which puts it into `text`.
pub fn picker(ui: &mut Ui, purpose: Message, text: &mut String) {
    let offered: Vec<_> = OFFERED.into_iter().filter(|it| fonts::can_draw(ui.ctx(), it)).collect();
    let across = if ui.available_width() < 300.0 { 4 } else { 8 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TIGHT);
        for row in offered.chunks(across) {
            widgets::row_of(ui, across, |ui, width| {
                for &symbol in row {
                    let surface = Surface::new(Message::verbatim(symbol))
                        .described(&purpose)
                        .selected(Role::RadioButton, text.trim() == symbol);
                    let label = Text::new(Type::Heading, Message::verbatim(symbol));
                    if surface.show(ui, vec2(width, 34.0), |ui, rect, _| {
                        _ = label.paint(ui, rect.center(), Align2::CENTER_CENTER, width)
                    }) {
                        symbol.clone_into(text);
                    }
                }
            });
        }
    });
}
