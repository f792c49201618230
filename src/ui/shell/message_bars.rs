//! Trouble with files above the screen, and under it the last notice and an animation's progress.

use eframe::egui::{Align, Frame, Layout, Panel, ScrollArea, Ui};

use crate::app::{Action, Notice, ShareAction, Tone};
use crate::text::{Message, msg};
use crate::ui::panels::{self, View};
use crate::ui::theme::{Palette, space};
use crate::ui::widgets::{self, Button, Text};

/// `percent_drawn` is there while an animation is being drawn.
pub fn show(ui: &mut Ui, view: &mut View, percent_drawn: Option<u8>) {
    let (app, feedback) = (view.app, &view.shared.feedback);
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new().fill(palette.card).inner_margin(12.0);
    let warn = |ui: &mut Ui, message: Message| {
        widgets::notice(ui, &Notice { message, tone: Tone::Refusal }, |text| {
            text.colour(palette.caution)
        });
    };
    // This one cannot be dismissed: it goes when everything is saved.
    if let Some(unsaved) = view.shared.store().unsaved() {
        Panel::top("unsaved").frame(frame).resizable(false).show(ui, |ui| warn(ui, unsaved.into()));
    }
    if !feedback.warnings.is_empty() {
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
                            feedback.warnings.iter().for_each(|warning| warn(ui, warning.clone()));
                        });
                });
            });
        });
    }
    if let Some(percent) = percent_drawn {
        Panel::bottom("drawing")
            .frame(frame)
            .resizable(false)
            .show(ui, |ui| progress(ui, view, percent));
    }
    if !app.screen().places_notices(view.shared) {
        panels::notice_bar(ui, view, frame);
    }
}

fn progress(ui: &mut Ui, view: &mut View, percent: u8) {
    ui.horizontal(|ui| {
        ui.set_height(space::CONTROL);
        Text::body(msg!("drawing-picture")).rows(1).show_and_announce(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.press(
                ui,
                Button::new(msg!("cancel")),
                Action::Share(ShareAction::CancelAnimations),
            );
            widgets::progress_bar(ui, percent, msg!("save-animation"));
        });
    });
}
