//! The dialog that asks for a file's path, where the system has no dialog of its own.

use std::path::PathBuf;

use eframe::egui::Ui;

use crate::app::{Action, Export, FileChoice, ShareAction};
use crate::text::msg;
use crate::ui::panels::View;
use crate::ui::panels::dialog::{footer, only_field};
use crate::ui::theme::{Palette, say};
use crate::ui::widgets::{Field, Text};

pub fn show(ui: &mut Ui, view: &mut View, choice: &FileChoice) {
    let is_export = matches!(choice, FileChoice::Export(_));
    let (label, suggested) = match choice {
        FileChoice::Export(export) if let Export::Picture(_, format) = **export => {
            (msg!("save"), say(msg!("picture-path", ending = format.ending())))
        }
        FileChoice::Export(export) if let Export::Text(_) = **export => {
            (msg!("export"), "~/games.txt".to_owned())
        }
        _ => (if is_export { msg!("export") } else { msg!("open") }, String::new()),
    };
    Text::body(msg!("no-file-dialog")).muted().show(ui);
    let field = Field::new(msg!("file-path")).hint(msg!("file-path-example"));
    let (text, is_submitted) = only_field(ui, view, field, || suggested);
    let typed = text.trim().trim_matches(['"', '\'']);
    let path = typed
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or_else(|| PathBuf::from(typed));
    let would_replace = view.app.is_taken(&path);
    if would_replace {
        Text::body(msg!("file-exists")).colour(Palette::of(ui.ctx()).caution).show_and_announce(ui);
    }
    let action = match choice.clone() {
        FileChoice::Export(export) if !would_replace => {
            Action::Share(ShareAction::WriteNew(export, path))
        }
        choice => Action::with_file(choice, path),
    };
    footer(
        ui,
        view,
        if would_replace { msg!("replace-it") } else { label },
        (!typed.is_empty()).then_some(action),
        is_submitted && !would_replace,
    );
}
