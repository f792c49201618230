//! A puzzle, a step of a lesson, or another try at an error.

use eframe::egui::Ui;

use crate::app::{Action, Exercise, Screen, Source, Walkthrough};
use crate::coach::{FollowUp, Goal, Picture};
use crate::session::Turn;
use crate::text::{self, Cast, Message, msg};
use crate::ui::board::BoardView;
use crate::ui::panels::{self, BoardLayout, Command, Status, View, hint, move_list};
use crate::ui::theme::{Icon, Palette, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View, exercise: &Exercise) {
    let game = exercise.shown();
    let mut layout = BoardLayout::coached(ui, game.size(), 2.0 * space::CONTROL + space::GAP);
    let status = status(view, exercise);
    layout.show_status(ui, view, &status);
    let shows_preview = exercise.running().session().turn() == Turn::Keyboard;
    let board = BoardView { picture: picture(exercise), shows_preview, ..BoardView::of(game) };
    layout.show_board(ui, view, board);
    panels::announce(ui, view, game, &status);
    layout.exit(ui, view, Button::new(msg!("back")).icon(Icon::Back), Action::Back);
    layout.show_panel(ui, |ui| {
        widgets::scrolling(ui, "exercise", |ui| {
            buttons(ui, view, exercise, layout.is_compact);
            about(ui, view, exercise);
        });
    });
}

fn picture(exercise: &Exercise) -> Picture {
    if let Some(line) = exercise.line() {
        return line.scene().picture.clone();
    }
    let (source, board) = (exercise.source(), exercise.shown().board());
    let aid = match source {
        _ if board.outcome().is_some() => Picture::default(),
        _ if source.goal() == Goal::Escape => FollowUp::of(source.position().board())
            .map(|follow_up| Picture::of_follow_up(&follow_up, board))
            .unwrap_or_default(),
        Source::Lesson(step) => step.aid(board),
        _ => Picture::default(),
    };
    hint::picture(exercise.running()).into_iter().fold(aid, Picture::beside)
}

fn status(view: &View, exercise: &Exercise) -> Status {
    let (session, learner) = (exercise.running().session(), exercise.learner());
    let cast = &Cast::of_exercise(learner, session.game().rules(), view.discs.numbering);
    let remark = exercise.line().map(|line| text::remark(&line.scene().remark, cast));
    let (headline, detail) = match session.turn() {
        _ if session.is_refuted() => {
            (msg!("not-quite"), remark.unwrap_or(msg!("refused-try-again-first")))
        }
        Turn::Over if session.judgement().is_some() => {
            (msg!("solved"), remark.unwrap_or(msg!("well-done")))
        }
        Turn::Over => (msg!("no-way-out"), msg!("about-no-way-out")),
        Turn::Failed => (msg!("judge-failed"), msg!("judge-failed-detail")),
        _ => {
            // An example begins with the lesson's own words for what the hint shows.
            let is_introduction = exercise.is_worked_example()
                && (session.rounds_played() == 0 || exercise.running().hint().answer().is_none());
            let hint = hint::words(exercise.running(), cast).filter(|_| !is_introduction);
            let task = text::task(
                exercise.source().goal(),
                session.rounds_played(),
                session.game().rules(),
            );
            (task, hint.unwrap_or_else(|| instruction(exercise.source())))
        }
    };
    Status { disc: Some(learner), headline, detail: Some(detail), aside: None }
}

fn instruction(source: &Source) -> Message {
    match source {
        Source::Lesson(step) if step.is_example() => text::lesson(step.lesson.topic).example,
        Source::Lesson(step) => text::lesson(step.lesson.topic).practice,
        Source::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => msg!("about-defence"),
        Source::Puzzle(_) => msg!("about-win"),
        Source::OwnError(_) => msg!("about-own-error"),
        Source::Escape(_) => msg!("about-escape"),
    }
}

fn about(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let (title, place, summary) = match exercise.source() {
        Source::Lesson(step) => {
            let (words, steps) = (text::lesson(step.lesson.topic), step.lesson.steps().len() - 1);
            let place = if step.is_example() {
                msg!("lesson-example")
            } else {
                msg!("lesson-practice", step = step.index, steps)
            };
            (words.name, Some(place), Some(words.summary))
        }
        Source::Puzzle(puzzle) => (
            msg!("puzzle-series", theme = puzzle.theme, difficulty = puzzle.difficulty()),
            None,
            None,
        ),
        Source::OwnError(_) => (msg!("from-your-game"), None, None),
        Source::Escape(_) => (msg!("who-gets-which-cell"), None, None),
    };
    widgets::card_frame(Palette::of(ui.ctx())).inner_margin(12.0).corner_radius(12.0).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            Text::heading(title).show_and_announce(ui);
            place.into_iter().for_each(|place| Text::caption(place).show_and_announce(ui));
            summary.into_iter().for_each(|summary| Text::body(summary).show_and_announce(ui));
            let symbol = view.discs.called(exercise.learner());
            Text::caption(msg!("you-are", symbol).then(msg!("how-to-move-briefly")))
                .show_and_announce(ui);
        },
    );
}

/// The same four places whatever happens, so that nothing moves from under the pointer.
fn buttons(ui: &mut Ui, view: &mut View, exercise: &Exercise, is_compact: bool) {
    let can_step = exercise.line().map_or([false; 2], Walkthrough::can_step);
    let (session, is_finished) = (exercise.running().session(), exercise.is_finished());
    widgets::row_of(ui, if is_compact { 3 } else { 2 }, |ui, width| {
        if is_compact {
            move_list::steps(ui, view, can_step, ((width - space::GAP) / 2.0).floor());
        }
        if is_finished {
            view.press(ui, Button::new(msg!("start-over")).width(width), Action::TryAgain);
        } else if session.is_refuted() || session.turn() == Turn::Failed {
            view.press(
                ui,
                Button::new(msg!("try-again")).primary(true).width(width),
                Action::TryAgain,
            );
        } else {
            let can_help =
                !exercise.is_worked_example() && exercise.source().goal() != Goal::Escape;
            view.command(ui, Command::Hint, |button| {
                button.enabled(can_help && session.turn() == Turn::Keyboard).width(width)
            });
        }
        let label = match exercise.next() {
            Some(Source::Lesson(step)) if is_finished && step.is_example() => msg!("next-lesson"),
            Some(_) if is_finished => msg!("next"),
            None if matches!(view.app.previous_screen(), Some(Screen::Review(_))) => {
                msg!("to-the-review")
            }
            None if is_finished => msg!("finish"),
            _ => msg!("skip"),
        };
        view.press(ui, Button::new(label).primary(is_finished).width(width), Action::NextExercise);
    });
    if !is_compact {
        widgets::row_of(ui, 2, |ui, width| move_list::steps(ui, view, can_step, width));
    }
}
