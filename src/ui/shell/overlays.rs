//! Questions and dialogs, which lie over a screen and take all input.

use eframe::egui::{
    Align, Color32, Context, Id, Layout, Modal, Role, ScrollArea, Sense, Ui, WidgetInfo,
};

use crate::app::{
    Action, App, CopyAs, Dialog, Export, FileUse, Notice, Overlay, PictureFormat, Question, Tone,
};
use crate::text::{self, Message, msg};
use crate::ui::panels::{
    Command, View, controls, friend, import, new_game, person, symbols, text_dialogs,
};
use crate::ui::theme::{Palette, Type, say, space};
use crate::ui::widgets::{self, Button, Text};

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
                Overlay::Dialog(Dialog::Import) => import::dialog(ui, view),
                Overlay::Dialog(Dialog::SystemChooser(file_use)) => {
                    system_chooser(ui, view, file_use)
                }
                Overlay::Dialog(Dialog::Path(file_use)) => text_dialogs::path(ui, view, file_use),
                Overlay::Dialog(Dialog::Rename(id)) => text_dialogs::rename(ui, view, id),
                Overlay::Dialog(Dialog::Relay) => friend::relay_dialog(ui, view),
                Overlay::Dialog(Dialog::Reactions) => {
                    titled_with_close(ui, view, msg!("react-named"));
                    friend::reactions(ui, view);
                }
                Overlay::Dialog(Dialog::Comment) => text_dialogs::comment(ui, view),
            }
        });
    });
    if modal.backdrop_response.clicked()
        && matches!(
            overlay,
            Overlay::Dialog(
                Dialog::Share | Dialog::Shortcuts | Dialog::NextGame | Dialog::Reactions
            )
        )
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
        Overlay::Dialog(Dialog::Relay) => Some(msg!("reach-relay")),
        Overlay::Dialog(Dialog::Comment) => Some(msg!("comment-on-position")),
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
        Question::LeaveMatch(_) => {
            let score = app.open_match().map(|it| it.wins().0.map(usize::from));
            (
                msg!("ask-leave-match"),
                score.map(|[one, two]| msg!("ask-leave-match-detail", one, two)),
            )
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
        Question::Admit(_, name) => {
            (msg!("ask-admit", name = text::friend(name)), Some(msg!("ask-admit-detail")))
        }
        Question::DeleteLine => (msg!("ask-delete-line"), Some(msg!("ask-delete-line-detail"))),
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
        for (label, letter, is_yes) in
            [(msg!("yes"), msg!("yes-letter"), true), (msg!("no"), msg!("no-letter"), false)]
        {
            let button = say(letter).chars().fold(Button::new(label), Button::key);
            view.press(ui, button.width(width), Action::Answer(is_yes));
        }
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
        _ if app.has_unkept_study() => msg!("farewell-study"),
        _ if app.has_unkept_position() => msg!("farewell-position"),
        (None, None) => msg!("farewell"),
        (Some(current), _) if current.is_blank() => msg!("farewell-no-move"),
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
    let save = |format| {
        let export = Export::Picture(view.app.picture(format)?, format);
        Some(Action::ChooseFile(FileUse::Export(export.into())))
    };
    let pictures = [
        [
            (msg!("copy-picture"), Some(Action::Copy(CopyAs::Picture))),
            (msg!("copy-emoji"), Some(Action::Copy(CopyAs::Emoji))),
        ],
        [
            (msg!("save-picture"), save(PictureFormat::Png)),
            (msg!("save-animation"), save(PictureFormat::Gif)),
        ],
    ];
    for row in pictures {
        widgets::row_of(ui, row.len(), |ui, width| {
            for (label, action) in row {
                let is_pressed = Button::new(label).enabled(action.is_some()).width(width).show(ui);
                view.actions.extend(action.filter(|_| is_pressed));
            }
        });
    }
    for command in
        [Command::CopyMoves, Command::CopyBoard, Command::Export, Command::Paste, Command::Open]
    {
        let shortcut = command.shortcut_text(ui.ctx());
        if Button::new(command.label()).detail(shortcut).width(ui.available_width()).show(ui) {
            view.actions.extend(command.action(view.app));
        }
    }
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
