//! Choosing a puzzle.

use std::time::Duration;

use eframe::egui::{Ui, vec2};

use crate::app::{Action, Exercise, Screen, Shared};
use crate::coach::{Difficulty, Theme};
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{self, Draw, View};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Text};

pub struct PuzzlesScreen;

impl Screen for PuzzlesScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        // There is a new daily puzzle then.
        Some(shared.now.midnight())
    }

    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        shared.exercise_seats()
    }
}

impl Draw for PuzzlesScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("puzzles"), |ui, view| {
            panels::learner::chooser(ui, view);
            widgets::card(ui, |ui| daily(ui, view));
            ui.add_space(space::TIGHT);
            widgets::card(ui, |ui| {
                Text::heading(msg!("just-for-you")).show(ui);
                Text::body(msg!("just-for-you-help")).muted().show(ui);
                let own = Exercise::own_errors(view.shared.progress());
                series(
                    ui,
                    view,
                    Button::new(msg!("your-own-errors")).width(ui.available_width()),
                    &own,
                );
                let due = Exercise::due(view.shared.progress(), view.shared.today());
                let button = Button::new(msg!("missed-puzzles"))
                    .detail(msg!("puzzles-due", due = due.len()))
                    .primary(!due.is_empty());
                view.offer(ui, button.width(ui.available_width()), Action::practise(due));
            });
            ui.add_space(space::TIGHT);
            widgets::card(ui, |ui| {
                Text::heading(msg!("by-theme")).show(ui);
                for theme in Theme::ALL {
                    Text::new(Type::Strong, theme).muted().show(ui);
                    widgets::row_of(ui, Difficulty::ALL.len(), |ui, width| {
                        for difficulty in Difficulty::ALL {
                            let group = Exercise::series(theme, difficulty);
                            let name = msg!("puzzle-series", theme, difficulty);
                            series(
                                ui,
                                view,
                                Button::new(difficulty).named(name).width(width),
                                &group,
                            );
                        }
                    });
                }
            });
        });
    }
}

/// A button that shows how many of `exercises` are solved, and opens the next one.
fn series(ui: &mut Ui, view: &mut View, button: Button, exercises: &[Exercise]) {
    let progress = view.shared.progress();
    let solved = exercises.iter().filter(|it| progress.is_solved(&it.position())).count();
    let button = match exercises.len() {
        0 => button.leading().enabled(false),
        total => button.detail(msg!("puzzles-solved", solved, total)),
    };
    if button.show(ui) {
        view.actions.extend(Action::practise(Exercise::still_to_solve(exercises, progress)));
    }
}

fn daily(ui: &mut Ui, view: &mut View) {
    let Some(puzzle) = Exercise::daily_puzzle(view.shared.progress(), view.shared.today()) else {
        return;
    };
    let is_solved = view.shared.progress().is_solved(&puzzle.position);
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
            view.offer(ui, button, Action::practise([Exercise::Puzzle(puzzle)]));
        });
    });
}
