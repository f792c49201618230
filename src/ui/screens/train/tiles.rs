//! The ways to practise, each a picture with a name.

use eframe::egui::{Align2, Rect, Ui, vec2};
use fastrand::Rng;

use super::state::TrainAction;
use crate::app::training::{self, Novelty};
use crate::app::{Action, Exercise, Page, Source};
use crate::coach::LESSONS;
use crate::coach::openings::{Chapter, course};
use crate::profile::Colour;
use crate::rules::Game;
use crate::text::{self, Message, msg};
use crate::ui::board;
use crate::ui::panels::View;
use crate::ui::theme::{GOLD, INK, Icon, Type, disc_colour, space};
use crate::ui::widgets::{self, Inks, Surface, Text};

enum Emblem {
    Board(Box<Game>),
    Icon(Icon, Colour),
}

struct Tile {
    emblem: Emblem,
    label: Message,
    caption: Message,
    action: Option<Action>,
}

/// Paints the words, and returns the room for a picture on their left.
fn captioned(ui: &Ui, rect: Rect, kind: Type, [label, caption]: [&Message; 2], inks: Inks) -> Rect {
    let inside = rect.shrink(space::GAP + 2.0);
    let width = (1.15 * inside.height()).min(0.3 * inside.width());
    let (picture, words) = inside.split_left_right_at_x(inside.left() + width);
    let (start, room) = (words.left_center() + vec2(10.0, -2.0), words.width() - 6.0);
    Text::new(kind, label).colour(inks.strong).rows(1).paint(ui, start, Align2::LEFT_BOTTOM, room);
    let caption = Text::new(Type::Small, caption).colour(inks.faint).rows(2);
    caption.paint(ui, start + vec2(0.0, 2.0), Align2::LEFT_TOP, room);
    picture
}

pub fn five_minutes(ui: &mut Ui, view: &mut View) {
    let (progress, today) = (view.shared.progress(), view.shared.today());
    let lines = progress.repertoire.due_lines(today, &mut Rng::with_seed(0));
    let due = lines.len() + Exercise::due(progress, today).len();
    let novelty = Novelty::next(progress, today).and_then(|novelty| match novelty {
        Novelty::Lesson(lesson) => Some(text::lesson(lesson.topic).name),
        Novelty::Line(line) => Chapter::of_line(line).map(|it| text::chapter(it)[0].clone()),
    });
    let parts = [(due > 0).then(|| msg!("to-repeat")), novelty].into_iter().flatten();
    let caption = parts.rfold(msg!("a-few-puzzles"), |later, part| text::beside(part, later));
    let label = msg!("five-minutes");
    let surface = Surface::new(&label).described(&caption).primary(true);
    let is_pressed = surface.show(ui, vec2(ui.available_width(), 104.0), |ui, rect, inks| {
        let centre = captioned(ui, rect, Type::Title, [&label, &caption], inks).center();
        ui.painter().circle(centre, 32.0, GOLD, (1.0, INK));
        Icon::Play.paint(ui.painter(), centre, 36.0, INK);
    });
    view.actions.extend(is_pressed.then(|| TrainAction::FiveMinutes.into()));
}

pub fn others(ui: &mut Ui, view: &mut View) {
    let mut tiles = [daily(view), Some(lessons(view)), Some(openings(view))]
        .into_iter()
        .flatten()
        .chain(streams(view))
        .chain(own(view))
        .collect::<Vec<_>>()
        .into_iter();
    while tiles.len() > 0 {
        widgets::row_of(ui, tiles.len().min(2), |ui, width| {
            tiles.by_ref().take(2).for_each(|it| show(ui, view, it, width))
        });
    }
}

fn show(ui: &mut Ui, view: &mut View, Tile { emblem, label, caption, action }: Tile, width: f32) {
    let kind = if width > 280.0 { Type::Heading } else { Type::Strong };
    let surface = Surface::new(&label).described(&caption);
    let is_pressed = surface.show(ui, vec2(width, 88.0), |ui, rect, inks| {
        let picture = captioned(ui, rect, kind, [&label, &caption], inks);
        match &emblem {
            Emblem::Board(game) => board::paint_thumbnail(ui, game, view.discs, picture),
            &Emblem::Icon(icon, colour) => {
                let radius = 0.42 * picture.size().min_elem();
                ui.painter().circle_filled(picture.center(), radius, disc_colour(colour));
                icon.paint(ui.painter(), picture.center(), 1.1 * radius, INK);
            }
        }
    });
    view.actions.extend(action.filter(|_| is_pressed));
}

fn daily(view: &View) -> Option<Tile> {
    let puzzle = training::daily_puzzle(view.shared.progress(), view.shared.today())?;
    let caption = match view.shared.progress().is_solved(&puzzle.position) {
        true => msg!("daily-solved"),
        false => text::task(puzzle.goal(), 0, puzzle.position.rules()),
    };
    Some(Tile {
        emblem: Emblem::Board(puzzle.position.clone().into()),
        label: msg!("todays-puzzle"),
        caption,
        action: Action::practise([Exercise::Puzzle(puzzle, Source::Single)]),
    })
}

fn lessons(view: &View) -> Tile {
    let progress = view.shared.progress();
    Tile {
        emblem: Emblem::Board(progress.next_lesson().unwrap_or(&LESSONS[0]).key().into()),
        label: msg!("learn"),
        caption: msg!("lessons-done", done = progress.lessons_done(), total = LESSONS.len()),
        action: Some(Action::OpenOver(Page::Learn)),
    }
}

fn openings(view: &View) -> Tile {
    let repertoire = &view.shared.progress().repertoire;
    let chapter =
        view.shared.progress().next_line().and_then(Chapter::of_line).unwrap_or(Chapter::Tower);
    Tile {
        emblem: Emblem::Board(chapter.position().into()),
        label: msg!("openings"),
        caption: msg!(
            "moves-learnt",
            done = repertoire.moves_met(),
            total = course().entries.len()
        ),
        action: Some(Action::OpenOver(Page::Openings)),
    }
}

fn streams(view: &View) -> [Tile; 2] {
    let progress = view.shared.progress();
    let points = progress.puzzle_rating().map(|it| it.points().to_string());
    let best = Some(progress.best_run).filter(|&it| it > 0);
    [
        Tile {
            emblem: Emblem::Icon(Icon::Bars, Colour::Mint),
            label: msg!("rated-puzzles"),
            caption: points
                .map_or(msg!("rated-puzzles-about"), |points| msg!("puzzle-rating-is", points)),
            action: Some(TrainAction::RatedPuzzles.into()),
        },
        Tile {
            emblem: Emblem::Icon(Icon::Star, Colour::Orange),
            label: msg!("puzzle-run"),
            caption: best.map_or(msg!("puzzle-run-about"), |best| msg!("best-run", best)),
            action: Some(TrainAction::Run.into()),
        },
    ]
}

/// The player's own errors and the missed puzzles that are due, once there are any.
fn own(view: &View) -> impl Iterator<Item = Tile> + use<> {
    let progress = view.shared.progress();
    let (own, due) = (Exercise::own_errors(progress), Exercise::due(progress, view.shared.today()));
    let solved = own.iter().filter(|it| progress.is_solved(&it.position())).count();
    let tile = |label, caption, exercises: Vec<Exercise>| {
        let emblem = Emblem::Board(exercises.first()?.position().into());
        Some(Tile { emblem, label, caption, action: Action::practise(exercises) })
    };
    let count = msg!("puzzles-solved", solved, total = own.len());
    let own = tile(msg!("your-own-errors"), count, Exercise::still_to_solve(&own, progress));
    own.into_iter().chain(tile(msg!("missed-puzzles"), msg!("puzzles-due", due = due.len()), due))
}
