//! Questions and dialogs, which lie over a screen and take all input.

use eframe::egui::{
    Align, Color32, Context, Id, Layout, Modal, Role, ScrollArea, Sense, Ui, WidgetInfo,
};

use super::{import_dialog, path_dialog};
use crate::app::{
    Action, CopyAs, Dialog, DialogKind, FileChoice, Notice, Overlay, PictureFormat, Question,
    ShareAction, Tone,
};
use crate::text::{Message, msg};
use crate::ui::panels::{Shortcut, View, controls, new_game};
use crate::ui::theme::{Palette, Type, say, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ctx: &Context, view: &mut View) {
    let Some(overlay) = view.app.overlay() else { return };
    let room =
        ctx.content_rect().size() - eframe::egui::Vec2::splat(2.0 * (space::SECTION + space::PAD));
    let palette = Palette::of(ctx);
    let frame = widgets::card_frame(palette).inner_margin(space::SECTION);
    let title = match overlay {
        Overlay::Question { question, .. } => question.title.clone(),
        Overlay::Dialog(dialog) => dialog.title(),
    };
    let kind = overlay.dialog().map(Dialog::kind);
    // A size of its own for each, or one would open at the size of the last.
    let id = Id::unique(format!("{kind:?} {title:?}"));
    let backdrop = Color32::from_black_alpha(if palette.is_dark { 170 } else { 110 });
    let area = match kind {
        Some(DialogKind::Form) => Modal::default_area(id).accessible_name(say(title)),
        // Its focused title is the dialog to screen readers.
        _ => Modal::default_area(id).role(Role::GenericContainer),
    };
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(backdrop).show(ctx, |ui| {
        ui.set_width(room.x.min(420.0));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            match overlay {
                Overlay::Question { question, is_repeated, .. } => {
                    ask(ui, view, question, *is_repeated)
                }
                Overlay::Dialog(dialog) => fill(ui, view, dialog),
            }
        });
    });
    if modal.backdrop_response.clicked() && kind == Some(DialogKind::Sheet) {
        view.actions.push(Action::Back);
    }
}

fn fill(ui: &mut Ui, view: &mut View, dialog: &Dialog) {
    match dialog.kind() {
        DialogKind::Form => _ = Text::new(Type::Title, dialog.title()).show(ui),
        DialogKind::Sheet => titled_with_close(ui, view, dialog.title()),
        DialogKind::Waiting => {
            focused_title(ui, view, Role::Dialog, dialog.title(), msg!("choose-in-dialog"));
        }
    }
    match dialog {
        Dialog::NextGame => new_game::controls(ui, view),
        Dialog::Shortcuts => {
            widgets::scroll_by_keys(ui, 300.0);
            controls::show(ui);
        }
        Dialog::Share => share(ui, view),
        Dialog::Import => import_dialog::show(ui, view),
        Dialog::SystemChooser(choice) => system_chooser(ui, view, choice),
        Dialog::Path(choice) => path_dialog::show(ui, view, choice),
        Dialog::OfScreen(..) => view.app.screen().show_dialog(ui, view),
    }
}

fn ask(ui: &mut Ui, view: &mut View, Question { title, detail }: &Question, is_repeated: bool) {
    focused_title(
        ui,
        view,
        Role::AlertDialog,
        title.clone(),
        detail.clone().then(msg!("ask-keys")),
    );
    Text::body(detail).muted().show(ui);
    if is_repeated {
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

fn titled_with_close(ui: &mut Ui, view: &mut View, title: Message) {
    ui.horizontal(|ui| {
        ui.set_height(space::CONTROL);
        focused_title(ui, view, Role::Dialog, title, Message::verbatim(""));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.press(ui, Button::new(msg!("close")), Action::Back)
        });
    });
}

fn share(ui: &mut Ui, view: &mut View) {
    let pictures = [
        [
            (msg!("copy-picture"), ShareAction::Copy(CopyAs::Picture)),
            (msg!("copy-emoji"), ShareAction::Copy(CopyAs::Emoji)),
        ],
        [
            (msg!("save-picture"), ShareAction::SavePicture(PictureFormat::Png)),
            (msg!("save-animation"), ShareAction::SavePicture(PictureFormat::Gif)),
        ],
    ];
    for row in pictures {
        widgets::row_of(ui, row.len(), |ui, width| {
            for (label, action) in row {
                view.press(ui, Button::new(label).width(width), Action::Share(action));
            }
        });
    }
    let copy_study = Action::Share(ShareAction::Copy(CopyAs::Study));
    if view.permits(&copy_study) {
        view.press(ui, Button::new(msg!("copy-study")).width(ui.available_width()), copy_study);
    }
    for shortcut in [
        Shortcut::CopyMoves,
        Shortcut::CopyBoard,
        Shortcut::Export,
        Shortcut::Paste,
        Shortcut::Open,
    ] {
        let button = Button::new(shortcut.label()).detail(shortcut.keys_text(ui.ctx()));
        view.offer(ui, button.width(ui.available_width()), shortcut.action(view.settings()));
    }
}

/// Holds the input while the system's dialog is open, which may be slow to come, or never come.
fn system_chooser(ui: &mut Ui, view: &mut View, choice: &FileChoice) {
    Text::body(msg!("choose-in-dialog")).muted().show(ui);
    ui.add_space(space::GAP);
    widgets::row_of(ui, 2, |ui, width| {
        view.press(
            ui,
            Button::new(msg!("type-the-path")).width(width),
            Action::Show(Dialog::Path(choice.clone())),
        );
        view.press(ui, Button::new(msg!("cancel")).width(width), Action::Back);
    });
}
