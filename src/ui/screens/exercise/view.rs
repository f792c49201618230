//! The board, the coach's words over it, and the buttons.

use eframe::egui::{Sense, Ui, Vec2};

use super::state::{ExerciseAction, ExerciseScreen, Reward};
use crate::app::{Action, Command, Exercise, Shared};
use crate::coach::{FollowUp, Goal, LESSONS, Picture};
use crate::rules::Outcome;
use crate::session::Turn;
use crate::text::{self, Cast, Message, msg};
use crate::ui::board::{BoardView, Celebration};
use crate::ui::panels::{
    self, BoardLayout, Draw, Keystroke, Meaning, Shortcut, Status, View, hint, move_list,
};
use crate::ui::theme::{GOLD, INK, Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Text};

impl Draw for ExerciseScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let game = self.shown();
        let mut layout = BoardLayout::coached(ui, game.size(), 2.0 * space::CONTROL + space::GAP);
        let (mut status, reward) = (status(view, self), self.reward(view.shared));
        // Under the board there is no room for its card.
        if let Some(reward) = reward.filter(|_| layout.is_compact) {
            let [title, caption] = reward_words(reward);
            status.headline = status.headline.then(title);
            status.detail = status.detail.filter(|_| self.line().is_some()).or(Some(caption));
        }
        layout.show_status(ui, view, &status);
        let shows_preview = self.running().session().turn() == Turn::Keyboard;
        let celebration = celebration(self, reward);
        let board =
            BoardView { picture: picture(self), shows_preview, celebration, ..BoardView::of(game) };
        layout.show_board(ui, view, board);
        panels::announce(ui, view, game, &status);
        layout.exit(ui, view, Button::new(msg!("back")).icon(Icon::Back), Action::Back);
        layout.show_panel(ui, |ui| {
            widgets::scrolling(ui, "exercise", |ui| {
                buttons(ui, view, self, layout.is_compact);
                match reward.filter(|_| !layout.is_compact) {
                    Some(reward) => reward_card(ui, reward),
                    None => about(ui, view, self),
                }
            });
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        let (is_refuted, is_finished) = (self.running().session().is_refuted(), self.is_finished());
        match stroke.is_enter_on_board() {
            true if is_refuted => Meaning::of(ExerciseAction::TryAgain),
            true if is_finished => Meaning::of(ExerciseAction::Next),
            _ if (is_refuted || is_finished)
                && let Some(step) = stroke.step() =>
            {
                step
            }
            _ => stroke.on_board(self.shown()),
        }
    }
}

fn picture(screen: &ExerciseScreen) -> Picture {
    if let Some(line) = screen.line() {
        return line.scene().picture.clone();
    }
    let (exercise, board) = (screen.exercise(), screen.shown().board());
    let aid = match exercise {
        _ if board.outcome().is_some() => Picture::default(),
        Exercise::Escape(_, plan) => Picture::of_follow_up(plan, board),
        _ if exercise.goal() == Goal::Escape => FollowUp::of(exercise.position().board())
            .map(|follow_up| Picture::of_follow_up(&follow_up, board))
            .unwrap_or_default(),
        Exercise::Lesson(step) => step.aid(board),
        _ => Picture::default(),
    };
    hint::picture(screen.running()).into_iter().fold(aid, Picture::beside)
}

fn status(view: &View, screen: &ExerciseScreen) -> Status {
    let (session, learner) = (screen.running().session(), screen.learner());
    let cast = &Cast::of_exercise(learner, session.game().rules(), view.discs.numbering);
    let remark = screen.line().map(|line| text::remark(&line.scene().remark, cast));
    let (headline, detail) = match session.turn() {
        _ if session.is_refuted() => {
            (msg!("not-quite"), remark.unwrap_or(msg!("refused-try-again-first")))
        }
        Turn::Over if session.judgement().is_some() => {
            (msg!("solved"), remark.unwrap_or(msg!("well-done")))
        }
        Turn::Over if session.game().outcome() == Some(Outcome::Draw) => {
            (msg!("a-draw"), msg!("well-done"))
        }
        Turn::Over if screen.exercise().goal() == Goal::PlayOut => {
            (msg!("no-way-out"), msg!("about-lost-side"))
        }
        Turn::Over => (msg!("no-way-out"), msg!("about-no-way-out")),
        Turn::Failed => (msg!("judge-failed"), msg!("judge-failed-detail")),
        _ => {
            // An example begins with the lesson's own words for what the hint shows.
            let is_introduction = screen.is_worked_example()
                && (session.rounds_played() == 0 || screen.running().hint().answer().is_none());
            let hint = hint::words(screen.running(), cast).filter(|_| !is_introduction);
            let task = text::task(
                screen.exercise().goal(),
                session.rounds_played(),
                session.game().rules(),
            );
            (task, hint.unwrap_or_else(|| instruction(screen.exercise())))
        }
    };
    Status { disc: Some(learner), headline, detail: Some(detail), aside: None }
}

fn instruction(exercise: &Exercise) -> Message {
    match exercise {
        Exercise::Lesson(step) if step.is_example() => text::lesson(step.lesson.topic).example,
        Exercise::Lesson(step) => text::lesson(step.lesson.topic).practice,
        Exercise::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => msg!("about-defence"),
        Exercise::Puzzle(_) => msg!("about-win"),
        Exercise::OwnError(_) | Exercise::FormerPuzzle(_) => msg!("about-own-error"),
        Exercise::Escape(_, plan) if plan.spares.is_some() => msg!("about-escape-from-dots"),
        Exercise::Escape(..) => msg!("about-escape"),
        Exercise::PlayOut(..) => msg!("about-win"),
    }
}

/// Only for the move that solved it, and not for those that the explanation steps through.
fn celebration(screen: &ExerciseScreen, reward: Option<Reward>) -> Option<Celebration> {
    let session = screen.running().session();
    let is_solution = session.judgement().is_some_and(|it| it.is_solved)
        && screen.shown().board() == session.game().board()
        && (session.game().outcome().is_none() || screen.line().is_none());
    is_solution.then_some(if reward.is_some() { Celebration::Triumph } else { Celebration::Win })
}

fn reward_words(reward: Reward) -> [Message; 2] {
    match reward {
        Reward::Daily { days } => [msg!("streak", days), msg!("daily-solved")],
        Reward::Lesson { done } => {
            [msg!("lesson-is-done"), msg!("lessons-done", done, total = LESSONS.len())]
        }
    }
}

fn reward_card(ui: &mut Ui, reward: Reward) {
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

fn about(ui: &mut Ui, view: &View, screen: &ExerciseScreen) {
    let (title, place, summary) = match screen.exercise() {
        Exercise::Lesson(step) => {
            let (words, steps) = (text::lesson(step.lesson.topic), step.lesson.steps().len() - 1);
            let place = if step.is_example() {
                msg!("lesson-example")
            } else {
                msg!("lesson-practice", step = step.index, steps)
            };
            (words.name, Some(place), Some(words.summary))
        }
        Exercise::Puzzle(puzzle) => (
            msg!("puzzle-series", theme = puzzle.theme, difficulty = puzzle.difficulty()),
            None,
            None,
        ),
        Exercise::OwnError(_) | Exercise::PlayOut(..) => (msg!("from-your-game"), None, None),
        Exercise::FormerPuzzle(_) => (msg!("missed-puzzles"), None, None),
        Exercise::Escape(..) => (msg!("who-gets-which-cell"), None, None),
    };
    widgets::card_frame(Palette::of(ui.ctx())).inner_margin(12.0).corner_radius(12.0).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            Text::heading(title).show_and_announce(ui);
            place.into_iter().for_each(|place| Text::caption(place).show_and_announce(ui));
            summary.into_iter().for_each(|summary| Text::body(summary).show_and_announce(ui));
            let symbol = view.discs.called(screen.learner());
            Text::caption(msg!("you-are", symbol).then(msg!("how-to-move-briefly")))
                .show_and_announce(ui);
        },
    );
}

/// The same four places whatever happens, so that nothing moves from under the pointer.
fn buttons(ui: &mut Ui, view: &mut View, screen: &ExerciseScreen, is_compact: bool) {
    let (session, is_finished) = (screen.running().session(), screen.is_finished());
    widgets::row_of(ui, if is_compact { 3 } else { 2 }, |ui, width| {
        if is_compact {
            move_list::steps(ui, view, ((width - space::GAP) / 2.0).floor());
        }
        if screen.has_more_to_explain() {
            view.press(ui, Button::new(msg!("why-it-works")).width(width), Command::Undo);
        } else if is_finished {
            view.press(ui, Button::new(msg!("start-over")).width(width), ExerciseAction::TryAgain);
        } else if session.is_refuted() || session.turn() == Turn::Failed {
            view.press(
                ui,
                Button::new(msg!("try-again")).primary(true).width(width),
                ExerciseAction::TryAgain,
            );
        } else {
            view.shortcut(ui, Shortcut::Hint, |button| button.width(width));
        }
        if screen.exercise().goal() == Goal::PlayOut {
            let button = Button::new(msg!("change-sides")).primary(is_finished).width(width);
            return view.press(ui, button, ExerciseAction::ChangeSides);
        }
        let label = match screen.next() {
            Some(Exercise::Lesson(step)) if is_finished && step.is_example() => msg!("next-lesson"),
            Some(_) if is_finished => msg!("next"),
            None if screen.is_from_a_review() => {
                msg!("to-the-review")
            }
            None if is_finished => msg!("finish"),
            _ => msg!("skip"),
        };
        view.press(ui, Button::new(label).primary(is_finished).width(width), ExerciseAction::Next);
    });
    if !is_compact {
        widgets::row_of(ui, 2, |ui, width| move_list::steps(ui, view, width));
    }
}
