//! Today's puzzle, the way to the course, and the other puzzles.

mod themes;

use std::time::Duration;

use eframe::egui::{Ui, vec2};

use crate::app::{Action, Exercise, Page, Screen, ScreenAction, Shared};
use crate::coach::{Difficulty, LESSONS};
use crate::rules::{Game, PerPlayer};
use crate::session::Seat;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{self, Draw, View};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

#[derive(Default)]
pub struct TrainScreen {
    /// Of the puzzles by theme.
    difficulty: Difficulty,
}

impl ScreenAction for Difficulty {
    type Screen = TrainScreen;

    fn apply(self, screen: &mut TrainScreen, _: &mut Shared) -> Option<Action> {
        screen.difficulty = self;
        None
    }
}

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
            widgets::card(ui, |ui| themes::show(ui, view, self.difficulty));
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
    let next = view.shared.progress().next_lesson().unwrap_or(&LESSONS[0]);
    pictured(ui, view, &next.key(), 114.0, |ui, view| {
        let (done, total) = (view.shared.progress().lessons_done(), LESSONS.len());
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
            let progress = view.shared.progress();
            let solved = own.iter().filter(|it| progress.is_solved(&it.position())).count();
            let button = Button::new(msg!("your-own-errors")).detail(msg!(
                "puzzles-solved",
                solved,
                total = own.len()
            ));
            let open = Exercise::still_to_solve(&own, progress);
            view.offer(ui, button.width(width), Action::practise(open));
        }
        if !due.is_empty() {
            let button =
                Button::new(msg!("missed-puzzles")).detail(msg!("puzzles-due", due = due.len()));
            view.offer(ui, button.width(width), Action::practise(due));
        }
    });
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
