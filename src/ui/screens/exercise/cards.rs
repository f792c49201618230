//! Under the buttons: what the exercise is, or what it has earned.

use std::cmp::Ordering;

use eframe::egui::{Sense, Ui, Vec2};

use super::state::{ExerciseScreen, Reward};
use crate::app::{Exercise, Source};
use crate::coach::LESSONS;
use crate::coach::openings::{Chapter, Line};
use crate::text::{self, Message, msg};
use crate::ui::panels::View;
use crate::ui::theme::{GOLD, INK, Icon, Palette, Type, space};
use crate::ui::widgets::{self, Text};

pub fn reward_words(reward: Reward) -> [Message; 2] {
    match reward {
        Reward::Daily { days } => [msg!("streak", days), msg!("daily-solved")],
        Reward::Lesson { done } => {
            [msg!("lesson-is-done"), msg!("lessons-done", done, total = LESSONS.len())]
        }
    }
}

pub fn reward_card(ui: &mut Ui, reward: Reward) {
    let icon = if let Reward::Lesson { .. } = reward { Icon::Cap } else { Icon::Star };
    let [title, caption] = reward_words(reward);
    let palette = Palette::of(ui.ctx());
    let frame = widgets::card_frame(palette).fill(palette.card.lerp_to_gamma(GOLD, 0.2));
    frame.stroke((2.0, GOLD)).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            let (place, _) = ui.allocate_exact_size(Vec2::splat(64.0), Sense::hover());
            ui.painter().circle(place.center(), 30.0, GOLD, (1.0, INK));
            icon.paint(ui.painter(), place.center(), 38.0, INK);
            Text::new(Type::Title, title).centred().show_and_announce(ui);
            Text::body(caption).muted().centred().show_and_announce(ui);
        });
    });
}

/// The puzzle rating with its change, or the length of a run.
pub fn standing(view: &View, screen: &ExerciseScreen) -> Option<Message> {
    let Exercise::Puzzle(_, source) = *screen.exercise() else { return None };
    if let Source::Run(before) = source {
        let length = before + usize::from(screen.is_finished() && !screen.has_missed());
        return Some(msg!("run-length", length));
    }
    let [before, now] = screen.ratings(view.shared);
    let points = match now.cmp(&before) {
        Ordering::Greater => format!("{now} (+{})", now - before),
        Ordering::Less => format!("{now} (−{})", before - now),
        Ordering::Equal => now.to_string(),
    };
    Some(msg!("puzzle-rating-is", points))
}

/// A title, the place in it, and its summary.
type Words = (Message, Option<Message>, Option<Message>);

/// A line may pass through several chapters, and the card keeps up with the board.
fn of_line(line: &Line, screen: &ExerciseScreen) -> Words {
    let (game, asked) = (screen.shown(), line.head() - 1);
    let learners_turn =
        game.cursor() - usize::from(!line.side().is_to_move(game.board())).min(game.cursor());
    match Chapter::of(&game.up_to(learners_turn.min(asked)), line.side()).map(text::chapter) {
        Some([name, idea]) => (name, Some(line.side().into()), Some(idea)),
        None => (msg!("openings"), Some(line.side().into()), None),
    }
}

fn words(view: &View, screen: &ExerciseScreen) -> Words {
    let title = match *screen.exercise() {
        Exercise::Lesson(step) => {
            let (words, steps) = (text::lesson(step.lesson.topic), step.lesson.steps().len() - 1);
            let place = if step.is_example() {
                msg!("lesson-example")
            } else {
                msg!("lesson-practice", step = step.index, steps)
            };
            return (words.name, Some(place), Some(words.summary));
        }
        // The idea would give the moves away.
        Exercise::Opening(route) if !route.is_shown() && !screen.is_finished() => {
            return (msg!("drill"), Some(route.line().side().into()), None);
        }
        Exercise::Opening(route) => return of_line(route.line(), screen),
        Exercise::Plan(line, _, ref plan) => {
            let (title, place, idea) = of_line(line, screen);
            return (
                title,
                place,
                if plan.needs_a_map() { Some(msg!("about-plans")) } else { idea },
            );
        }
        Exercise::Puzzle(_, Source::Run(_)) => {
            let title = if screen.has_missed() { msg!("run-is-over") } else { msg!("puzzle-run") };
            return (title, Some(msg!("best-run", best = view.shared.progress().best_run)), None);
        }
        Exercise::Puzzle(puzzle, source) if source == Source::Theme || screen.is_finished() => {
            msg!("puzzle-series", theme = puzzle.theme, difficulty = puzzle.difficulty())
        }
        Exercise::Puzzle(..) => msg!("mixed-puzzle"),
        Exercise::OwnError(_) | Exercise::PlayOut(..) => msg!("from-your-game"),
        Exercise::FormerPuzzle(_) => msg!("missed-puzzles"),
        Exercise::Escape(ref game, _) => {
            return (
                msg!("who-gets-which-cell"),
                Some(msg!("after-move", number = game.cursor())),
                None,
            );
        }
    };
    (title, None, None)
}

pub fn about(ui: &mut Ui, view: &View, screen: &ExerciseScreen) {
    let (title, place, summary) = words(view, screen);
    let frame = widgets::card_frame(Palette::of(ui.ctx())).inner_margin(12.0).corner_radius(12.0);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        Text::heading(title).show_and_announce(ui);
        standing(view, screen)
            .into_iter()
            .for_each(|it| Text::new(Type::Strong, it).show_and_announce(ui));
        place.into_iter().for_each(|place| Text::caption(place).show_and_announce(ui));
        summary.into_iter().for_each(|summary| Text::body(summary).show_and_announce(ui));
        if !screen.is_finished() {
            let symbol = view.discs.called(screen.learner());
            Text::caption(msg!("you-are", symbol).then(msg!("how-to-move-briefly")))
                .show_and_announce(ui);
        }
    });
}
