//! The rules, the lessons and the controls.

use eframe::egui::{Align, Layout, Ui, vec2};

use crate::coach::LESSONS;
use crate::notation;
use crate::rules::{Player, Size};
use crate::state::{Action, Source};
use crate::ui::board;
use crate::ui::command::Command;
use crate::ui::icons::Icon;
use crate::ui::theme::{Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    widgets::page(ui, view, "Instructions", |ui, view| {
        widgets::card(ui, |ui| rules(ui, view));
        ui.add_space(space::GAP);
        widgets::card(ui, |ui| lessons(ui, view));
        ui.add_space(space::GAP);
        widgets::card(ui, |ui| {
            Text::heading("Controls").show(ui);
            controls(ui);
        });
    });
}

/// A small board of `(rows, columns)` after `moves`.
pub fn diagram(
    ui: &mut Ui,
    view: &View,
    (rows, columns): (usize, usize),
    moves: &str,
    height: f32,
) {
    let game = Size::new(rows, columns)
        .ok()
        .and_then(|size| notation::read_word(moves, size, Player::One).ok());
    let game = game.expect("tests show every diagram");
    let width = height * (columns as f32 + 0.3) / (rows as f32 + 0.3);
    board::thumbnail(ui, &game, view.discs, vec2(width.min(ui.available_width()), height));
}

fn rules(ui: &mut Ui, view: &View) {
    Text::heading("How to play").show(ui);
    Text::body("Take turns to drop a disc into a column. It falls to the lowest empty cell. The first to line up four or more of their own discs wins at once.").show(ui);
    ui.add_space(space::TIGHT);
    let examples = [
        ("In a row", "AABBCCD"),
        ("In a column", "CBCDCBC"),
        ("On a diagonal", "ABBCDCCDDED"),
        ("Full: a draw", "ABABBABACDCDDCDCEEEE"),
    ];
    for examples in examples.chunks(if ui.available_width() < 560.0 { 2 } else { 4 }) {
        ui.columns(examples.len(), |columns| {
            for (ui, (caption, moves)) in columns.iter_mut().zip(examples) {
                ui.vertical_centered(|ui| {
                    diagram(ui, view, (4, 5), moves, 124.0);
                    Text::caption(caption).centred().show(ui);
                });
            }
        });
    }
    ui.add_space(space::TIGHT);
    Text::body("If the board fills up and nobody has four, the game is a draw. Columns have letters and rows are numbered from the top, so A1 is the top left cell.").show(ui);
}

fn lessons(ui: &mut Ui, view: &mut View) {
    Text::heading("Lessons").show(ui);
    Text::body("Five ideas that win games. Each takes a minute, and you play it out yourself.")
        .muted()
        .show(ui);
    for lesson in &LESSONS {
        let (icon, state) = if view.state.services.progress.is_solved(&lesson.position()) {
            (Icon::Tick, "Done")
        } else {
            (Icon::Play, "")
        };
        view.press(
            ui,
            Button::new(lesson.title).icon(icon).detail(state).width(ui.available_width()),
            Action::StartExercise(Source::Lesson(lesson)),
        );
    }
}

pub fn controls(ui: &mut Ui) {
    let at_the_board = [
        ("Drop a disc", "Click, or its letter or digit"),
        ("Choose a column", "Left and Right"),
        ("Drop it there", "Enter or Space"),
        ("Read cell by cell", "Up and Down"),
        ("Quit the game", "Esc or Q"),
        ("Answer a question", "Y or N"),
        ("Step through a review", "Left and Right"),
        ("Next control", "Tab"),
    ];
    let commands: Vec<_> =
        Command::all().map(|command| (command.label(), command.shortcut_text(ui.ctx()))).collect();
    for (what, keys) in
        at_the_board.into_iter().chain(commands.iter().map(|(label, keys)| (*label, keys.as_str())))
    {
        ui.horizontal(|ui| {
            Text::body(what).rows(1).show(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Text::new(Type::Strong, keys).muted().rows(1).show(ui)
            });
        });
    }
}
