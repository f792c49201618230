//! Questions and dialogs, which lie over a screen and take all input.

use std::path::PathBuf;

use eframe::egui::{
    Align, Color32, Context, Id, Layout, Modal, Role, ScrollArea, Sense, Ui, WidgetInfo,
};

use crate::app::{Action, App, Dialog, FileUse, Notice, Overlay, Question, Tone};
use crate::session::{GameId, Name};
use crate::text::{self, Message, msg};
use crate::ui::panels::dialog::{footer, is_submitted};
use crate::ui::panels::{Command, View, controls, new_game, person, symbols};
use crate::ui::theme::{Palette, Type, say, space};
use crate::ui::widgets::{self, Button, Field, Text};

pub fn show(ctx: &Context, view: &mut View) {
    let Some(overlay) = view.app.overlay() else { return };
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
    let area = match form_title(overlay) {
        Some(title) => Modal::default_area(id).accessible_name(say(title)),
        // Its focused title is the dialog to screen readers.
        None => Modal::default_area(id).role(Role::GenericContainer),
    };
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(backdrop).show(ctx, |ui| {
        ui.set_width(room.x.min(420.0));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            if let Some(title) = form_title(overlay) {
                Text::new(Type::Title, title).show(ui);
            }
            match overlay {
                Overlay::Question { question, is_reminded } => {
                    ask(ui, view, question, *is_reminded)
                }
                Overlay::Dialog(Dialog::Symbols) => symbols::dialog(ui, view),
                Overlay::Dialog(Dialog::NextGame) => {
                    titled_with_close(ui, view, msg!("board-and-match"));
                    new_game::controls(ui, view);
                }
                Overlay::Dialog(Dialog::Person(side, name)) => {
                    person::dialog(ui, view, *side, name.as_ref())
                }
                Overlay::Dialog(Dialog::Shortcuts) => shortcuts(ui, view),
                Overlay::Dialog(Dialog::Share) => share(ui, view),
                Overlay::Dialog(Dialog::Import) => import(ui, view),
                Overlay::Dialog(Dialog::SystemChooser(file_use)) => {
                    system_chooser(ui, view, file_use)
                }
                Overlay::Dialog(Dialog::Path(file_use)) => path(ui, view, file_use),
                Overlay::Dialog(Dialog::Rename(id)) => rename(ui, view, id),
            }
        });
    });
    if modal.backdrop_response.clicked()
        && matches!(overlay, Overlay::Dialog(Dialog::Share | Dialog::Shortcuts | Dialog::NextGame))
    {
        view.actions.push(Action::Back);
    }
}

/// The title of a dialog that opens with the focus in a text field.
fn form_title(overlay: &Overlay) -> Option<Message> {
    match overlay {
        Overlay::Dialog(Dialog::Symbols) => Some(msg!("checker-symbols")),
        Overlay::Dialog(Dialog::Person(_, None)) => Some(msg!("new-person")),
        Overlay::Dialog(Dialog::Person(..)) => Some(msg!("change-person")),
        Overlay::Dialog(Dialog::Import) => Some(msg!("open-a-game")),
        Overlay::Dialog(Dialog::Path(file_use)) => Some(file_use.title()),
        Overlay::Dialog(Dialog::Rename(_)) => Some(msg!("rename-the-game")),
        _ => None,
    }
}

fn ask(ui: &mut Ui, view: &mut View, question: &Question, is_reminded: bool) {
    let app = view.app;
    let (title, detail) = match question {
        Question::Exit => (msg!("ask-exit"), Some(farewell(app))),
        Question::QuitGame => {
            let session = app.shown_session().map(|running| running.session());
            let loser = session
                .map(|session| text::names(&session.record().seats)[session.would_quit()].clone());
            (msg!("ask-quit"), loser.map(|name| msg!("ask-quit-detail", name)))
        }
        Question::Delete(ids) => {
            let detail = match &ids[..] {
                [id] => {
                    app.listed(id).map(|it| msg!("ask-delete-detail", title = text::game_title(it)))
                }
                _ => Some(msg!("ask-delete-several")),
            };
            (msg!("ask-delete", count = ids.len()), detail)
        }
        Question::ResetStatistics => (msg!("ask-reset"), Some(msg!("ask-reset-detail"))),
    };
    let keys = msg!("ask-keys");
    focused_title(
        ui,
        view,
        Role::AlertDialog,
        title,
        detail.clone().map_or(keys.clone(), |detail| detail.then(keys)),
    );
    if let Some(detail) = detail {
        Text::body(detail).muted().show(ui);
    }
    if is_reminded {
        widgets::notice(ui, &Notice { message: msg!("ask-again"), tone: Tone::Refusal }, |text| {
            text
        });
    }
    ui.add_space(space::GAP);
    widgets::row_of(ui, 2, |ui, width| {
        view.press(ui, Button::new(msg!("yes")).key('Y').width(width), Action::Answer(true));
        view.press(ui, Button::new(msg!("no")).key('N').width(width), Action::Answer(false));
    });
}

pub fn title_id() -> Id {
    Id::unique("overlay title")
}

/// It has the focus at first, so that screen readers read it out and a stray Enter presses nothing.
fn focused_title(ui: &mut Ui, view: &mut View, role: Role, title: Message, description: Message) {
    let galley = Text::new(Type::Title, &title).galley(ui, ui.available_width());
    let (_, place) = ui.allocate_space(galley.size());
    ui.painter().galley(place.min, galley, Palette::of(ui.ctx()).text);
    // Once the focus has moved on, Tab goes round the buttons alone.
    let sense = if view.drafts.is_title_passed {
        Sense::hover()
    } else {
        Sense::focusable_noninteractive()
    };
    let response = ui.interact(place, title_id(), sense);
    response.widget_info(|| WidgetInfo::labeled(role, true, say(&title)));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(say(description)));
    match ui.memory(|memory| memory.focused()) {
        None if !view.drafts.is_title_passed && !ui.is_sizing_pass() => response.request_focus(),
        focused => view.drafts.is_title_passed |= focused.is_some_and(|id| id != response.id),
    }
}

fn farewell(app: &App) -> Message {
    match (app.current(), app.game_to_continue()) {
        _ if app.unsaved().is_some() => msg!("farewell-unsaved"),
        (None, None) => msg!("farewell"),
        (Some(current), _) if current.game.history().is_empty() => msg!("farewell-no-move"),
        (current, Some(continued))
            if current.as_ref().is_none_or(|current| current.id == continued.id) =>
        {
            msg!("farewell-continue")
        }
        _ => msg!("farewell-in-games"),
    }
}

fn titled_with_close(ui: &mut Ui, view: &mut View, title: Message) {
    ui.horizontal(|ui| {
        ui.set_height(space::CONTROL);
        focused_title(ui, view, Role::Dialog, title, Message::verbatim(""));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.press(ui, Button::new(msg!("close")), Action::Back)
        });
    });
}

fn shortcuts(ui: &mut Ui, view: &mut View) {
    titled_with_close(ui, view, msg!("shortcuts"));
    widgets::scroll_by_keys(ui, 300.0);
    controls::show(ui);
}

fn share(ui: &mut Ui, view: &mut View) {
    titled_with_close(ui, view, msg!("share"));
    for command in
        [Command::CopyMoves, Command::CopyBoard, Command::Export, Command::Paste, Command::Open]
    {
        let shortcut = command.shortcut_text(ui.ctx());
        if Button::new(command.label()).detail(shortcut).width(ui.available_width()).show(ui) {
            view.actions.extend(command.action(view.app));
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
    let (text, _) =
        draft(ui, view, Field::new(msg!("moves")).hint(msg!("moves-example")).rows(4), String::new);
    view.command(ui, Command::Open, |button| button);
    footer(
        ui,
        view,
        msg!("open"),
        (!text.trim().is_empty()).then_some(Action::Import(text)),
        false,
    );
}

/// Holds the input while the system's dialog is open, which may be slow to come, or never come.
fn system_chooser(ui: &mut Ui, view: &mut View, file_use: &FileUse) {
    focused_title(ui, view, Role::Dialog, file_use.title(), msg!("choose-in-dialog"));
    Text::body(msg!("choose-in-dialog")).muted().show(ui);
    ui.add_space(space::GAP);
    widgets::row_of(ui, 2, |ui, width| {
        view.press(
            ui,
            Button::new(msg!("type-the-path")).width(width),
            Action::Show(Dialog::Path(file_use.clone())),
        );
        view.press(ui, Button::new(msg!("cancel")).width(width), Action::Back);
    });
}

fn path(ui: &mut Ui, view: &mut View, file_use: &FileUse) {
    let is_export = matches!(file_use, FileUse::Export(_));
    let label = if is_export { msg!("export") } else { msg!("open") };
    Text::body(msg!("no-file-dialog")).muted().show(ui);
    let (text, is_submitted) =
        draft(ui, view, Field::new(msg!("file-path")).hint(msg!("file-path-example")), String::new);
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

fn rename(ui: &mut Ui, view: &mut View, id: &GameId) {
    let current = view.app.listed(id).map(|record| record.title.as_str().to_owned());
    let (text, is_submitted) =
        draft(ui, view, Field::new(msg!("title")), || current.unwrap_or_default());
    Text::caption(msg!("title-limit", most = Name::LIMIT)).show(ui);
    footer(ui, view, msg!("save"), Some(Action::Rename(id.clone(), text)), is_submitted);
}
