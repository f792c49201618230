//! A puzzle, a lesson, or another try at an error.

use eframe::egui::Ui;

use super::move_list;
use super::play::{hint_marks, hint_text};
use crate::coach::Goal;
use crate::state::{Action, Exercise, Phase, Source};
use crate::ui::board::{BoardView, Mark};
use crate::ui::command::Command;
use crate::ui::icons::Icon;
use crate::ui::stage::{self, Stage, Status};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

/// What is left to do after `moves_made`.
pub(super) fn task(goal: Goal, moves_made: usize) -> String {
    match goal {
        Goal::WinIn(moves) if moves <= moves_made + 1 => "Make four".into(),
        Goal::WinIn(moves) => format!("Win in {}", moves - moves_made),
        Goal::Defend => "Find the only move that does not lose".into(),
        Goal::KeepResult => "Find a better move".into(),
    }
}

pub fn show(ui: &mut Ui, view: &mut View, exercise: &Exercise) {
    let game = exercise.game();
    let mut stage = Stage::new(ui, game.size(), 150.0);
    let status = status(view, exercise);
    stage.show_status(ui, view, &status);

    let mut marks = hint_marks(exercise.hint());
    if let Phase::Refuted { marks: threats, at, .. } = exercise.phase() {
        marks.extend(
            threats
                .iter()
                .filter(|(cell, _)| game.board().at(*cell).is_none())
                .map(|&(cell, player)| (cell, Mark::Threat(player))),
        );
        marks.extend(game.up_to(*at).last_move().map(|cell| (cell, Mark::Error)));
    }
    if let (Source::Lesson(_), Phase::Solving | Phase::Checking) =
        (exercise.source(), exercise.phase())
    {
        let learner = exercise.learner();
        marks.extend(game.board().threats(learner).map(|cell| (cell, Mark::Threat(learner))));
    }
    BoardView { marks, shows_preview: *exercise.phase() == Phase::Solving, ..BoardView::of(game) }
        .show(ui, view, stage.board);
    stage::announce(ui, view, game, &status);
    stage.exit(ui, view, Button::new("Back").icon(Icon::Back), Action::Back);
    stage.show_panel(ui, |ui| {
        widgets::scrolling(ui, "exercise", |ui| {
            if stage.is_compact {
                buttons(ui, view, exercise);
                about(ui, exercise);
            } else {
                about(ui, exercise);
                buttons(ui, view, exercise);
            }
        });
    });
}

fn status(view: &View, exercise: &Exercise) -> Status {
    let (goal, solver) = (exercise.source().goal(), exercise.learner());
    let (headline, detail) = match (exercise.phase(), exercise.source()) {
        (Phase::Solving, source) => {
            let task = if matches!(source, Source::Lesson(_)) && goal == Goal::KeepResult {
                "Find the best move".into()
            } else {
                task(goal, exercise.moves_made())
            };
            let you = format!(
                "You are {}. Click a column or type its letter.",
                view.discs.symbols[solver]
            );
            (task, hint_text(exercise.hint()).unwrap_or(you))
        }
        (Phase::Checking, _) => ("The computer is thinking…".into(), String::new()),
        (Phase::Solved, _) => ("Solved!".into(), "Well done.".into()),
        (Phase::Refuted { .. }, _) => {
            ("Not quite".into(), "Step through what follows, then try again.".into())
        }
    };
    Status { disc: Some(solver), headline, detail: Some(detail) }
}

fn about(ui: &mut Ui, exercise: &Exercise) {
    let palette = Palette::of(ui.ctx());
    let (title, text) = match exercise.source() {
        Source::Lesson(lesson) => (lesson.title.to_owned(), lesson.text),
        Source::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => (
            format!("{}, {}", puzzle.theme.name(), puzzle.difficulty().name()),
            "Every move but one loses. Look for what your opponent is planning.",
        ),
        Source::Puzzle(puzzle) => (
            format!("{}, {}", puzzle.theme.name(), puzzle.difficulty().name()),
            "The computer defends as well as it can. Any move that wins as quickly counts.",
        ),
        Source::OwnError(_) => {
            ("From your game".to_owned(), "You went wrong here. Can you find something better?")
        }
    };
    widgets::card_frame(palette).inner_margin(12.0).corner_radius(12.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        if let Phase::Refuted { sentence, .. } = exercise.phase() {
            Text::new(Type::Strong, "Why not").colour(palette.danger).show(ui);
            widgets::announced(&Text::body(sentence).show(ui));
        } else if let (Phase::Solved, Some(reason)) = (exercise.phase(), exercise.reason()) {
            Text::new(Type::Strong, "Why it works").colour(palette.good).show(ui);
            Text::body(reason).show(ui);
        } else {
            Text::new(Type::Strong, &title).show(ui);
            Text::body(text).show(ui);
        }
    });
}

fn buttons(ui: &mut Ui, view: &mut View, exercise: &Exercise) {
    let (game, phase) = (exercise.game(), exercise.phase());
    if let Phase::Refuted { at, .. } = *phase {
        widgets::row_of(ui, 4, |ui, width| {
            move_list::steps(ui, view, game, at, width);
            view.press(
                ui,
                Button::new("Try again").primary(true).width(ui.available_width()),
                Action::TryAgain,
            );
        });
        return;
    }
    let is_solved = *phase == Phase::Solved;
    widgets::row_of(ui, 2, |ui, width| {
        if is_solved {
            view.press(ui, Button::new("Start over").width(width), Action::TryAgain);
        } else {
            view.command(ui, Command::Hint, |button| {
                button.enabled(*phase == Phase::Solving).width(width)
            });
        }
        let action = exercise.onward(&view.state.services.progress);
        let label = match action {
            Action::NextExercise if is_solved => "Next",
            Action::NextExercise => "Skip",
            _ if exercise.is_from_review() => "To the review",
            _ => "Finish",
        };
        view.press(ui, Button::new(label).primary(is_solved).width(width), action);
    });
}
