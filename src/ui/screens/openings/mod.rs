//! The opening course: the next line, the chapters with what is known of them, and the exam.

mod exam;
mod map;

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, vec2};
use fastrand::Rng;

use crate::app::{Action, Screen, ScreenAction, Shared, training};
use crate::coach::openings::{Chapter, Line, Side, course};
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::text::{self, msg};
use crate::ui::board;
use crate::ui::panels::{self, Draw, View};
use crate::ui::theme::{Icon, Type, space};
use crate::ui::widgets::{self, Button, Inks, Surface, Text};

/// Of a drill that nothing is due for.
const DRILLED_LINES: usize = 5;
const NAME_HEIGHT: f32 = 26.0;

pub struct OpeningsScreen;

#[derive(Clone, Copy)]
enum Practice {
    NextLine,
    /// What is due, or else any that are learnt.
    Drill,
    /// Its next line, or a drill once it is learnt.
    Chapter(Chapter),
}

impl ScreenAction for Practice {
    type Screen = OpeningsScreen;

    fn is_possible(&self, _: &OpeningsScreen, shared: &Shared) -> bool {
        let repertoire = &shared.progress().repertoire;
        match self {
            Self::NextLine => shared.progress().next_line().is_some(),
            Self::Drill => course().lines.iter().any(|it| repertoire.has_learnt(it)),
            Self::Chapter(_) => true,
        }
    }

    fn apply(self, _: &mut OpeningsScreen, shared: &mut Shared) -> Option<Action> {
        let (repertoire, rng) = (&shared.progress().repertoire, &mut Rng::new());
        let lines: Vec<&Line> = match self {
            Self::Chapter(chapter) => chapter.lines().collect(),
            Self::NextLine | Self::Drill => course().lines.iter().collect(),
        };
        let (mut learnt, new): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|it| repertoire.has_learnt(it));
        let due = match (self, new.first()) {
            (Self::Drill, _) => repertoire.due_lines(shared.today(), rng),
            (Self::NextLine, _) => {
                return Action::practise(training::learn(
                    shared.progress().next_line()?,
                    repertoire,
                    rng,
                ));
            }
            (_, Some(line)) => return Action::practise(training::learn(line, repertoire, rng)),
            (_, None) => Vec::new(),
        };
        rng.shuffle(&mut learnt);
        learnt.truncate(DRILLED_LINES);
        let lines = if due.is_empty() { learnt } else { due };
        Action::practise(lines.into_iter().map(|line| training::drill(line, rng)))
    }
}

impl Screen for OpeningsScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        Some(shared.now.midnight())
    }

    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        shared.exercise_seats()
    }
}

impl Draw for OpeningsScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("openings"), |ui, view| {
            panels::learner::chooser(ui, view);
            widgets::card(ui, |ui| next_step(ui, view));
            widgets::card(ui, |ui| exam::show(ui, view));
            for side in Side::BOTH {
                widgets::card(ui, |ui| chapters(ui, view, side));
            }
        });
    }
}

fn next_step(ui: &mut Ui, view: &mut View) {
    let repertoire = &view.shared.progress().repertoire;
    let (done, total) = (repertoire.moves_met(), course().entries.len());
    let is_due = !repertoire.due_lines(view.shared.today(), &mut Rng::with_seed(0)).is_empty();
    Text::heading(msg!("moves-learnt", done, total)).show_and_announce(ui);
    Text::body(msg!("openings-introduction")).muted().show(ui);
    widgets::row_of(ui, 2, |ui, width| {
        let learn = Button::new(msg!("learn-a-line")).icon(Icon::Play).primary(!is_due);
        view.press(ui, learn.width(width), Practice::NextLine);
        let drill = Button::new(if is_due { msg!("to-repeat") } else { msg!("drill") });
        view.press(ui, drill.icon(Icon::Redo).primary(is_due).width(width), Practice::Drill);
    });
}

fn chapters(ui: &mut Ui, view: &mut View, side: Side) {
    Text::heading(side).show(ui);
    map::key(ui);
    let chapters: Vec<_> = Chapter::ALL.into_iter().filter(|it| it.side() == side).collect();
    let across = if ui.available_width() < 600.0 { 2 } else { 3 };
    for row in chapters.chunks(across) {
        widgets::row_of(ui, across, |ui, width| {
            row.iter().for_each(|&it| tile(ui, view, it, width))
        });
    }
}

fn tile(ui: &mut Ui, view: &mut View, chapter: Chapter, width: f32) {
    let ([name, _], repertoire) = (text::chapter(chapter), &view.shared.progress().repertoire);
    let paint = |ui: &Ui, rect: Rect, inks: Inks| {
        let inside = rect.shrink(space::GAP + 2.0);
        let (pictures, words) = inside.split_top_bottom_at_y(inside.bottom() - NAME_HEIGHT);
        let (picture, tree) = pictures.split_left_right_at_fraction(0.44);
        board::paint_thumbnail(ui, &chapter.position(), view.discs, picture);
        let tree = tree.with_min_x(tree.left() + space::GAP).shrink(space::TIGHT);
        map::paint(ui, tree, chapter, |entry| repertoire.knowledge(entry, view.shared.today()));
        let label = Text::new(Type::Strong, &name).colour(inks.strong).rows(1);
        label.paint(ui, words.center_bottom(), Align2::CENTER_BOTTOM, width - space::GAP);
    };
    let (done, total) =
        (chapter.lines().filter(|it| repertoire.has_learnt(it)).count(), chapter.lines().count());
    let learnt = msg!("puzzles-solved", solved = done, total);
    let surface = Surface::new(&name).described(text::beside(chapter.side().into(), learnt));
    if surface.show(ui, vec2(width, 0.4 * width + NAME_HEIGHT + 20.0), paint) {
        view.actions.push(Practice::Chapter(chapter).into());
    }
}
