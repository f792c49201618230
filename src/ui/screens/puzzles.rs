//! Choosing a puzzle.

use eframe::egui::{Ui, vec2};

use crate::app::{Action, Source};
use crate::coach::{Difficulty, Theme};
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{self, View};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    panels::page(ui, view, msg!("puzzles"), |ui, view| {
        panels::learner::chooser(ui, view);
        widgets::card(ui, |ui| daily(ui, view));
        ui.add_space(space::TIGHT);
        widgets::card(ui, |ui| {
            Text::heading(msg!("just-for-you")).show(ui);
            Text::body(msg!("just-for-you-help")).muted().show(ui);
            let own = Source::own_errors(view.app.progress());
            series(
                ui,
                view,
                Button::new(msg!("your-own-errors")).width(ui.available_width()),
                &own,
            );
            let due = Source::due(view.app.progress(), view.app.today());
            let button = Button::new(msg!("missed-puzzles"))
                .detail(msg!("puzzles-due", due = due.len()))
                .primary(!due.is_empty())
                .enabled(!due.is_empty());
            view.press(ui, button.width(ui.available_width()), Action::StartExercises(due));
        });
        ui.add_space(space::TIGHT);
        widgets::card(ui, |ui| {
            Text::heading(msg!("by-theme")).show(ui);
            for theme in Theme::ALL {
                Text::new(Type::Strong, theme).muted().show(ui);
                widgets::row_of(ui, Difficulty::ALL.len(), |ui, width| {
                    for difficulty in Difficulty::ALL {
                        let group = Source::series(theme, difficulty, view.app.progress());
                        let name = msg!("puzzle-series", theme, difficulty);
                        series(ui, view, Button::new(difficulty).named(name).width(width), &group);
                    }
                });
            }
        });
    });
}

/// A button that shows how many of `sources` are solved, and opens the next one.
fn series(ui: &mut Ui, view: &mut View, button: Button, sources: &[Source]) {
    let progress = view.app.progress();
    let solved = sources.iter().filter(|source| progress.is_solved(&source.position())).count();
    let button = match sources.len() {
        0 => button.leading().enabled(false),
        total => button.detail(msg!("puzzles-solved", solved, total)),
    };
    if button.show(ui) {
        view.actions.push(Action::StartExercises(Source::still_to_solve(sources, progress)));
    }
}

fn daily(ui: &mut Ui, view: &mut View) {
    let Some(puzzle) = view.app.daily_puzzle() else {
        return;
    };
    let is_solved = view.app.progress().is_solved(&puzzle.position);
    ui.horizontal(|ui| {
        board::thumbnail(ui, &puzzle.position, view.discs, vec2(132.0, 114.0));
        ui.add_space(space::GAP);
        ui.vertical(|ui| {
            Text::heading(msg!("todays-puzzle")).show(ui);
            let about = if is_solved {
                msg!("daily-solved")
            } else {
                msg!(
                    "daily-task",
                    task = text::task(puzzle.goal(), 0, puzzle.position.rules()),
                    difficulty = puzzle.difficulty()
                )
            };
            Text::body(about).muted().show(ui);
            let button = Button::new(msg!("open"))
                .named(msg!("open-named", title = msg!("todays-puzzle")))
                .icon(if is_solved { Icon::Tick } else { Icon::Star })
                .primary(!is_solved);
            view.press(ui, button, Action::StartExercises(vec![Source::Puzzle(puzzle)]));
        });
    });
}
