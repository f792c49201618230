//! The dialogs that ask for one line of text.

use std::path::PathBuf;

use eframe::egui::Ui;

use super::dialog::{footer, is_submitted};
use super::view::View;
use crate::app::{Action, Export, FileUse, Screen, StudyAction};
use crate::session::{GameId, Name, Study};
use crate::text::msg;
use crate::ui::theme::{Palette, say};
use crate::ui::widgets::{Field, Text};

/// The dialog's one text field, which has the caret when the dialog opens.
fn draft(
    ui: &mut Ui,
    view: &mut View,
    field: Field,
    initial: impl FnOnce() -> String,
) -> (String, bool) {
    let is_new = view.drafts.dialog_text.is_none();
    let mut text = view.drafts.dialog_text.take().unwrap_or_else(initial);
    let response = field.takes_focus(is_new).show(ui, &mut text);
    view.drafts.dialog_text = (!ui.is_sizing_pass() || !is_new).then(|| text.clone());
    let is_submitted = is_submitted(&response);
    if is_submitted {
        // If the text is refused, the dialog stays and the typing goes on.
        response.request_focus();
    }
    (text, is_submitted)
}

pub fn path(ui: &mut Ui, view: &mut View, file_use: &FileUse) {
    let is_export = matches!(file_use, FileUse::Export(_));
    let (label, suggested) = match file_use {
        FileUse::Export(export) if let Export::Picture(_, format) = **export => {
            (msg!("save"), say(msg!("picture-path", ending = format.ending())))
        }
        _ => (if is_export { msg!("export") } else { msg!("open") }, String::new()),
    };
    Text::body(msg!("no-file-dialog")).muted().show(ui);
    let field = Field::new(msg!("file-path")).hint(msg!("file-path-example"));
    let (text, is_submitted) = draft(ui, view, field, || suggested);
    let typed = text.trim().trim_matches(['"', '\'']);
    let path = typed
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or_else(|| PathBuf::from(typed));
    let would_replace = is_export && path.is_file();
    if would_replace {
        Text::body(msg!("file-exists")).colour(Palette::of(ui.ctx()).caution).show_and_announce(ui);
    }
    footer(
        ui,
        view,
        if would_replace { msg!("replace-it") } else { label },
        (!typed.is_empty()).then(|| file_use.clone().with(path)),
        is_submitted && !would_replace,
    );
}

pub fn rename(ui: &mut Ui, view: &mut View, id: &GameId) {
    let current = view.app.listed(id).map(|record| record.title.as_str().to_owned());
    let (text, is_submitted) =
        draft(ui, view, Field::new(msg!("title")), || current.unwrap_or_default());
    Text::caption(msg!("title-limit", most = Name::LIMIT)).show(ui);
    footer(ui, view, msg!("save"), Some(Action::Rename(id.clone(), text)), is_submitted);
}

pub fn comment(ui: &mut Ui, view: &mut View) {
    let Screen::Study(studying) = view.app.screen() else { return };
    let current = || studying.study().comment(studying.game().moves()).to_owned();
    let (text, is_submitted) = draft(ui, view, Field::new(msg!("comment")), current);
    Text::caption(msg!("comment-limit", most = Study::LONGEST_COMMENT)).show(ui);
    footer(ui, view, msg!("save"), Some(Action::Study(StudyAction::Comment(text))), is_submitted);
}
