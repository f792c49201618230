//! Today's puzzle, the way to the course, and the other puzzles.

use std::time::Duration;

use eframe::egui::{Ui, vec2};

use crate::app::{Action, Exercise, Page, Screen, Shared};
use crate::coach::{self, Difficulty, LESSONS, Lesson, Theme};
use crate::rules::{Game, PerPlayer};
use crate::session::Seat;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{self, Draw, View};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Text};

pub struct TrainScreen;

impl Screen for TrainScreen {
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

impl Draw for TrainScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("train"), |ui, view| {
            panels::learner::chooser(ui, view);
            widgets::card(ui, |ui| daily(ui, view));
            widgets::card(ui, |ui| course(ui, view));
            just_for_you(ui, view);
            widgets::card(ui, |ui| {
                Text::heading(msg!("by-theme")).show(ui);
                Theme::ALL.into_iter().for_each(|it| theme(ui, view, it));
            });
        });
    }
}

fn pictured(
    ui: &mut Ui,
    view: &mut View,
    game: &Game,
    height: f32,
    beside: impl FnOnce(&mut Ui, &mut View),
) {
    ui.horizontal_top(|ui| {
        board::thumbnail(ui, game, view.discs, vec2(1.16 * height, height));
        ui.add_space(space::TIGHT);
        ui.vertical(|ui| beside(ui, view));
    });
}

fn course(ui: &mut Ui, view: &mut View) {
    let is_open = |it: &&'static Lesson| !view.shared.progress().is_solved(&it.key());
    let open: Vec<_> = LESSONS.iter().filter(is_open).collect();
    let next = open.first().copied().unwrap_or(&LESSONS[0]);
    pictured(ui, view, &next.key(), 114.0, |ui, view| {
        let (done, total) = (LESSONS.len() - open.len(), LESSONS.len());
        Text::heading(msg!("lessons-done", done, total)).show(ui);
        Text::body(text::lesson(next.topic).name).muted().show(ui);
        view.press(ui, Button::new(msg!("learn")).icon(Icon::Cap), Action::OpenOver(Page::Learn));
    });
}

/// The player's own errors and the missed puzzles that are due, once there are any.
fn just_for_you(ui: &mut Ui, view: &mut View) {
    let own = Exercise::own_errors(view.shared.progress());
    let due = Exercise::due(view.shared.progress(), view.shared.today());
    if own.is_empty() && due.is_empty() {
        return;
    }
    widgets::card(ui, |ui| {
        Text::heading(msg!("just-for-you")).show(ui);
        let width = ui.available_width();
        if !own.is_empty() {
            series(ui, view, Button::new(msg!("your-own-errors")).width(width), &own);
        }
        if !due.is_empty() {
            let button =
                Button::new(msg!("missed-puzzles")).detail(msg!("puzzles-due", due = due.len()));
            view.offer(ui, button.width(width), Action::practise(due));
        }
    });
}

fn theme(ui: &mut Ui, view: &mut View, theme: Theme) {
    let levels = |ui: &mut Ui, view: &mut View| {
        Text::new(Type::Strong, theme).show(ui);
        widgets::row_of(ui, Difficulty::ALL.len(), |ui, width| {
            for difficulty in Difficulty::ALL {
                let button =
                    Button::new(difficulty).named(msg!("puzzle-series", theme, difficulty));
                series(ui, view, button.width(width), &Exercise::series(theme, difficulty));
            }
        });
    };
    let example = coach::collection().iter().find(|it| it.theme == theme);
    match example.filter(|_| ui.available_width() >= 600.0) {
        Some(example) => pictured(ui, view, &example.position, 70.0, levels),
        None => levels(ui, view),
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
    pictured(ui, view, &puzzle.position, 114.0, |ui, view| {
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
}
