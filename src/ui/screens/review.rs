//! The review of a game.

use eframe::egui::{Color32, ProgressBar, Role, Ui, WidgetInfo};

use super::{graph, move_list};
use crate::coach::{Review, ReviewedMove, Verdict, outlook};
use crate::rules::{Cell, Player};
use crate::state::{Action, Reviewing, Variation};
use crate::ui::board::{BoardView, Mark};
use crate::ui::icons::Icon;
use crate::ui::stage::{self, Stage, Status};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View, reviewing: &Reviewing) {
    let game = reviewing.shown();
    let mut stage = Stage::new(ui, game.size(), 160.0);
    let status = status(reviewing, stage.room_for_a_name());
    stage.show_status(ui, view, &status);
    BoardView { marks: marks(reviewing), ..BoardView::of(game) }.show(ui, view, stage.board);
    stage::announce(ui, view, game, &status);
    stage.exit(ui, view, Button::new("Back").icon(Icon::Back), Action::Back);
    stage.show_panel(ui, |ui| {
        let bottom = ui.max_rect().bottom();
        widgets::scrolling(ui, "review", |ui| match reviewing.review() {
            Some(review) if stage.is_compact => {
                selected_move(ui, view, reviewing, review);
                summary(ui, view, reviewing, review);
                move_list::show(
                    ui,
                    view,
                    &reviewing.saved().game,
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
                    &reviewing.saved().game,
                    Some(review),
                    (bottom - ui.cursor().top()).min(600.0),
                );
            }
            None => {
                let done =
                    reviewing.progress().unwrap_or(0) as f32 / game.history().len().max(1) as f32;
                ui.add(
                    ProgressBar::new(done).desired_height(10.0).fill(Palette::of(ui.ctx()).accent),
                )
                .accessible_name("Review progress");
                view.press(ui, Button::new("Cancel"), Action::Back);
            }
        });
    });
}

pub(super) fn verdict_colour(verdict: Verdict, palette: &Palette) -> Color32 {
    match verdict {
        Verdict::Best | Verdict::Good => palette.good,
        Verdict::Mistake => palette.caution,
        Verdict::Blunder => palette.danger,
    }
}

fn verdict_words(reviewed: &ReviewedMove) -> String {
    let words = match reviewed.assessment.verdict() {
        Verdict::Best => "Best move",
        Verdict::Good if reviewed.hastening.is_some() => "Same result, but sooner",
        Verdict::Good => "Good move",
        Verdict::Mistake => "Mistake",
        Verdict::Blunder => "Blunder",
    };
    if reviewed.assessment.is_proven { words.to_owned() } else { format!("{words} (estimate)") }
}

fn status(reviewing: &Reviewing, longest_name: usize) -> Status {
    let (game, shown) = (&reviewing.saved().game, reviewing.shown());
    let (Some(review), Some(selected)) = (reviewing.review(), reviewing.selected()) else {
        let (headline, detail) = match reviewing.progress() {
            Some(done) => {
                ("Reviewing the game…", format!("{done} of {} moves", game.history().len()))
            }
            None => ("Before the first move", "Step through with Left and Right.".to_owned()),
        };
        return Status { disc: None, headline: headline.into(), detail: Some(detail) };
    };
    let name =
        widgets::shortened(&reviewing.saved().display_names()[selected.player], longest_name);
    let progress = || {
        format!(
            "Step {} of {}. Go on with Left and Right.",
            shown.cursor() + 1 - game.cursor(),
            shown.history().len() + 1 - game.cursor()
        )
    };
    let (headline, detail) = match reviewing.variation() {
        Some(Variation::Better) => {
            (format!("If {name} had played {}", selected.assessment.best_column), progress())
        }
        Some(Variation::Punishment) => {
            (format!("Best play after {}", selected.assessment.column), progress())
        }
        None => {
            let deciding =
                if review.deciding_move() == Some(game.cursor() - 1) && was_played_out(reviewing) {
                    if selected.assessment.is_proven {
                        " This decided the game."
                    } else {
                        " This seems to have decided the game."
                    }
                } else {
                    ""
                };
            (
                format!("Move {}: {name} plays {}", game.cursor(), selected.assessment.column),
                format!("{}.{deciding}", verdict_words(selected)),
            )
        }
    };
    Status { disc: Some(selected.player), headline, detail: Some(detail) }
}

/// Of a game that was quit or is unfinished, nobody can say that a move decided it.
fn was_played_out(reviewing: &Reviewing) -> bool {
    reviewing.saved().game.at_end().board().outcome().is_some()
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
    let moment = if was_played_out(reviewing) { "Deciding moment" } else { "Last turning point" };
    let hastened = review.hastening_move().map(|index| ("The loss sped up", index));
    match review.deciding_move().map(|index| (moment, index)).or(hastened) {
        Some((moment, index)) => view.press(
            ui,
            Button::new(&format!("{moment}: move {}", index + 1))
                .icon(Icon::Star)
                .width(ui.available_width()),
            Action::GoTo(index + 1),
        ),
        None if review.moves.iter().any(|reviewed| reviewed.explanation.is_some()) => {}
        None => drop(Text::new(Type::Strong, "No error changed the result.").show(ui)),
    }
    graph::show(ui, view, review, reviewing.saved().game.cursor(), 72.0);
    let about =
        if review.moves.iter().all(|reviewed| reviewed.assessment.is_proven) { "" } else { "~" };
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            ui.horizontal(|ui| {
                view.discs.show(ui, player, 22.0);
                let figure = review.accuracy(player).map_or_else(
                    || "No moves".to_owned(),
                    |percent| format!("{about}{percent}% accurate"),
                );
                let label = Text::new(Type::Small, &figure).rows(1).show(ui);
                label.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Label,
                        true,
                        format!("{}: {figure}", reviewing.saved().display_names()[player]),
                    )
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
            Button::new("Next error").enabled(has_errors).width(ui.available_width()),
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
                verdict_colour(selected.assessment.verdict(), &palette)
            };
            Text::new(Type::Strong, &verdict_words(selected)).colour(colour).show(ui);
            widgets::announced(&Text::body(&comment(reviewing, selected)).show(ui));
        });
    }
    if selected.and_then(ReviewedMove::fault).is_some() {
        widgets::row_of(ui, 2, |ui, width| {
            for (label, variation) in
                [("Better move", Variation::Better), ("What follows", Variation::Punishment)]
            {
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
            Button::new("Try again")
                .primary(true)
                .enabled(reviewing.own_errors().next().is_some())
                .width(width),
            Action::TryAgain,
        );
        view.press(ui, Button::new("Explore").icon(Icon::Branch).width(width), Action::Explore);
    });
}

fn comment(reviewing: &Reviewing, selected: &ReviewedMove) -> String {
    let (saved, assessment) = (reviewing.saved(), &selected.assessment);
    if let Some(explanation) = &selected.explanation {
        return explanation.sentence(&saved.display_names());
    }
    if let Some(hastening) = &selected.hastening {
        return format!(
            "Against perfect play the game was already lost. {}",
            hastening.sentence(&saved.display_names())
        );
    }
    let before = saved.game.board_after(saved.game.cursor() - 1);
    let result = |evaluation| outlook(evaluation, &before).to_lowercase();
    match assessment.verdict() {
        _ if saved.game.board().outcome().is_some() => "This ends the game.".into(),
        Verdict::Best if !assessment.is_proven => "No move looks better.".into(),
        Verdict::Good if !assessment.is_proven => {
            format!("Column {} looks a little better.", assessment.best_column)
        }
        Verdict::Best => {
            format!("No move does better. With best play: a {}.", result(assessment.played))
        }
        _ => format!(
            "The result stays the same: a {}. After column {} it is a {}.",
            result(assessment.played),
            assessment.best_column,
            result(assessment.best)
        ),
    }
}
