//! Questions and dialogs, which lie over a screen and take all input.

use std::path::PathBuf;

use eframe::egui::{Align, Color32, Context, Id, Key, Layout, Modal, Response, ScrollArea, Ui};

use super::command::Command;
use super::screens;
use super::theme::{Palette, Type, space};
use super::view::View;
use super::widgets::{self, Button, Field, Text};
use crate::state::{Action, Dialog, FileUse, Notice, Overlay, Question, Screen, State, Tone};
use crate::store::{GameId, Name};

pub fn show(ctx: &Context, view: &mut View) {
    let Some(overlay) = &view.state.overlay else { return };
    let room =
        ctx.content_rect().size() - eframe::egui::Vec2::splat(2.0 * (space::SECTION + space::PAD));
    let palette = Palette::of(ctx);
    let frame = widgets::card_frame(palette).inner_margin(space::SECTION);
    // A size of its own for each, or one would open at the size of the last.
    let id = Id::unique(match overlay {
        Overlay::Question { question, .. } => format!("{:?}", std::mem::discriminant(question)),
        Overlay::Dialog(dialog) => format!("dialog {:?}", std::mem::discriminant(dialog)),
    });
    let backdrop = Color32::from_black_alpha(if palette.is_dark { 170 } else { 110 });
    let modal = Modal::new(id).frame(frame).backdrop_color(backdrop).show(ctx, |ui| {
        ui.set_width(room.x.min(420.0));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            match overlay {
                Overlay::Question { question, is_reminded } => {
                    ask(ui, view, question, *is_reminded)
                }
                Overlay::Dialog(Dialog::Symbols) => screens::symbols::dialog(ui, view),
                Overlay::Dialog(Dialog::Shortcuts) => shortcuts(ui, view),
                Overlay::Dialog(Dialog::Share) => share(ui, view),
                Overlay::Dialog(Dialog::Import) => import(ui, view),
                Overlay::Dialog(Dialog::Path(file_use)) => path(ui, view, *file_use),
                Overlay::Dialog(Dialog::Rename(id)) => rename(ui, view, id),
            }
        });
    });
    if modal.backdrop_response.clicked()
        && matches!(overlay, Overlay::Dialog(Dialog::Share | Dialog::Shortcuts))
    {
        view.actions.push(Action::Back);
    }
}

fn ask(ui: &mut Ui, view: &mut View, question: &Question, is_reminded: bool) {
    let state = view.state;
    let (title, detail) = match (question, &state.screen) {
        (Question::Exit | Question::CloseMidGame, _) => {
            ("Exit Connect Four?", farewell(state).to_owned())
        }
        (Question::QuitGame, Screen::Play(play)) => (
            "Quit this game?",
            format!("{} will lose.", play.saved().display_names()[play.would_quit()]),
        ),
        (Question::QuitGame, _) => ("Quit this game?", String::new()),
        (Question::Delete(id), _) => (
            "Delete this game?",
            format!(
                "{} will be gone for good.",
                state.listed(id).map(screens::games::title).unwrap_or_default()
            ),
        ),
        (Question::ResetStatistics, _) => (
            "Reset the statistics?",
            "Every count goes back to zero. Your saved games stay.".to_owned(),
        ),
    };
    widgets::announced(&Text::new(Type::Title, title).show(ui));
    Text::body(&detail).muted().show(ui);
    if is_reminded {
        widgets::notice(
            ui,
            &Notice { text: "Please press Y for yes or N for no.".into(), tone: Tone::Refusal },
            |text| text,
        );
    }
    ui.add_space(space::GAP);
    widgets::row_of(ui, 2, |ui, width| {
        view.press(ui, Button::new("Yes").key('Y').width(width), Action::Answer(true));
        view.press(ui, Button::new("No").key('N').width(width), Action::Answer(false));
    });
}

fn farewell(state: &State) -> &'static str {
    let (current, continued) = (state.current(), state.services.game_to_continue());
    match (&current, continued) {
        (None, None) => "See you next time.",
        (Some(current), _) if current.game.history().is_empty() => {
            "No move has been made in this game."
        }
        _ if state.services.store.is_failing() => "Saving has failed, so your game may be lost.",
        (_, Some(continued))
            if current.as_ref().is_none_or(|current| current.id == continued.id) =>
        {
            "Your game is kept. Choose Continue next time."
        }
        _ => "Your game is kept in Games.",
    }
}

/// The last row of a dialog: why its input was refused, if it was, and its two buttons.
pub fn footer(
    ui: &mut Ui,
    view: &mut View,
    label: &str,
    action: Option<Action>,
    is_submitted: bool,
) {
    if let Some(notice) = &view.state.services.notice {
        widgets::notice(ui, notice, |text| text);
    }
    ui.add_space(space::GAP);
    widgets::row_of(ui, 2, |ui, width| {
        if Button::new(label).primary(true).enabled(action.is_some()).width(width).show(ui)
            || is_submitted
        {
            view.actions.extend(action);
        }
        view.press(ui, Button::new("Cancel").width(width), Action::Back);
    });
}

pub fn is_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

fn titled_with_close(ui: &mut Ui, view: &mut View, title: &str) {
    ui.horizontal(|ui| {
        ui.set_height(space::CONTROL);
        Text::new(Type::Title, title).show(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.press(ui, Button::new("Close"), Action::Back)
        });
    });
}

fn shortcuts(ui: &mut Ui, view: &mut View) {
    titled_with_close(ui, view, "Shortcuts");
    widgets::scroll_by_keys(ui, 300.0);
    screens::instructions::controls(ui);
}

fn share(ui: &mut Ui, view: &mut View) {
    titled_with_close(ui, view, "Share");
    for command in
        [Command::CopyMoves, Command::CopyBoard, Command::Export, Command::Paste, Command::Open]
    {
        let shortcut = command.shortcut_text(ui.ctx());
        if Button::new(command.label()).detail(&shortcut).width(ui.available_width()).show(ui) {
            view.actions.extend(command.action(view.state));
        }
    }
}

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

fn import(ui: &mut Ui, view: &mut View) {
    Text::new(Type::Title, "Open a game").show(ui);
    let (text, _) = draft(
        ui,
        view,
        Field::new("Moves").hint("4453, DDEC, a solver's link or a copied board").rows(4),
        String::new,
    );
    view.command(ui, Command::Open, |button| button);
    footer(ui, view, "Open", (!text.trim().is_empty()).then_some(Action::Import(text)), false);
}

fn path(ui: &mut Ui, view: &mut View, file_use: FileUse) {
    let (title, label) = if file_use == FileUse::Open {
        ("Open a file", "Open")
    } else {
        ("Export the game", "Export")
    };
    Text::new(Type::Title, title).show(ui);
    Text::body("This system has no file dialog, so please type the path.").muted().show(ui);
    let (text, is_submitted) =
        draft(ui, view, Field::new("File path").hint("Such as ~/game.ron"), String::new);
    let typed = text.trim().trim_matches(['"', '\'']);
    let path = typed
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or_else(|| PathBuf::from(typed));
    let would_replace = file_use == FileUse::Export && path.is_file();
    if would_replace {
        Text::body("A file of that name exists.").colour(Palette::of(ui.ctx()).caution).show(ui);
    }
    footer(
        ui,
        view,
        if would_replace { "Replace it" } else { label },
        (!typed.is_empty()).then(|| file_use.with(path)),
        is_submitted && !would_replace,
    );
}

fn rename(ui: &mut Ui, view: &mut View, id: &GameId) {
    Text::new(Type::Title, "Rename the game").show(ui);
    let current = view.state.listed(id).map(|saved| saved.title.to_string());
    let (text, is_submitted) = draft(ui, view, Field::new("Title"), || current.unwrap_or_default());
    Text::caption(&format!("Up to {} characters.", Name::LIMIT)).show(ui);
    footer(ui, view, "Save", Some(Action::Rename(id.clone(), text)), is_submitted);
}
