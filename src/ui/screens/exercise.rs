//! A puzzle, a lesson, or another try at an error.

use eframe::egui::Ui;

use crate::app::{Action, Exercise, Source};
use crate::coach::Goal;
use crate::rules::Cell;
use crate::session::{Judgement, Turn};
use crate::text::{self, Message, msg};
use crate::ui::board::{BoardView, Mark};
use crate::ui::panels::{self, BoardLayout, Command, Status, View, hint, move_list};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View, exercise: &Exercise) {
    let session = exercise.running().session();
    let game = session.game();
    let mut layout = BoardLayout::new(ui, game.size(), 150.0);
    let status = status(view, exercise);
    layout.show_status(ui, view, &status);
    let shows_preview = session.turn() == Turn::Keyboard;
    layout.show_board(
        ui,
        view,
        BoardView { marks: marks(exercise), shows_preview, ..BoardView::of(game) },
    );
    panels::announce(ui, view, game, &status);
    layout.exit(ui, view, Button::new(msg!("back")).icon(Icon::Back), Action::Back);
    layout.show_panel(ui, |ui| {
        widgets::scrolling(ui, "exercise", |ui| {
            if layout.is_compact {
                buttons(ui, view, exercise);
                about(ui, exercise);
            } else {
                about(ui, exercise);
                buttons(ui, view, exercise);
            }
        });
    });
}

fn marks(exercise: &Exercise) -> Vec<(Cell, Mark)> {
    let (session, learner) = (exercise.running().session(), exercise.learner());
    let (game, mut marks) = (session.game(), hint::marks(exercise.running().hint()));
    match (session.judgement(), exercise.source()) {
        (Some(Judgement::Refuted { explanation, at }), _) => {
            let threats = explanation
                .refutation_marks()
                .into_iter()
                .filter(|&(cell, _)| game.board().at(cell).is_none());
            marks.extend(threats.map(|(cell, player)| (cell, Mark::Threat(player))));
            marks.extend(game.up_to(*at).last_move().map(|cell| (cell, Mark::Error)));
        }
        (None, Source::Lesson(_)) => {
            marks.extend(game.board().threats(learner).map(|cell| (cell, Mark::Threat(learner))));
        }
        _ => {}
    }
    marks
}

fn status(view: &View, exercise: &Exercise) -> Status {
    let (session, learner) = (exercise.running().session(), exercise.learner());
    let (headline, detail) = match (session.judgement(), session.turn()) {
        (Some(Judgement::Solved(_)), _) => (msg!("solved"), msg!("well-done")),
        (Some(Judgement::Refuted { .. }), _) => (msg!("not-quite"), msg!("step-then-try")),
        (None, Turn::Thinking) => (msg!("judge-thinking"), Message::verbatim("")),
        (None, Turn::Failed) => (msg!("judge-failed"), msg!("judge-failed-detail")),
        (None, _) => {
            let task = match (exercise.source(), exercise.source().goal()) {
                (Source::Lesson(_), Goal::KeepResult) => msg!("task-find-best"),
                (_, goal) => text::task(goal, session.rounds_played()),
            };
            let you = msg!("you-are", symbol = view.discs.symbols[learner].as_str());
            (
                task,
                hint::words(exercise.running().hint())
                    .unwrap_or_else(|| you.then(msg!("how-to-move-briefly"))),
            )
        }
    };
    Status { disc: Some(learner), headline, detail: Some(detail) }
}

fn introduction(source: &Source) -> (Message, Message) {
    match source {
        Source::Lesson(lesson) => (lesson.topic.into(), text::lesson_text(lesson.topic)),
        Source::Puzzle(puzzle) => (
            msg!("puzzle-series", theme = puzzle.theme, difficulty = puzzle.difficulty()),
            if puzzle.goal() == Goal::Defend { msg!("about-defence") } else { msg!("about-win") },
        ),
        Source::OwnError(_) => (msg!("from-your-game"), msg!("about-own-error")),
    }
}

fn about(ui: &mut Ui, exercise: &Exercise) {
    let palette = Palette::of(ui.ctx());
    widgets::card_frame(palette).inner_margin(12.0).corner_radius(12.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        match exercise.running().session().judgement() {
            Some(Judgement::Refuted { explanation, .. }) => {
                Text::new(Type::Strong, msg!("why-not")).colour(palette.danger).show(ui);
                Text::body(text::refutation(explanation)).show_and_announce(ui);
            }
            Some(Judgement::Solved(hint)) => {
                Text::new(Type::Strong, msg!("why-it-works")).colour(palette.good).show(ui);
                Text::body(msg!(
                    "merit-of-column",
                    column = hint.cell.column(),
                    merit = text::merit(hint)
                ))
                .show_and_announce(ui);
            }
            None => {
                let (title, text) = introduction(exercise.source());
                Text::new(Type::Strong, title).show(ui);
                Text::body(text).show_and_announce(ui);
            }
        }
    });
}

fn buttons(ui: &mut Ui, view: &mut View, exercise: &Exercise) {
    let session = exercise.running().session();
    let try_again = |ui: &mut Ui, view: &mut View| {
        view.press(
            ui,
            Button::new(msg!("try-again")).primary(true).width(ui.available_width()),
            Action::TryAgain,
        );
    };
    if let Some(&Judgement::Refuted { at, .. }) = session.judgement() {
        return widgets::row_of(ui, 4, |ui, width| {
            move_list::steps(ui, view, session.game(), at, width);
            try_again(ui, view);
        });
    }
    if session.turn() == Turn::Failed {
        return try_again(ui, view);
    }
    let is_solved = session.judgement().is_some();
    widgets::row_of(ui, 2, |ui, width| {
        if is_solved {
            view.press(ui, Button::new(msg!("start-over")).width(width), Action::TryAgain);
        } else {
            view.command(ui, Command::Hint, |button| {
                button.enabled(session.turn() == Turn::Keyboard).width(width)
            });
        }
        let label = match exercise.next(view.app.progress()) {
            Some(_) if is_solved => msg!("next"),
            Some(_) => msg!("skip"),
            None if exercise.is_from_review() => msg!("to-the-review"),
            None => msg!("finish"),
        };
        view.press(ui, Button::new(label).primary(is_solved).width(width), Action::NextExercise);
    });
}
