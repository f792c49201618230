//! The course.

use std::time::Duration;

use eframe::egui::Ui;

use crate::app::{Action, Exercise, Screen, Shared};
use crate::coach::{LESSONS, Lesson, Topic};
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, Draw, View};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

pub struct LearnScreen;

impl Screen for LearnScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        shared.exercise_seats()
    }
}

impl Draw for LearnScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("learn"), |ui, view| {
            panels::learner::chooser(ui, view);
            widgets::card(ui, |ui| next_lesson(ui, view));
            for chapter in LESSONS.chunk_by(|one, two| chapter(one.topic) == chapter(two.topic)) {
                ui.add_space(space::TIGHT);
                widgets::card(ui, |ui| lessons(ui, view, chapter));
            }
        });
    }
}

fn chapter(topic: Topic) -> Message {
    match topic {
        Topic::Block | Topic::Threats | Topic::UnderThreat => msg!("chapter-basics"),
        Topic::DoubleThreat
        | Topic::StopDoubleThreat
        | Topic::Fork
        | Topic::StackedThreat
        | Topic::Seven
        | Topic::Forcing => msg!("chapter-traps"),
        Topic::OddThreat | Topic::EvenThreat | Topic::FollowUp => msg!("chapter-endgame"),
        Topic::FirstMoves | Topic::Converting | Topic::Master => msg!("chapter-whole-game"),
    }
}

fn next_lesson(ui: &mut Ui, view: &mut View) {
    let open: Vec<_> =
        LESSONS.iter().filter(|it| !view.shared.progress().is_solved(&it.key())).collect();
    let (done, total) = (LESSONS.len() - open.len(), LESSONS.len());
    Text::heading(msg!("lessons-done", done, total)).show_and_announce(ui);
    Text::body(msg!("learn-introduction")).muted().show(ui);
    if let Some(lesson) = open.first() {
        let label = if done == 0 { msg!("start-learning") } else { msg!("continue-learning") };
        let button = Button::new(label).icon(Icon::Play).primary(true);
        view.offer(ui, button, Action::practise(Exercise::course_from(lesson)));
    }
}

fn lessons(ui: &mut Ui, view: &mut View, lessons: &'static [Lesson]) {
    Text::heading(chapter(lessons[0].topic)).show(ui);
    let across = if ui.available_width() < 660.0 { 1 } else { 3 };
    for row in lessons.chunks(across) {
        widgets::row_of(ui, across, |ui, width| {
            for lesson in row {
                let button = Button::new(text::lesson(lesson.topic).name).leading().width(width);
                let button = if view.shared.progress().is_solved(&lesson.key()) {
                    button.icon(Icon::Tick).described(msg!("lesson-done"))
                } else {
                    button.icon(Icon::Play)
                };
                view.offer(ui, button, Action::practise(Exercise::course_from(lesson)));
            }
        });
    }
}
