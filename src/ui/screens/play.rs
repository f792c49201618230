//! The board during a game.

use eframe::egui::{Align, Layout, Role, Stroke, Ui, WidgetInfo};

use super::move_list;
use crate::coach::Hint;
use crate::notation;
use crate::rules::{Cell, Outcome, Player};
use crate::state::{Action, Dialog, Page, Pending, Play, Question, Setting};
use crate::store::Mode;
use crate::ui::board::{BoardView, Mark};
use crate::ui::command::Command;
use crate::ui::icons::Icon;
use crate::ui::stage::{self, Stage, Status};
use crate::ui::theme::{Palette, Type, space};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Text};

pub fn show(ui: &mut Ui, view: &mut View, play: &Play) {
    let (game, settings) = (play.game(), view.settings());
    let has_second_row = is_over(play)
        || is_brought_in(play)
        || is_paused(play)
        || settings.analysis
        || play.is_exploring();
    let second_row = if has_second_row { space::CONTROL } else { move_list::ROW_HEIGHT };
    let mut stage = Stage::new(ui, game.size(), space::CONTROL + space::GAP + second_row);
    let status = status(view, play, stage.room_for_a_name());
    stage.show_status(ui, view, &status);

    let mut marks = hint_marks(play.hint());
    if settings.analysis && settings.mark_threats && game.outcome().is_none() {
        marks.extend(Player::BOTH.into_iter().flat_map(|player| {
            game.board().threats(player).map(move |cell| (cell, Mark::Threat(player)))
        }));
    }
    let shows_preview = game.outcome().is_none() && !play.is_computers_turn();
    BoardView {
        game,
        marks,
        shows_preview,
        has_analysis_row: settings.analysis,
        analysis: play.analysis(),
    }
    .show(ui, view, stage.board);
    stage::announce(ui, view, game, &status);

    if play.is_exploring() {
        stage.exit(ui, view, Button::new("Back to the game").icon(Icon::Back), Action::Back);
    } else if !(is_over(play) && stage.is_compact) {
        stage.exit(ui, view, Command::GameMenu.button(ui.ctx()), Action::Open(Page::Menu));
    }
    stage.show_panel(ui, |ui| {
        if stage.is_compact {
            compact_panel(ui, view, play, has_second_row)
        } else {
            side_panel(ui, view, play)
        }
    });
}

fn is_over(play: &Play) -> bool {
    play.game().outcome().is_some() && !play.is_exploring()
}

/// An unfinished game from elsewhere, which is more likely there to be studied than played.
fn is_brought_in(play: &Play) -> bool {
    !play.saved().ranked
        && play.saved().mode == Mode::TwoPlayers
        && !play.is_exploring()
        && !play.game().history().is_empty()
}

fn review(ui: &mut Ui, view: &mut View) {
    let width = ui.available_width();
    view.command(ui, Command::Review, |button| button.width(width));
}

/// Stepped back to a position in which the computer is to move.
fn is_paused(play: &Play) -> bool {
    play.is_computers_turn() && !play.is_thinking()
}

pub(super) fn hint_marks(hint: &Pending<Hint>) -> Vec<(Cell, Mark)> {
    let Some(hint) = hint.value() else { return Vec::new() };
    hint.marks
        .iter()
        .filter(|&&cell| cell != hint.cell)
        .map(|&cell| (cell, Mark::Involved))
        .chain([(hint.cell, Mark::Hint)])
        .collect()
}

pub(super) fn hint_text(hint: &Pending<Hint>) -> Option<String> {
    let looking = hint.is_working().then(|| "Looking for a hint…".to_owned());
    hint.value()
        .map(|hint| format!("Try column {}. {}", hint.cell.column(), hint.reason))
        .or(looking)
}

fn status(view: &View, play: &Play, longest_name: usize) -> Status {
    let (game, names) = (play.game(), play.saved().display_names());
    let mover = game.board().to_move();
    let who = |player: Player| {
        format!(
            "{} ({})",
            widgets::shortened(&names[player], longest_name),
            view.discs.symbols[player]
        )
    };
    let (disc, headline, detail) = match (game.outcome(), game.quitter()) {
        (Some(Outcome::Win(winner)), Some(quitter)) => (
            Some(winner),
            notation::status(game),
            Some(format!("{} quit, so {} wins.", who(quitter), who(winner))),
        ),
        (Some(Outcome::Win(winner)), None) => {
            (Some(winner), notation::status(game), Some(format!("{} connected four.", who(winner))))
        }
        (Some(Outcome::Draw), _) => {
            (None, notation::status(game), Some("Nobody connected four.".into()))
        }
        (None, _) if play.is_thinking() => {
            let queued = play.queued().map(|column| column.letter()).collect::<String>();
            (
                Some(mover),
                format!("{} is thinking…", who(mover)),
                (!queued.is_empty()).then(|| format!("Your next move is ready: {queued}")),
            )
        }
        (None, _) => {
            let paused = is_paused(play)
                .then(|| "This is an earlier position. Redo, or let the computer move.".to_owned());
            let earlier = play.can_redo().then(|| {
                format!(
                    "This is move {} of {}. Redo, or play on from here.",
                    game.cursor(),
                    game.history().len()
                )
            });
            let exploring = play
                .is_exploring()
                .then(|| "Exploring: move for both sides. Your game is safe.".to_owned());
            (
                Some(mover),
                format!("{} to move", who(mover)),
                hint_text(play.hint()).or(paused).or(exploring).or(earlier),
            )
        }
    };
    Status { disc, headline, detail }
}

fn steps_and_hint(ui: &mut Ui, view: &mut View, play: &Play, width: f32) {
    let can_hint = play.game().outcome().is_none() && !play.is_computers_turn();
    for (command, is_enabled) in [
        (Command::Undo, play.can_undo()),
        (Command::Redo, play.can_redo()),
        (Command::Hint, can_hint),
    ] {
        view.command(ui, command, |button| {
            button.enabled(is_enabled).icon_only(width < 80.0).width(width)
        });
    }
}

fn share_and_quit(ui: &mut Ui, view: &mut View, play: &Play, width: f32) {
    view.press(
        ui,
        Button::new("Share").icon(Icon::Share).icon_only(width < 90.0).width(width),
        Action::Show(Dialog::Share),
    );

    view.press(
        ui,
        Button::new("Quit game")
            .icon(Icon::Flag)
            .icon_only(width < 110.0)
            .enabled(play.is_live())
            .width(width),
        Action::Ask(Question::QuitGame),
    );
}

fn play_again_and_review(ui: &mut Ui, view: &mut View, play: &Play, width: f32) {
    view.command(ui, Command::PlayAgain, |button| button.primary(true).width(width));
    view.command(ui, Command::Review, |button| {
        button.enabled(!play.game().history().is_empty()).width(width)
    });
}

/// The ways to go on from a position that is being analysed.
fn branches(ui: &mut Ui, view: &mut View, play: &Play, width: f32) {
    let explore = Button::new("Explore")
        .icon(Icon::Branch)
        .selected(Role::Switch, play.is_exploring())
        .tooltip("Try moves for both sides".into());
    view.press(
        ui,
        explore.width(width),
        if play.is_exploring() { Action::Back } else { Action::Explore },
    );
    let can_play_on = play.game().board().outcome().is_none() && !play.is_computer(Player::Two);
    let button =
        Button::new("Play computer").tooltip("Play on from here against the computer".into());
    view.press(ui, button.enabled(can_play_on).width(width), Action::PlayComputerFromHere);
}

fn let_computer_move(ui: &mut Ui, view: &mut View) {
    view.press(
        ui,
        Button::new("Let the computer move").primary(true).width(ui.available_width()),
        Action::LetComputerMove,
    );
}

fn compact_panel(ui: &mut Ui, view: &mut View, play: &Play, has_second_row: bool) {
    let settings = view.settings();
    widgets::row_of(ui, 6, |ui, width| {
        steps_and_hint(ui, view, play, width);
        view.command(ui, Command::Analysis, |button| {
            button.selected(Role::Switch, settings.analysis).icon_only(width < 104.0).width(width)
        });
        share_and_quit(ui, view, play, width);
    });
    if is_over(play) {
        widgets::row_of(ui, 3, |ui, width| {
            play_again_and_review(ui, view, play, width);
            view.command(ui, Command::GameMenu, |button| button.width(width));
        });
    } else if is_paused(play) {
        let_computer_move(ui, view);
    } else if is_brought_in(play) && !settings.analysis {
        review(ui, view);
    } else if has_second_row {
        widgets::row_of(ui, 3, |ui, width| {
            let button = Button::new("Mark threats")
                .selected(Role::Switch, settings.mark_threats)
                .enabled(settings.analysis)
                .width(width);
            view.press(ui, button, Action::Change(Setting::MarkThreats(!settings.mark_threats)));
            branches(ui, view, play, width);
        });
    }
    if ui.available_height() > 3.0 * space::CONTROL {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            columns
                .iter_mut()
                .zip(Player::BOTH)
                .for_each(|(ui, player)| player_card(ui, view, play, player))
        });
    }
    if ui.available_height() >= move_list::ROW_HEIGHT - 1.0 {
        move_list::show(ui, view, play.game(), None, ui.available_height());
    }
}

fn side_panel(ui: &mut Ui, view: &mut View, play: &Play) {
    let settings = view.settings();
    let (upper, foot) =
        ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - space::CONTROL);
    widgets::region(
        ui,
        upper.with_max_y(upper.bottom() - space::GAP),
        Layout::top_down(Align::LEFT),
        |ui| {
            let bottom = ui.max_rect().bottom();
            widgets::scrolling(ui, "panel", |ui| {
                Player::BOTH.into_iter().for_each(|player| player_card(ui, view, play, player));
                ui.add_space(space::TIGHT);
                if is_over(play) {
                    widgets::row_of(ui, 2, |ui, width| {
                        play_again_and_review(ui, view, play, width)
                    });
                } else if is_paused(play) {
                    let_computer_move(ui, view);
                } else if is_brought_in(play) {
                    review(ui, view);
                }
                widgets::row_of(ui, 3, |ui, width| steps_and_hint(ui, view, play, width));
                view.change(
                    widgets::switch(ui, Command::Analysis.label(), settings.analysis),
                    Setting::Analysis,
                );
                if settings.analysis {
                    view.change(
                        widgets::switch(ui, "Mark threats", settings.mark_threats),
                        Setting::MarkThreats,
                    );
                }
                if settings.analysis || play.is_exploring() {
                    widgets::row_of(ui, 2, |ui, width| branches(ui, view, play, width));
                }
                move_list::show(ui, view, play.game(), None, bottom - ui.cursor().top());
            });
        },
    );
    widgets::region(ui, foot, Layout::top_down(Align::LEFT), |ui| {
        widgets::row_of(ui, 2, |ui, width| share_and_quit(ui, view, play, width))
    });
}

fn player_card(ui: &mut Ui, view: &View, play: &Play, player: Player) {
    let palette = Palette::of(ui.ctx());
    let game = play.game();
    let is_active = game
        .outcome()
        .map_or(game.board().to_move() == player, |outcome| outcome == Outcome::Win(player));
    let (edge, margin) = if is_active {
        (Stroke::new(2.0, palette.accent), 9.0)
    } else {
        (Stroke::new(1.0, palette.outline), 10.0)
    };
    widgets::card_frame(palette).stroke(edge).inner_margin(margin).corner_radius(12.0).show(
        ui,
        |ui| {
            ui.horizontal(|ui| {
                view.discs.show(ui, player, 34.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let (name, wins) = (&play.saved().display_names()[player], play.wins()[player]);
                    ui.add_space(space::TIGHT);
                    let score = Text::new(Type::Title, &wins.to_string()).show(ui);
                    score.widget_info(|| {
                        WidgetInfo::labeled(Role::Label, true, format!("{name} has won {wins}"))
                    });
                    let label = match play.saved().mode {
                        Mode::Computer(level) if player == Player::Two => {
                            format!("{name}, {}", level.name())
                        }
                        _ => name.clone(),
                    };
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        Text::new(Type::Strong, &label).rows(1).show(ui)
                    });
                });
            });
        },
    );
}
