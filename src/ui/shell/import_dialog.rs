//! The dialog that shows what a text would open as.

use eframe::egui::{Key, Ui, vec2};

use crate::app::{Action, ImportAction, Notice, Tone};
use crate::notation::{Form, TurnClue};
use crate::store::Imported;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{Shortcut, View};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Field, Text};

/// A text field lays all of its text out in every frame.
const LONGEST_SHOWN: usize = 16 * 1024;

pub fn show(ui: &mut Ui, view: &mut View) {
    let preview = view.app.preview();
    // Its text is the preview's.
    let is_new = view.with_draft(ui, || (), |_, _, (), is_new| is_new);
    if preview.text.len() > LONGEST_SHOWN {
        Text::caption(msg!("text-too-long-to-show")).show(ui);
    } else {
        let mut text = preview.text.clone();
        // After a paste, Enter opens the game and does not begin a new line.
        let field = Field::new(msg!("game-or-board"))
            .hint(msg!("moves-example"))
            .takes_focus(is_new && text.is_empty());
        widgets::at_most(
            ui,
            if ui.ctx().content_rect().height() < 680.0 { 112.0 } else { 190.0 },
            |ui| drop(field.rows(3).show(ui, &mut text)),
        );
        view.actions
            .extend((text != preview.text).then_some(Action::Import(ImportAction::Preview(text))));
    }
    match &preview.read {
        Some(Ok(imported)) => {
            summary(ui, view, imported);
            switches(ui, view, imported.form.as_ref());
        }
        Some(Err(cause)) => {
            let message = msg!("paste-refused", cause = cause.clone());
            widgets::notice(ui, &Notice { message, tone: Tone::Refusal }, |text| text);
            switches(ui, view, None);
        }
        None => view.shortcut(ui, Shortcut::Open, |button| button),
    }
    view.shared
        .feedback
        .notice
        .as_ref()
        .into_iter()
        .for_each(|notice| widgets::notice(ui, notice, |text| text));
    buttons(ui, view, matches!(preview.read, Some(Ok(_))));
}

fn summary(ui: &mut Ui, view: &View, Imported { record, form }: &Imported) {
    let (game, size) = (&record.game, record.game.size());
    let what = match form {
        Some(Form::Board(_)) => msg!("read-board", size, discs = game.cursor()),
        _ if record.study.is_some() => msg!("read-study", size),
        _ => msg!("read-game", size, moves = game.history().len()),
    };
    let state =
        game.ending().map_or_else(|| msg!("to-move", who = game.board().to_move()), Into::into);
    ui.horizontal_top(|ui| {
        let discs = view.discs_of(ui, &record.seats);
        board::thumbnail(ui, game, &discs, vec2(150.0, 130.0));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            Text::new(Type::Strong, what).show_and_announce(ui);
            text::rules_of(game)
                .into_iter()
                .for_each(|it| Text::new(Type::Small, it).show_and_announce(ui));
            ui.horizontal(|ui| {
                let side = game.outcome().map_or(Some(game.board().to_move()), |it| it.winner());
                side.into_iter().for_each(|side| discs.show(ui, side, 20.0));
                Text::new(Type::Small, state).rows(1).show_and_announce(ui);
            });
            if let Some(assumed) = form.as_ref().and_then(|form| text::assumptions(form, game)) {
                Text::caption(assumed).show_and_announce(ui);
            }
        });
    });
}

/// Each is there if it can change the reading, or has made it fail.
fn switches(ui: &mut Ui, view: &mut View, form: Option<&Form>) {
    let preview = view.app.preview();
    let (current, is_refused) = (preview.switches, matches!(preview.read, Some(Err(_))));
    let mut changed = current;
    let from_zero = match form {
        Some(&Form::NumberedColumns { from_zero }) => Some(from_zero),
        _ if preview.may_count_from_zero() => Some(current.from_zero == Some(true)),
        _ => None,
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    if let Some(is_on) = from_zero {
        changed.from_zero =
            widgets::switch(ui, msg!("columns-from-zero"), is_on).or(current.from_zero);
    }
    if form.is_some() {
        changed.swaps_colours ^=
            widgets::switch(ui, msg!("swap-colours"), current.swaps_colours).is_some();
    }
    let is_assumed = matches!(form, Some(Form::Board(it)) if !matches!(it.turn, TurnClue::Counts | TurnClue::OnlyWay));
    if is_assumed || is_refused && current.other_side_moves {
        changed.other_side_moves ^=
            widgets::switch(ui, msg!("other-side-moves"), current.other_side_moves).is_some();
    }
    ui.spacing_mut().item_spacing.y = space::GAP;
    view.actions.extend(
        Some(changed)
            .filter(|it| *it != current)
            .map(|it| Action::Import(ImportAction::Switch(it))),
    );
}

fn buttons(ui: &mut Ui, view: &mut View, can_open: bool) {
    ui.add_space(space::GAP);
    let open = |as_study| Action::Import(ImportAction::OpenPreviewed { as_study });
    let is_entered =
        ui.memory(|memory| memory.focused()).is_none() && ui.input(|it| it.key_pressed(Key::Enter));
    widgets::row_of(ui, 3, |ui, width| {
        if Button::new(msg!("open")).primary(true).enabled(can_open).width(width).show(ui)
            || is_entered
        {
            view.actions.push(open(false));
        }
        let analyse = Button::new(msg!("analyse-it")).icon(Icon::Branch).enabled(can_open);
        view.press(ui, analyse.width(width), open(true));
        view.press(ui, Button::new(msg!("cancel")).width(width), Action::Back);
    });
}
