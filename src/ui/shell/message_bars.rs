//! Trouble with files above the screen, and the last notice under it.

use eframe::egui::{Align, Frame, Layout, Panel, ScrollArea, Ui};

use crate::app::{Action, Notice, Screen, Tone};
use crate::text::{Message, msg};
use crate::ui::panels::View;
use crate::ui::theme::{Palette, space};
use crate::ui::widgets::{self, Button};

pub fn show(ui: &mut Ui, view: &mut View) {
    let app = view.app;
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new().fill(palette.card).inner_margin(12.0);
    let warn = |ui: &mut Ui, message: Message| {
        widgets::notice(ui, &Notice { message, tone: Tone::Refusal }, |text| {
            text.colour(palette.caution)
        });
    };
    // This one cannot be dismissed: it goes when everything is saved.
    if let Some(unsaved) = app.unsaved() {
        Panel::top("unsaved").frame(frame).resizable(false).show(ui, |ui| warn(ui, unsaved.into()));
    }
    if !app.warnings().is_empty() {
        Panel::top("warnings").frame(frame).resizable(false).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::TOP), |ui| {
                view.press(ui, Button::new(msg!("dismiss")), Action::DismissWarnings);
                ui.vertical(|ui| {
                    ScrollArea::vertical()
                        .max_height(2.5 * space::CONTROL)
                        .min_scrolled_height(2.5 * space::CONTROL)
                        .auto_shrink([false, true])
                        .show(ui, |ui| {
                            ui.add_space(10.0);
                            app.warnings().iter().for_each(|warning| warn(ui, warning.clone()));
                        });
                });
            });
        });
    }
    // Screens with a board, and dialogs, have a place of their own for it.
    if let Some(notice) = app.notice().filter(|_| {
        app.shown_game().is_none()
            && !matches!(app.screen(), Screen::SetUp(_))
            && app.overlay().is_none()
    }) {
        Panel::bottom("notice").frame(frame).resizable(false).show(ui, |ui| {
            ui.vertical_centered(|ui| widgets::notice(ui, notice, |text| text.centred()));
        });
    }
}
