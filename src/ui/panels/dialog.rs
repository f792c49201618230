//! What dialogs and forms have in common.

use eframe::egui::{Key, Response, Ui};

use super::view::View;
use crate::app::Action;
use crate::text::{Message, msg};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Button};

/// The last row of a dialog: why its input was refused, if it was, and its two buttons.
pub fn footer(
    ui: &mut Ui,
    view: &mut View,
    label: Message,
    action: Option<Action>,
    is_submitted: bool,
) {
    if let Some(notice) = view.app.notice() {
        widgets::notice(ui, notice, |text| text);
    }
    ui.add_space(space::GAP);
    widgets::row_of(ui, 2, |ui, width| {
        if Button::new(label).primary(true).enabled(action.is_some()).width(width).show(ui)
            || is_submitted
        {
            view.actions.extend(action);
        }
        view.press(ui, Button::new(msg!("cancel")).width(width), Action::Back);
    });
}

pub fn is_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
