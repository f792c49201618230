//! The dialog that shows what a text would open as.

use eframe::egui::{Key, Ui, vec2};

use crate::app::{Action, Answers, ImportAction, Notice, Tone};
use crate::notation::{Contents, Form, TurnClue};
use crate::rules::{PerPlayer, Player};
use crate::store::Imported;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{self, Shortcut, View};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Field, Text};

/// A text field lays all of its text out in every frame.
const LONGEST_SHOWN: usize = 16 * 1024;
/// Of several games, so many are pictured, and so many bad rows are named.
const MOST_PICTURED: usize = 4;
const MOST_NAMED: usize = 5;

pub fn show(ui: &mut Ui, view: &mut View) {
    let preview = view.app.preview();
    if let Some(percent) = view.app.adding().percent() {
        return progress(ui, view, percent);
    }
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
        let (rows, height) =
            if ui.ctx().content_rect().height() < 680.0 { (2, 84.0) } else { (3, 190.0) };
        widgets::at_most(ui, height, |ui| drop(field.rows(rows).show(ui, &mut text)));
        view.actions
            .extend((text != preview.text).then_some(Action::Import(ImportAction::Preview(text))));
    }
    match &preview.read {
        Some(Ok(readings)) => {
            let mut answers = preview.answers.clone();
            if readings.len() > 1 {
                choice(ui, readings, &mut answers);
            }
            if let Some(contents) = preview.contents() {
                match contents {
                    Contents::One(only) => summary(ui, view, contents, only),
                    Contents::Several(_) => list(ui, view, contents),
                }
                if preview.can_be_owned() {
                    owner(ui, view, &mut answers);
                }
                switches(ui, view, contents.games().next().and_then(|it| it.form.as_ref()));
            }
            let change = (answers != preview.answers).then_some(ImportAction::Answer(answers));
            view.actions.extend(change.map(Action::Import));
        }
        Some(Err(cause)) => {
            let message = msg!("paste-refused", cause = cause.clone());
            widgets::notice(ui, &Notice { message, tone: Tone::Refusal }, |text| text);
            switches(ui, view, None);
        }
        None if preview.is_busy() => {
            Text::body(msg!("reading-games")).muted().show_and_announce(ui)
        }
        None => view.shortcut(ui, Shortcut::Open, |button| button),
    }
    view.shared
        .feedback
        .notice
        .as_ref()
        .into_iter()
        .for_each(|notice| widgets::notice(ui, notice, |text| text));
    buttons(ui, view);
}

fn progress(ui: &mut Ui, view: &mut View, percent: u8) {
    Text::body(msg!("adding-games")).show_and_announce(ui);
    widgets::progress_bar(ui, percent, msg!("adding-games"));
    view.press(ui, Button::new(msg!("cancel")).width(ui.available_width()), Action::Back);
}

fn choice(ui: &mut Ui, readings: &[Contents<Imported>], answers: &mut Answers) {
    Text::new(Type::Strong, msg!("which-reading")).show_and_announce(ui);
    let options = readings.iter().map(text::reading).enumerate();
    let picked =
        widgets::choice_among(ui, msg!("which-reading"), options, answers.reading.as_ref());
    answers.reading = picked.or(answers.reading);
}

fn list(ui: &mut Ui, view: &View, contents: &Contents<Imported>) {
    Text::new(Type::Strong, text::reading(contents)).show_and_announce(ui);
    widgets::row_of(ui, MOST_PICTURED, |ui, width| {
        for Imported { record, .. } in contents.games().take(MOST_PICTURED) {
            let discs = view.discs_of(ui, &record.seats);
            board::thumbnail(ui, &record.game, &discs, vec2(width, 0.87 * width));
        }
    });
    let count = contents.bad_rows().count();
    if count > 0 {
        let caution = Palette::of(ui.ctx()).caution;
        Text::new(Type::Small, msg!("rows-left-out", count)).colour(caution).show_and_announce(ui);
        for (line, cause) in contents.bad_rows().take(MOST_NAMED) {
            Text::caption(msg!("bad-row", line, cause = cause.clone())).show_and_announce(ui);
        }
    }
}

/// Who played which colour.
fn owner(ui: &mut Ui, view: &mut View, answers: &mut Answers) {
    let discs = view.discs_of(ui, &PerPlayer::default());
    let sides = Player::BOTH.map(|it| (Some(it), msg!("i-played", side = discs.called(it))));
    let options = sides.into_iter().chain([(None, msg!("not-my-game"))]);
    let picked = widgets::choice_among(ui, msg!("whose"), options, Some(&answers.side));
    answers.side = picked.unwrap_or(answers.side);
    if answers.side.is_some() {
        panels::learner::chooser(ui, view);
        let field = Field::new(msg!("opponents-name")).hint(msg!("opponents-name"));
        field.without_caption().show(ui, &mut answers.opponent);
    }
}

fn summary(ui: &mut Ui, view: &View, contents: &Contents<Imported>, imported: &Imported) {
    let (Imported { record, .. }, what) = (imported, text::reading(contents));
    let game = &record.game;
    let state =
        game.ending().map_or_else(|| msg!("to-move", who = game.board().mover()), Into::into);
    ui.horizontal_top(|ui| {
        let discs = view.discs_of(ui, &record.seats);
        let is_low = ui.ctx().content_rect().height() < 540.0;
        board::thumbnail(
            ui,
            game,
            &discs,
            if is_low { vec2(104.0, 90.0) } else { vec2(150.0, 130.0) },
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            Text::new(Type::Strong, what).show_and_announce(ui);
            text::rules_of(game)
                .into_iter()
                .for_each(|it| Text::new(Type::Small, it).show_and_announce(ui));
            ui.horizontal(|ui| {
                let side = game.outcome().map_or(Some(game.board().mover()), |it| it.winner());
                side.into_iter().for_each(|side| discs.show(ui, side, 20.0));
                Text::new(Type::Small, state).rows(1).show_and_announce(ui);
            });
            text::import_notes(imported).for_each(|note| Text::caption(note).show_and_announce(ui));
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

fn buttons(ui: &mut Ui, view: &mut View) {
    let preview = view.app.preview();
    let (can_open, is_list) =
        (preview.contents().is_some(), matches!(preview.contents(), Some(Contents::Several(_))));
    let label = match (is_list, preview.is_own_and_over()) {
        (true, _) => msg!("add-them"),
        (false, true) => msg!("review"),
        (false, false) => msg!("open"),
    };
    ui.add_space(space::GAP);
    let open = |as_study| Action::Import(ImportAction::OpenPreviewed { as_study });
    let is_entered =
        ui.memory(|memory| memory.focused()).is_none() && ui.input(|it| it.key_pressed(Key::Enter));
    widgets::row_of(ui, if is_list { 2 } else { 3 }, |ui, width| {
        if Button::new(label).primary(true).enabled(can_open).width(width).show(ui) || is_entered {
            view.actions.push(open(false));
        }
        let analyse = Button::new(msg!("analyse-it")).icon(Icon::Branch).enabled(can_open);
        if !is_list {
            view.press(ui, analyse.width(width), open(true));
        }
        view.press(ui, Button::new(msg!("cancel")).width(width), Action::Back);
    });
}
