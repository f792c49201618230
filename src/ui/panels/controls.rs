//! The list of keys, in Instructions and on F1.

use eframe::egui::{Align, Layout, Ui};

use super::shortcut::Shortcut;
use crate::text::msg;
use crate::ui::theme::Type;
use crate::ui::widgets::{Text, speech};

pub fn show(ui: &mut Ui) {
    let at_the_board = [
        (msg!("control-drop"), msg!("keys-drop")),
        (msg!("control-choose"), msg!("keys-left-right")),
        (msg!("control-drop-there"), msg!("keys-enter")),
        (msg!("control-read"), msg!("keys-up-down")),
        (msg!("control-pop"), msg!("keys-pop")),
        (msg!("control-swap"), msg!("keys-swap")),
        (msg!("control-take-draw"), msg!("keys-take-draw")),
        (msg!("control-quit"), msg!("keys-quit")),
        (msg!("control-answer"), msg!("keys-answer")),
        (msg!("control-step"), msg!("keys-left-right")),
        (msg!("control-next"), msg!("keys-tab")),
    ];
    let shortcuts = Shortcut::ALL.map(|shortcut| (shortcut.label(), shortcut.keys_text(ui.ctx())));
    for (what, keys) in at_the_board.into_iter().chain(shortcuts) {
        speech::announce(ui.ctx(), msg!("labelled", label = &what, value = &keys));
        ui.horizontal(|ui| {
            Text::body(what).rows(1).show(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Text::new(Type::Strong, keys).muted().rows(1).show(ui)
            });
        });
    }
}
