//! Choosing a puzzle.

use chrono::{Datelike, Local};
use eframe::egui::{Ui, vec2};

use super::exercise::task;
use crate::coach::{self, Difficulty, Theme};
use crate::state::{Action, Source};
use crate::ui::board;
use crate::ui::icons::Icon;
use crate::ui::theme::{Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    widgets::page(ui, view, "Puzzles", |ui, view| {
        widgets::card(ui, |ui| daily(ui, view));
        ui.add_space(space::TIGHT);
        widgets::card(ui, |ui| {
            Text::heading("By theme").show(ui);
            for theme in Theme::ALL {
                Text::new(Type::Strong, theme.name()).muted().show(ui);
                widgets::row_of(ui, Difficulty::ALL.len(), |ui, width| {
                    for difficulty in Difficulty::ALL {
                        let group = coach::collection().iter().filter(|puzzle| {
                            (puzzle.theme, puzzle.difficulty()) == (theme, difficulty)
                        });
                        let name = format!("{}, {}", theme.name(), difficulty.name());
                        series(
                            ui,
                            view,
                            Button::new(difficulty.name()).named(&name).width(width),
                            &group.map(Source::Puzzle).collect::<Vec<_>>(),
                        );
                    }
                });
            }
        });
        ui.add_space(space::TIGHT);
        widgets::card(ui, |ui| {
            Text::heading("From your games").show(ui);
            Text::body("Review a game, and each of your errors becomes a puzzle here.")
                .muted()
                .show(ui);
            let own: Vec<_> =
                view.state.services.progress.own_puzzles().map(Source::OwnError).collect();
            series(ui, view, Button::new("Your own errors").width(ui.available_width()), &own);
        });
    });
}

/// A button that shows how many of `sources` are solved, and opens the next one.
fn series(ui: &mut Ui, view: &mut View, button: Button, sources: &[Source]) {
    let progress = &view.state.services.progress;
    let solved = sources.iter().filter(|source| progress.is_solved(&source.position())).count();
    if button.detail(&format!("{solved}/{}", sources.len())).enabled(!sources.is_empty()).show(ui) {
        view.actions.extend(Source::first_unsolved(sources, progress).map(Action::StartExercise));
    }
}

fn daily(ui: &mut Ui, view: &mut View) {
    let Some(puzzle) = coach::daily(Local::now().num_days_from_ce().unsigned_abs() as usize) else {
        return;
    };
    let is_solved = view.state.services.progress.is_solved(&puzzle.position);
    ui.horizontal(|ui| {
        board::thumbnail(ui, &puzzle.position, view.discs, vec2(132.0, 114.0));
        ui.add_space(space::GAP);
        ui.vertical(|ui| {
            Text::heading("Today's puzzle").show(ui);
            let about = if is_solved {
                "Solved. There is a new one tomorrow.".to_owned()
            } else {
                format!("{}. {}.", task(puzzle.goal(), 0), puzzle.difficulty().name())
            };
            Text::body(&about).muted().show(ui);
            let button = Button::new("Daily puzzle")
                .icon(if is_solved { Icon::Tick } else { Icon::Star })
                .primary(!is_solved);
            view.press(ui, button, Action::StartExercise(Source::Puzzle(puzzle)));
        });
    });
}
