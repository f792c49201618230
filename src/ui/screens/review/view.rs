//! The review of a game. The coach speaks over the board, so the buttons beside it never move.

use eframe::egui::Ui;

use super::panel;
use super::state::ReviewScreen;
use crate::app::{Action, Shared};
use crate::coach::Remark;
use crate::rules::PerPlayer;
use crate::text::{self, Cast, msg};
use crate::ui::board::BoardView;
use crate::ui::panels::{self, BoardLayout, Draw, Keystroke, Meaning, Status, View, move_list};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, speech};

/// Longer names would push the coach's sentence out of its three rows.
const LONGEST_NAME: usize = 14;

impl Draw for ReviewScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        let game = self.shown();
        let names =
            PerPlayer::from_fn(|it| text::short_name(&self.record().seats, it, LONGEST_NAME));
        let cast = Cast::of_game(names, game.rules(), view.discs.numbering);
        let cast = &self.audience().reader.into_iter().fold(cast, Cast::speaking_to);
        let mut layout = BoardLayout::coached(ui, game.size(), 2.0 * space::CONTROL + space::GAP);
        let status = status(self, cast);
        layout.show_status(ui, view, &status);
        let picture = self.scene().map(|scene| scene.picture.clone()).unwrap_or_default();
        layout.show_board(ui, view, BoardView { picture, ..BoardView::of(game) });
        if let Some(review) = self.review().filter(|_| !self.is_brief) {
            speech::announce(ui.ctx(), text::story(review, cast));
        }
        // The count of reviewed moves changes too fast to be spoken.
        let detail = status.detail.filter(|_| self.progress().is_none());
        panels::announce(ui, view, game, &Status { detail, ..status });
        if let Some(Remark::Fault(fault)) = self.scene().map(|scene| &scene.remark) {
            text::instead(fault, cast).into_iter().for_each(|it| speech::announce(ui.ctx(), it));
        }
        layout.exit(ui, view, Button::new(msg!("back")).icon(Icon::Back), Action::Back);
        if !layout.is_compact && !self.is_brief {
            layout.beside_exit(ui, |ui| {
                widgets::row_of(ui, 2, |ui, width| move_list::steps(ui, view, width));
            });
        }
        layout.show_panel(ui, |ui| {
            let bottom = ui.max_rect().bottom();
            widgets::scrolling(ui, "review", |ui| match self.review() {
                Some(_) if self.is_brief => panel::brief(ui, view, self),
                Some(review) => {
                    let story = text::story(review, cast);
                    if layout.is_compact {
                        panel::under_the_board(ui, view, self, review, story);
                    } else {
                        panel::beside_the_board(ui, view, self, review, story);
                    }
                    panel::opening(ui, view, self, cast);
                    widgets::steady(ui, "details", |ui| {
                        panel::details(ui, view, self, review, bottom)
                    });
                }
                None if self.has_failed() => {}
                None => panel::progress(ui, view, self),
            });
        });
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        if self.is_brief && self.review().is_some() && stroke.is_enter_on_board() {
            return Meaning::Action(panel::way_on(self).1);
        }
        // Nothing can be played here, so there are no wrong keys either.
        let is_typed = stroke.text.is_some();
        stroke.step().unwrap_or_else(|| {
            if is_typed { Meaning::Widget } else { stroke.on_board(self.shown()) }
        })
    }
}

fn status(reviewing: &ReviewScreen, cast: &Cast) -> Status {
    let game = &reviewing.record().game;
    let (Some(selected), Some(scene)) = (reviewing.selected(), reviewing.scene()) else {
        let (headline, detail) = match reviewing.progress() {
            Some(done) => {
                (msg!("reviewing"), msg!("moves-reviewed", done, total = game.history().len()))
            }
            None if reviewing.has_failed() => (msg!("review-failed"), msg!("review-failed-detail")),
            None if game.cursor() > 0 => (msg!("not-reviewed"), msg!("not-reviewed-detail")),
            None => (msg!("before-first-move"), msg!("step-through")),
        };
        return Status { disc: None, headline, detail: Some(detail), aside: None };
    };
    let remark = match (&scene.remark, reviewing.review()) {
        (Remark::Fault(fault), _) if reviewing.is_brief => text::cause(fault, cast),
        // There was no move to try again.
        (_, Some(review)) if reviewing.is_brief && reviewing.variation().is_none() => {
            text::story(review, cast)
        }
        (remark, _) => text::remark(remark, cast),
    };
    let (disc, headline) = match reviewing.variation() {
        None => {
            let title = text::title(selected);
            (Some(selected.player), msg!("titled-move", number = game.cursor(), title))
        }
        Some(_) if reviewing.is_brief => (Some(selected.player), msg!("better-move")),
        Some((variation, line)) => {
            let ((label, _), (step, steps)) =
                (panel::state_of(reviewing, *variation), line.place());
            (None, msg!("step-of-line", label, step, steps))
        }
    };
    Status { disc, headline, detail: Some(remark), aside: None }
}
