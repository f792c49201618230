//! The board, the coach's words over it, and the buttons.

use eframe::egui::Ui;

use super::cards;
use super::state::{ExerciseAction, ExerciseScreen, Reward};
use crate::app::{Action, Command, Exercise, Shared, Source};
use crate::coach::{Finish, FollowUp, Goal, Picture, Theme};
use crate::rules::Outcome;
use crate::session::Turn;
use crate::text::{self, Cast, Message, msg};
use crate::ui::board::{BoardView, Celebration};
use crate::ui::panels::{
    self, BoardLayout, Draw, Keystroke, Meaning, Shortcut, Status, View, hint, move_list,
};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button};

impl Draw for ExerciseScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let game = self.shown();
        let mut layout = BoardLayout::coached(ui, game.size(), 2.0 * space::CONTROL + space::GAP);
        let (mut status, reward) = (status(view, self), self.reward(view.shared));
        // Under the board there is no room for its card.
        if let Some(reward) = reward.filter(|_| layout.is_compact) {
            let [title, caption] = cards::reward_words(reward);
            status.headline = status.headline.then(title);
            status.detail = status.detail.filter(|_| self.line().is_some()).or(Some(caption));
        }
        if let Some(standing) =
            cards::standing(view, self).filter(|_| layout.is_compact && reward.is_none())
        {
            if self.running().session().turn() == Turn::Over {
                status.headline = text::beside(status.headline, standing);
            } else {
                status.detail = status.detail.map(|detail| text::beside(standing, detail));
            }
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
                reward
                    .filter(|_| !layout.is_compact)
                    .into_iter()
                    .for_each(|it| cards::reward_card(ui, it));
                cards::about(ui, view, self);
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
        Exercise::Plan(.., plan) => match &plan.finish {
            Finish::FollowUp(map) if map.spares.is_some() || map.holds_on(board) => {
                Picture::of_follow_up(map, board)
            }
            _ => Picture::default(),
        },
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
        Turn::Over if session.judgement().is_some() => {
            let headline = match screen.exercise() {
                _ if screen.equal_of_the_try().is_some() => msg!("also-good"),
                _ if session.is_refuted() => msg!("not-quite"),
                Exercise::Opening(route) if route.is_shown() => msg!("the-plan"),
                Exercise::Opening(_) if !screen.has_missed() => msg!("remembered"),
                _ => msg!("solved"),
            };
            (headline, remark.unwrap_or(msg!("well-done")))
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
            let is_in_a_lesson = matches!(screen.exercise(), Exercise::Lesson(_));
            let is_introduction = screen.is_worked_example()
                && (is_in_a_lesson && session.rounds_played() == 0
                    || screen.running().hint().answer().is_none());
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
        Exercise::Puzzle(puzzle, _) if puzzle.goal() == Goal::Defend => msg!("about-defence"),
        Exercise::Puzzle(puzzle, _) if puzzle.theme == Theme::MakeFour => msg!("about-make-four"),
        Exercise::Opening(route) if route.is_shown() => Message::verbatim(""),
        Exercise::Opening(_) => msg!("about-from-memory"),
        Exercise::Plan(.., plan) => match &plan.finish {
            Finish::FollowUp(map) if map.spares.is_some() => msg!("about-plan-dots"),
            Finish::FollowUp(_) => msg!("about-plan-follow-up"),
            _ => msg!("about-plan-forcing"),
        },
        Exercise::OwnError(_) | Exercise::FormerPuzzle(_) => msg!("about-own-error"),
        Exercise::Escape(_, plan) if plan.spares.is_some() => msg!("about-escape-from-dots"),
        Exercise::Escape(_, plan) if plan.pair.is_some() => msg!("about-escape-with-pair"),
        Exercise::Escape(..) => msg!("about-escape"),
        Exercise::Puzzle(..) => msg!("about-win"),
        &Exercise::PlayOut(.., result) => msg!("about-play-out", result = text::result_key(result)),
    }
}

/// Only for the move that solved it, and not for those that the explanation steps through.
fn celebration(screen: &ExerciseScreen, reward: Option<Reward>) -> Option<Celebration> {
    let session = screen.running().session();
    let is_shown = matches!(screen.exercise(), Exercise::Opening(route) if route.is_shown());
    let is_solution = !is_shown
        && session.judgement().is_some_and(|it| it.is_solved)
        && screen.shown().board() == session.game().board()
        && (session.game().outcome().is_none() || screen.line().is_none());
    is_solution.then_some(if reward.is_some() { Celebration::Triumph } else { Celebration::Win })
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
            let label =
                if screen.equal_of_the_try().is_some() { msg!("go-on") } else { msg!("try-again") };
            view.press(ui, Button::new(label).primary(true).width(width), ExerciseAction::TryAgain);
        } else {
            view.shortcut(ui, Shortcut::Hint, |button| button.width(width));
        }
        if matches!(screen.exercise(), Exercise::PlayOut(..)) {
            let button = Button::new(msg!("change-sides")).primary(is_finished).width(width);
            return view.press(ui, button, ExerciseAction::ChangeSides);
        }
        let label = match screen.next() {
            Some(Exercise::Lesson(step)) if is_finished && step.is_example() => msg!("next-lesson"),
            Some(Exercise::Plan(..)) if is_finished => msg!("play-it-out"),
            Some(_) if is_finished => msg!("next"),
            None if let Exercise::Puzzle(_, source @ (Source::Stream | Source::Run(_))) =
                *screen.exercise() =>
            {
                match source {
                    Source::Run(_) if screen.has_missed() => msg!("new-run"),
                    Source::Stream if !is_finished => msg!("skip"),
                    _ => msg!("next"),
                }
            }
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
    if is_finished && matches!(screen.exercise(), Exercise::Puzzle(..)) {
        let explore = Button::new(msg!("explore")).icon(Icon::Branch);
        view.press(ui, explore.width(ui.available_width()), Command::Explore);
    }
}
