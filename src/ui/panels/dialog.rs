//! What dialogs and forms have in common.

use eframe::egui::{Key, Response, Ui};

use super::view::View;
use crate::app::Action;
use crate::text::{Message, msg};
use crate::ui::theme::space;
use crate::ui::widgets::{self, Button, Field};

/// The last row of a dialog: why its input was refused, if it was, and its two buttons.
pub fn footer(
    ui: &mut Ui,
    view: &mut View,
    label: Message,
    action: Option<Action>,
    is_submitted: bool,
) {
    if let Some(notice) = view.shared.feedback.notice.as_ref() {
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

/// A form's one text field. The result is its text, and whether Enter was pressed in it.
pub fn only_field(
    ui: &mut Ui,
    view: &mut View,
    field: Field,
    initial: impl FnOnce() -> String,
) -> (String, bool) {
    view.with_draft(ui, initial, |ui, _, text, is_new| {
        let response = field.takes_focus(is_new).show(ui, text);
        let is_submitted = is_submitted(&response);
        if is_submitted {
            // If the text is refused, the dialog stays and the typing goes on.
            response.request_focus();
        }
        (text.clone(), is_submitted)
    })
}

pub fn is_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
