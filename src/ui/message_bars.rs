//! Trouble with files above the screen, and the last notice under it.

use eframe::egui::{Align, Frame, Layout, Panel, ScrollArea, Ui};

use super::theme::{Palette, space};
use super::view::View;
use super::widgets::{self, Button};
use crate::state::{Action, Notice, Tone};

pub fn show(ui: &mut Ui, view: &mut View) {
    let state = view.state;
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new().fill(palette.card).inner_margin(12.0);
    if !state.warnings.is_empty() {
        Panel::top("warnings").frame(frame).resizable(false).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::TOP), |ui| {
                view.press(ui, Button::new("Dismiss"), Action::DismissWarnings);
                ui.vertical(|ui| {
                    ScrollArea::vertical()
                        .max_height(2.5 * space::CONTROL)
                        .min_scrolled_height(2.5 * space::CONTROL)
                        .auto_shrink([false, true])
                        .show(ui, |ui| {
                            ui.add_space(10.0);
                            for warning in state.warnings.iter().take(50) {
                                let notice = Notice { text: warning.clone(), tone: Tone::Refusal };
                                widgets::notice(ui, &notice, |text| text.colour(palette.caution));
                            }
                        });
                });
            });
        });
    }
    // Screens with a board, and dialogs, have a place of their own for it.
    if let Some(notice) = state
        .services
        .notice
        .as_ref()
        .filter(|_| state.shown_game().is_none() && state.overlay.is_none())
    {
        Panel::bottom("notice").frame(frame).resizable(false).show(ui, |ui| {
            ui.vertical_centered(|ui| widgets::notice(ui, notice, |text| text.centred()));
        });
    }
}
