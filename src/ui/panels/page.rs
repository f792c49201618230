//! The frame of a screen that has no board.

use eframe::egui::{Frame, Panel, Ui};

use super::view::View;
use crate::app::Action;
use crate::text::{Message, msg};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Text, centred_column, scrolling};

/// A title, with the way back before it.
pub fn page_header(ui: &mut Ui, view: &mut View, title: Message) {
    ui.add_space(space::PAD);
    centred_column(ui, space::PAGE, |ui| {
        ui.horizontal(|ui| {
            ui.set_height(space::CONTROL);
            let back = if view.app.goes_back_to_menu() { msg!("game-menu") } else { msg!("back") };
            view.press(ui, Button::new(back).icon(Icon::Back), Action::Back);
            ui.add_space(space::GAP);
            Text::new(Type::Title, title).rows(1).show_and_announce(ui);
        });
    });
    ui.add_space(space::TIGHT);
}

/// A screen with a header that stays and a column that scrolls.
pub fn page(
    ui: &mut Ui,
    view: &mut View,
    title: Message,
    contents: impl FnOnce(&mut Ui, &mut View),
) {
    page_header(ui, view, title);
    scrolling(ui, "page", |ui| {
        centred_column(ui, space::PAGE, |ui| contents(ui, view));
        ui.add_space(space::PAD);
    });
}

/// The last notice, at the foot of what is left of the window. A dialog has a place of its own for it.
pub fn notice_bar(ui: &mut Ui, view: &View, frame: Frame) {
    if let (Some(notice), None) = (&view.shared.feedback.notice, view.app.overlay()) {
        Panel::bottom("notice").frame(frame).resizable(false).show(ui, |ui| {
            ui.vertical_centered(|ui| widgets::notice(ui, notice, |text| text.centred()));
        });
    }
}
