//! The course.

use eframe::egui::Ui;

use crate::app::{Action, Source, is_done};
use crate::coach::{LESSONS, Lesson, Topic};
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, View};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View) {
    panels::page(ui, view, msg!("learn"), |ui, view| {
        panels::learner::chooser(ui, view);
        widgets::card(ui, |ui| next_lesson(ui, view));
        for chapter in LESSONS.chunk_by(|one, two| chapter(one.topic) == chapter(two.topic)) {
            ui.add_space(space::TIGHT);
            widgets::card(ui, |ui| lessons(ui, view, chapter));
        }
    });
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
    let open: Vec<_> = LESSONS.iter().filter(|it| !is_done(it, view.app.progress())).collect();
    let (done, total) = (LESSONS.len() - open.len(), LESSONS.len());
    Text::heading(msg!("lessons-done", done, total)).show_and_announce(ui);
    Text::body(msg!("learn-introduction")).muted().show(ui);
    if let Some(lesson) = open.first() {
        let label = if done == 0 { msg!("start-learning") } else { msg!("continue-learning") };
        let button = Button::new(label).icon(Icon::Play).primary(true);
        view.press(ui, button, Action::StartExercises(Source::course_from(lesson)));
    }
}

fn lessons(ui: &mut Ui, view: &mut View, lessons: &'static [Lesson]) {
    Text::heading(chapter(lessons[0].topic)).show(ui);
    let across = if ui.available_width() < 660.0 { 1 } else { 3 };
    for row in lessons.chunks(across) {
        widgets::row_of(ui, across, |ui, width| {
            for lesson in row {
                let button = Button::new(text::lesson(lesson.topic).name).leading().width(width);
                let button = if is_done(lesson, view.app.progress()) {
                    button.icon(Icon::Tick).described(msg!("lesson-done"))
                } else {
                    button.icon(Icon::Play)
                };
                view.press(ui, button, Action::StartExercises(Source::course_from(lesson)));
            }
        });
    }
}
