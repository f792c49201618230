//! The review of a game.

use eframe::egui::{ProgressBar, Role, Ui, WidgetInfo};

use crate::app::{Action, Reviewing, Variation};
use crate::coach::{Review, ReviewedMove};
use crate::rules::{Cell, Player};
use crate::text::{self, Message, msg};
use crate::ui::board::{BoardView, Mark};
use crate::ui::panels::{self, BoardLayout, Status, View, graph, move_list};
use crate::ui::theme::{Icon, Palette, Type, say, space};
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View, reviewing: &Reviewing) {
    let game = reviewing.shown();
    let mut layout = BoardLayout::new(ui, game.size(), 160.0);
    let status = status(reviewing, layout.room_for_a_name());
    layout.show_status(ui, view, &status);
    layout.show_board(ui, view, BoardView { marks: marks(reviewing), ..BoardView::of(game) });
    // The count of reviewed moves changes too fast to be spoken.
    let detail = status.detail.filter(|_| reviewing.progress().is_none());
    panels::announce(ui, view, game, &Status { detail, ..status });
    layout.exit(ui, view, Button::new(msg!("back")).icon(Icon::Back), Action::Back);
    layout.show_panel(ui, |ui| {
        let bottom = ui.max_rect().bottom();
        widgets::scrolling(ui, "review", |ui| match reviewing.review() {
            Some(review) if layout.is_compact => {
                selected_move(ui, view, reviewing, review);
                summary(ui, view, reviewing, review);
                move_list::show(
                    ui,
                    view,
                    &reviewing.record().game,
                    Some(review),
                    3.5 * move_list::ROW_HEIGHT,
                );
            }
            Some(review) => {
                summary(ui, view, reviewing, review);
                selected_move(ui, view, reviewing, review);
                move_list::show(
                    ui,
                    view,
                    &reviewing.record().game,
                    Some(review),
                    (bottom - ui.cursor().top()).min(600.0),
                );
            }
            None if reviewing.has_failed() => {}
            None => {
                let done =
                    reviewing.progress().unwrap_or(0) as f32 / game.history().len().max(1) as f32;
                ui.add(
                    ProgressBar::new(done).desired_height(10.0).fill(Palette::of(ui.ctx()).accent),
                )
                .accessible_name(say(msg!("review-progress")));
                view.press(ui, Button::new(msg!("cancel")), Action::Back);
            }
        });
    });
}

fn verdict_words(reviewed: &ReviewedMove) -> Message {
    let verdict = if reviewed.hastening.is_some() {
        msg!("verdict-hastening")
    } else {
        reviewed.assessment.verdict().into()
    };
    if reviewed.assessment.is_proven { verdict } else { msg!("verdict-estimated", verdict) }
}

fn status(reviewing: &Reviewing, longest_name: usize) -> Status {
    let (game, shown) = (&reviewing.record().game, reviewing.shown());
    let (Some(review), Some(selected)) = (reviewing.review(), reviewing.selected()) else {
        let (headline, detail) = match reviewing.progress() {
            Some(done) => {
                (msg!("reviewing"), msg!("moves-reviewed", done, total = game.history().len()))
            }
            None if reviewing.has_failed() => (msg!("review-failed"), msg!("review-failed-detail")),
            None => (msg!("before-first-move"), msg!("step-through")),
        };
        return Status { disc: None, headline, detail: Some(detail) };
    };
    let name = text::short_name(&reviewing.record().seats, selected.player, longest_name);
    let (number, assessment) = (game.cursor(), &selected.assessment);
    let step = || {
        msg!(
            "line-step",
            step = shown.cursor() + 1 - number,
            steps = shown.history().len() + 1 - number
        )
    };
    let (headline, detail) = match reviewing.variation() {
        Some(Variation::Better) => {
            (msg!("better-line", name, column = assessment.best_column), step())
        }
        Some(Variation::Punishment) => (msg!("punishing-line", column = assessment.column), step()),
        None => {
            let verdict = msg!("verdict-as-sentence", verdict = verdict_words(selected));
            let is_deciding =
                review.deciding_move() == Some(number - 1) && was_played_out(reviewing);
            let detail = match (is_deciding, assessment.is_proven) {
                (true, true) => verdict.then(msg!("decided")),
                (true, false) => verdict.then(msg!("seems-decided")),
                (false, _) => verdict,
            };
            (msg!("reviewed-move", number, name, column = assessment.column), detail)
        }
    };
    Status { disc: Some(selected.player), headline, detail: Some(detail) }
}

/// Of a game that was quit or is unfinished, nobody can say that a move decided it.
fn was_played_out(reviewing: &Reviewing) -> bool {
    reviewing.record().game.at_end().board().outcome().is_some()
}

fn marks(reviewing: &Reviewing) -> Vec<(Cell, Mark)> {
    let Some(explanation) = reviewing.selected().and_then(ReviewedMove::fault) else {
        return Vec::new();
    };
    let board = reviewing.shown().board();
    let is_in_the_other_line = reviewing.variation().is_some_and(|variation| {
        (variation == Variation::Better) != explanation.is_about_the_better_line()
    });
    let threats = explanation
        .marked_cells()
        .into_iter()
        .filter(|&(cell, _)| board.at(cell).is_none() && !is_in_the_other_line);
    let mut marks: Vec<_> = threats.map(|(cell, player)| (cell, Mark::Threat(player))).collect();
    if !marks.is_empty() {
        let supporting = explanation.supporting_cells().into_iter();
        marks.splice(..0, supporting.map(|cell| (cell, Mark::Involved)));
    }
    if reviewing.variation().is_none() {
        let landing = |column| explanation.board.landing(column).ok();
        marks.extend(landing(explanation.assessment.best_column).map(|cell| (cell, Mark::Better)));
        marks.extend(landing(explanation.assessment.column).map(|cell| (cell, Mark::Error)));
    }
    marks
}

fn summary(ui: &mut Ui, view: &mut View, reviewing: &Reviewing, review: &Review) {
    let deciding = review.deciding_move().map(|index| index + 1).map(|number| {
        (
            if was_played_out(reviewing) {
                msg!("deciding-moment", number)
            } else {
                msg!("last-turning-point", number)
            },
            number,
        )
    });
    let hastened =
        review.hastening_move().map(|index| (msg!("loss-sped-up", number = index + 1), index + 1));
    match deciding.or(hastened) {
        Some((moment, number)) => view.press(
            ui,
            Button::new(moment).icon(Icon::Star).width(ui.available_width()),
            Action::GoTo(number),
        ),
        None if review.moves.iter().any(|reviewed| reviewed.explanation.is_some()) => {}
        None => drop(Text::new(Type::Strong, msg!("no-errors")).show(ui)),
    }
    graph::show(ui, view, review, reviewing.record().game.cursor(), 72.0);
    let is_proven = review.moves.iter().all(|reviewed| reviewed.assessment.is_proven);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            ui.horizontal(|ui| {
                view.discs.show(ui, player, 22.0);
                let accuracy = &match review.accuracy(player) {
                    Some(percent) if is_proven => msg!("accuracy", percent),
                    Some(percent) => msg!("accuracy-estimated", percent),
                    None => msg!("accuracy-unknown"),
                };
                let name = &text::names(&reviewing.record().seats)[player];
                Text::new(Type::Small, accuracy).rows(1).show(ui).widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, say(msg!("accuracy-of", name, accuracy)))
                });
            });
        }
    });
}

fn selected_move(ui: &mut Ui, view: &mut View, reviewing: &Reviewing, review: &Review) {
    let (shown, palette) = (reviewing.shown(), Palette::of(ui.ctx()));
    // The buttons come before the words, whose length changes, so that they stay under the pointer.
    widgets::row_of(ui, 4, |ui, width| {
        move_list::steps(ui, view, shown, 0, width);
        let has_errors = review.moves.iter().any(|reviewed| reviewed.fault().is_some());
        view.press(
            ui,
            Button::new(msg!("next-error")).enabled(has_errors).width(ui.available_width()),
            Action::NextError,
        );
    });
    let selected = reviewing.selected();
    if let Some(selected) = selected {
        widgets::card_frame(palette).inner_margin(12.0).corner_radius(12.0).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            let colour = if selected.hastening.is_some() {
                palette.caution
            } else {
                move_list::verdict_colour(selected.assessment.verdict(), &palette)
            };
            Text::new(Type::Strong, verdict_words(selected)).colour(colour).show(ui);
            Text::body(comment(reviewing, selected)).show_and_announce(ui);
        });
    }
    if selected.and_then(ReviewedMove::fault).is_some() {
        widgets::row_of(ui, 2, |ui, width| {
            for (label, variation) in [
                (msg!("better-move"), Variation::Better),
                (msg!("what-follows"), Variation::Punishment),
            ] {
                view.press(
                    ui,
                    Button::new(label)
                        .selected(Role::Button, reviewing.variation() == Some(variation))
                        .width(width),
                    Action::ShowVariation(variation),
                );
            }
        });
    }
    widgets::row_of(ui, 2, |ui, width| {
        view.press(
            ui,
            Button::new(msg!("try-again"))
                .primary(true)
                .enabled(reviewing.own_errors().next().is_some())
                .width(width),
            Action::TryAgain,
        );
        view.press(
            ui,
            Button::new(msg!("explore")).icon(Icon::Branch).width(width),
            Action::Explore,
        );
    });
}

fn comment(reviewing: &Reviewing, selected: &ReviewedMove) -> Message {
    let record = reviewing.record();
    text::comment(
        selected,
        &record.game.board_after(record.game.cursor() - 1),
        &text::names(&record.seats),
    )
}
