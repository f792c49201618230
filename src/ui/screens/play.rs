//! The board during a game.

use eframe::egui::{Align, Layout, Role, Ui};

use crate::app::{Action, Dialog, Page, Question, RunningSession, Screen};
use crate::coach::{Picture, punishing_drop};
use crate::notation;
use crate::profile::Setting;
use crate::rules::{Cell, Column, Ending, PerPlayer, Player};
use crate::session::{Counting, Seat, Session, Turn};
use crate::text::{self, Cast, msg};
use crate::ui::board::BoardView;
use crate::ui::panels::{self, BoardLayout, Command, Status, View, hint, move_list, player_card};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button};

pub fn show(ui: &mut Ui, view: &mut View, running: &RunningSession) {
    let session = running.session();
    let (game, settings) = (session.game(), view.settings());
    let has_second_row = is_over(session)
        || is_brought_in(session)
        || is_paused(session)
        || settings.analysis
        || session.is_exploring();
    let second_row = if has_second_row { space::CONTROL } else { move_list::ROW_HEIGHT };
    let mut layout = BoardLayout::new(ui, game.size(), space::CONTROL + space::GAP + second_row);
    let status = status(view, running, layout.room_for_a_name());
    layout.show_status(ui, view, &status);

    let mut picture = questioned_move(session).map_or_else(
        || hint::picture(running).unwrap_or_default(),
        |(column, cell)| Picture::of_slip(game.board(), column, cell),
    );
    if settings.analysis && settings.mark_threats && game.outcome().is_none() {
        picture = Player::BOTH
            .into_iter()
            .fold(picture, |it, player| it.with_threats(game.board(), player));
    }
    let shows_preview = session.turn() == Turn::Keyboard;
    let board = BoardView {
        game,
        picture,
        shows_preview,
        has_analysis_row: settings.analysis,
        analysis: running.analysis(),
        celebrates: is_over(session) && !is_loss(session),
    };
    layout.show_board(ui, view, board);
    panels::announce(ui, view, game, &status);

    if session.is_exploring() {
        let is_from_review = matches!(view.app.previous_screen(), Some(Screen::Review(_)));
        let label =
            if is_from_review { msg!("back-to-the-review") } else { msg!("back-to-the-game") };
        layout.exit(ui, view, Button::new(label).icon(Icon::Back), Action::Back);
    } else if !(is_over(session) && layout.is_compact) {
        layout.exit(ui, view, Command::GameMenu.button(ui.ctx()), Action::Open(Page::Menu));
    }
    layout.show_panel(ui, |ui| {
        if layout.is_compact {
            compact_panel(ui, view, session, has_second_row)
        } else {
            side_panel(ui, view, session)
        }
    });
}

/// The move that the guide is asking about, and where the opponent would then make four.
fn questioned_move(session: &Session) -> Option<(Column, Cell)> {
    let column = session.questioned()?.column();
    Some((column, punishing_drop(session.game().board(), column)?))
}

/// A person has lost to the computer, and did not quit.
fn is_loss(session: &Session) -> bool {
    matches!(session.game().ending(), Some(Ending::Connected { winner }) if !session.is_at_keyboard(winner))
}

fn is_over(session: &Session) -> bool {
    session.game().outcome().is_some() && !session.is_exploring()
}

/// An unfinished game from elsewhere, which is more likely there to be studied than played.
fn is_brought_in(session: &Session) -> bool {
    session.record().counting == Counting::Never
        && session.record().seats.0.iter().all(Seat::is_person)
        && !session.is_exploring()
        && !session.game().history().is_empty()
}

fn review(ui: &mut Ui, view: &mut View) {
    let width = ui.available_width();
    view.command(ui, Command::Review, |button| button.width(width));
}

/// The computer is to move, and will not until it is asked.
fn is_paused(session: &Session) -> bool {
    matches!(session.turn(), Turn::Held | Turn::Failed)
}

fn status(view: &View, running: &RunningSession, longest_name: usize) -> Status {
    let (session, game) = (running.session(), running.session().game());
    let who = |player: Player| {
        let name = text::short_name(&session.record().seats, player, longest_name);
        msg!("name-with-symbol", name, symbol = view.discs.symbols[player].as_str())
    };
    if let Some(ending) = game.ending() {
        let (winner, reason) = match ending {
            Ending::Connected { winner } => {
                let length = game.winning_runs().iter().map(Vec::len).max().unwrap_or_default();
                let line = msg!("ended-by-line", length, winner = who(winner));
                (winner, if is_loss(session) { line.then(msg!("ended-by-loss")) } else { line })
            }
            Ending::Quit { loser } => (
                loser.opponent(),
                msg!("ended-by-quit", loser = who(loser), winner = who(loser.opponent())),
            ),
            Ending::FullBoard => {
                let detail = Some(msg!("ended-by-full-board"));
                return Status {
                    disc: None,
                    headline: ending.outcome().into(),
                    detail,
                    aside: None,
                };
            }
        };
        let name = text::short_name(&session.record().seats, winner, longest_name);
        let (headline, detail) = (msg!("winner", name), Some(ending.outcome().into()));
        return Status { disc: Some(winner), headline, detail, aside: Some(reason) };
    }
    let mover = game.board().to_move();
    let names =
        PerPlayer::from_fn(|it| text::short_name(&session.record().seats, it, longest_name));
    let cast = &Cast::of_game(names, game.size(), view.discs.numbering);
    let detail = match session.turn() {
        Turn::Thinking => {
            let columns = notation::spell(&session.queued());
            (!columns.is_empty()).then(|| msg!("move-is-ready", columns))
        }
        Turn::Held => Some(msg!("computer-is-held")),
        Turn::Failed => Some(msg!("computer-failed")),
        Turn::Keyboard | Turn::Over => questioned_move(session)
            .map(|(column, cell)| {
                msg!(
                    "guide-asks",
                    column,
                    opponent = cast.name(mover.opponent()),
                    cell = cast.cell(cell)
                )
            })
            .or_else(|| hint::words(running, cast))
            .or_else(|| session.is_exploring().then(|| msg!("exploring")))
            .or_else(|| {
                session.can_redo().then(|| {
                    msg!("earlier-position", number = game.cursor(), total = game.history().len())
                })
            }),
    };
    let headline = if session.turn() == Turn::Thinking {
        msg!("thinking", who = who(mover))
    } else {
        msg!("to-move", who = who(mover))
    };
    Status { disc: Some(mover), headline, detail, aside: None }
}

fn steps_and_hint(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    let can_hint = session.turn() == Turn::Keyboard;
    for (command, is_enabled) in [
        (Command::Undo, session.can_undo()),
        (Command::Redo, session.can_redo()),
        (Command::Hint, can_hint),
    ] {
        view.command(ui, command, |button| {
            button.enabled(is_enabled).icon_only(width < 80.0).width(width)
        });
    }
}

fn share_and_quit(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    view.press(
        ui,
        Button::new(msg!("share")).icon(Icon::Share).icon_only(width < 90.0).width(width),
        Action::Show(Dialog::Share),
    );

    view.press(
        ui,
        Button::new(msg!("quit-game"))
            .icon(Icon::Flag)
            .icon_only(width < 110.0)
            .enabled(session.is_live())
            .width(width),
        Action::Ask(Question::QuitGame),
    );
}

fn play_again_and_review(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    view.command(ui, Command::PlayAgain, |button| button.primary(!is_loss(session)).width(width));
    view.command(ui, Command::Review, |button| {
        button.primary(is_loss(session)).enabled(!session.game().history().is_empty()).width(width)
    });
}

/// The ways to go on from a position that is being analysed.
fn branches(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    let explore = Button::new(msg!("explore"))
        .icon(Icon::Branch)
        .selected(Role::Switch, session.is_exploring())
        .tooltip(msg!("explore-tooltip"));
    view.press(
        ui,
        explore.width(width),
        if session.is_exploring() { Action::Back } else { Action::Explore },
    );
    let can_play_on = session.game().board().outcome().is_none()
        && Player::BOTH.into_iter().all(|player| session.is_at_keyboard(player));
    let button = Button::new(msg!("play-computer")).tooltip(msg!("play-computer-tooltip"));
    view.press(ui, button.enabled(can_play_on).width(width), Action::PlayComputerFromHere);
}

fn let_computer_move(ui: &mut Ui, view: &mut View) {
    view.press(
        ui,
        Button::new(msg!("let-computer-move")).primary(true).width(ui.available_width()),
        Action::LetComputerMove,
    );
}

fn compact_panel(ui: &mut Ui, view: &mut View, session: &Session, has_second_row: bool) {
    let settings = view.settings();
    widgets::row_of(ui, 6, |ui, width| {
        steps_and_hint(ui, view, session, width);
        view.command(ui, Command::Analysis, |button| {
            button.selected(Role::Switch, settings.analysis).icon_only(width < 104.0).width(width)
        });
        share_and_quit(ui, view, session, width);
    });
    if is_over(session) {
        widgets::row_of(ui, 3, |ui, width| {
            play_again_and_review(ui, view, session, width);
            view.command(ui, Command::GameMenu, |button| button.width(width));
        });
    } else if is_paused(session) {
        let_computer_move(ui, view);
    } else if is_brought_in(session) && !settings.analysis {
        review(ui, view);
    } else if has_second_row {
        widgets::row_of(ui, 3, |ui, width| {
            let button = Button::new(msg!("mark-threats"))
                .selected(Role::Switch, settings.mark_threats)
                .enabled(settings.analysis)
                .width(width);
            view.press(ui, button, Action::Change(Setting::MarkThreats(!settings.mark_threats)));
            branches(ui, view, session, width);
        });
    }
    if ui.available_height() > 3.0 * space::CONTROL {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            columns
                .iter_mut()
                .zip(Player::BOTH)
                .for_each(|(ui, player)| player_card::show(ui, view, session, player))
        });
    }
    if ui.available_height() >= move_list::ROW_HEIGHT - 1.0 {
        move_list::show(ui, view, session.game(), &[], ui.available_height());
    }
}

fn side_panel(ui: &mut Ui, view: &mut View, session: &Session) {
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
                Player::BOTH
                    .into_iter()
                    .for_each(|player| player_card::show(ui, view, session, player));
                ui.add_space(space::TIGHT);
                if is_over(session) {
                    widgets::row_of(ui, 2, |ui, width| {
                        play_again_and_review(ui, view, session, width)
                    });
                } else if is_paused(session) {
                    let_computer_move(ui, view);
                } else if is_brought_in(session) {
                    review(ui, view);
                }
                widgets::row_of(ui, 3, |ui, width| steps_and_hint(ui, view, session, width));
                view.change(
                    widgets::switch(ui, Command::Analysis.label(), settings.analysis),
                    Setting::Analysis,
                );
                if settings.analysis {
                    view.change(
                        widgets::switch(ui, msg!("mark-threats"), settings.mark_threats),
                        Setting::MarkThreats,
                    );
                }
                if settings.analysis || session.is_exploring() {
                    widgets::row_of(ui, 2, |ui, width| branches(ui, view, session, width));
                }
                move_list::show(ui, view, session.game(), &[], bottom - ui.cursor().top());
            });
        },
    );
    widgets::region(ui, foot, Layout::top_down(Align::LEFT), |ui| {
        widgets::row_of(ui, 2, |ui, width| share_and_quit(ui, view, session, width))
    });
}
