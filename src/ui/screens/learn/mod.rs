//! The course.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::app::{Action, Exercise, Screen, Shared};
use crate::coach::{LESSONS, Lesson, Topic};
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::text::{self, Message, msg};
use crate::ui::board;
use crate::ui::panels::{self, Draw, View};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Inks, Surface, Text};

const ACROSS: usize = 3;
const TALLEST_PICTURE: f32 = 120.0;
/// For two rows.
const NAME_HEIGHT: f32 = 48.0;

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
    let (done, total) = (view.shared.progress().lessons_done(), LESSONS.len());
    Text::heading(msg!("lessons-done", done, total)).show_and_announce(ui);
    Text::body(msg!("learn-introduction")).muted().show(ui);
    if let Some(lesson) = view.shared.progress().next_lesson() {
        let label = if done == 0 { msg!("start-learning") } else { msg!("continue-learning") };
        let button = Button::new(label).icon(Icon::Play).primary(true);
        view.offer(ui, button, Action::practise(Exercise::course_from(lesson)));
    }
}

fn lessons(ui: &mut Ui, view: &mut View, lessons: &'static [Lesson]) {
    Text::heading(chapter(lessons[0].topic)).show(ui);
    for row in lessons.chunks(ACROSS) {
        widgets::row_of(ui, ACROSS, |ui, width| {
            row.iter().for_each(|lesson| tile(ui, view, lesson, width));
        });
    }
}

/// The lesson's name under the first of its positions that has any discs.
fn tile(ui: &mut Ui, view: &mut View, lesson: &'static Lesson, width: f32) {
    let name = text::lesson(lesson.topic).name;
    let is_done = view.shared.progress().is_solved(&lesson.key());
    let pictured = lesson.steps().map(|step| step.position()).find(|it| it.cursor() > 0);
    let height = (0.75 * width).min(TALLEST_PICTURE) + space::GAP + NAME_HEIGHT;
    let paint = |ui: &Ui, rect: Rect, inks: Inks| {
        let (picture, under) = rect.split_top_bottom_at_y(rect.bottom() - NAME_HEIGHT);
        let picture = picture.with_min_y(picture.top() + space::GAP + space::TIGHT);
        pictured.iter().for_each(|game| board::paint_thumbnail(ui, game, view.discs, picture));
        let words = Text::new(Type::Strong, &name).colour(inks.strong).rows(2).centred();
        words.paint(ui, under.center(), Align2::CENTER_CENTER, width - space::GAP);
        if is_done {
            let (palette, centre) = (Palette::of(ui.ctx()), rect.right_top() + vec2(-17.0, 17.0));
            ui.painter().circle_filled(centre, 12.0, palette.good);
            Icon::Tick.paint(ui.painter(), centre, 15.0, palette.card);
        }
    };
    let surface = Surface::new(&name);
    let surface = if is_done { surface.described(msg!("lesson-done")) } else { surface };
    if surface.show(ui, vec2(width, height), paint) {
        view.actions.extend(Action::practise(Exercise::course_from(lesson)));
    }
}
