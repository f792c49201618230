//! The players and the buttons, beside the board or under it.

use eframe::egui::{Role, Ui, vec2};

use super::ending::{self, Offer};
use super::situation::{is_between_two_here, is_brought_in, is_over, is_paused, shows_result};
use super::state::GameAction;
use super::{friend, player_card};
use crate::app::{Action, Command, Dialog, RunningSession};
use crate::profile::Setting;
use crate::rules::{Ending, Player, Rules};
use crate::session::{Counting, Session};
use crate::text::msg;
use crate::ui::panels::{Shortcut, View, move_list, other_move};
use crate::ui::theme::{Icon, space};
use crate::ui::widgets::{self, Button, Text};

/// The height of the row of players under the board.
const STRIP: f32 = 48.0;
/// The width of a button that has made way for Play again.
const SMALL: f32 = 36.0;
/// In a narrower row, seven buttons would have no room for their words.
const ROOM_FOR_SEVEN: f32 = 610.0;

fn steps_and_hint(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    if session.exchange().is_some() {
        return friend::requests(ui, view, session, width);
    }
    for shortcut in [Shortcut::Undo, Shortcut::Redo, Shortcut::Hint] {
        view.shortcut(ui, shortcut, |button| button.icon_only(width < 80.0).width(width));
    }
}

fn share(ui: &mut Ui, view: &mut View, width: f32) {
    let button = Button::new(msg!("share")).icon(Icon::Share).icon_only(width < 90.0);
    view.press(ui, button.width(width), Action::Show(Dialog::Share));
}

pub fn quit(ui: &mut Ui, view: &mut View, width: f32) {
    let button = Button::new(msg!("quit-game")).icon(Icon::Flag).icon_only(width < 100.0);
    view.press(ui, button.width(width), GameAction::Quit);
}

fn review(ui: &mut Ui, view: &mut View) {
    widgets::row_of(ui, 2, |ui, width| {
        view.shortcut(ui, Shortcut::Review, |it| it.width(width));
        view.press(
            ui,
            Button::new(msg!("analyse-it")).icon(Icon::Branch).width(width),
            Command::Explore,
        );
    });
}

/// The ways to go on from a position that is being analysed.
fn branches(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    let explore = Button::new(msg!("explore")).icon(Icon::Branch).tooltip(msg!("explore-tooltip"));
    view.press(ui, explore.width(width), Command::Explore);
    if is_between_two_here(session) {
        let button = Button::new(msg!("play-computer")).tooltip(msg!("play-computer-tooltip"));
        view.press(ui, button.width(width), Command::PlayComputer);
    }
}

fn branch_count(session: &Session) -> usize {
    1 + usize::from(is_between_two_here(session))
}

fn let_computer_move(ui: &mut Ui, view: &mut View) {
    view.press(
        ui,
        Button::new(msg!("let-computer-move")).primary(true).width(ui.available_width()),
        GameAction::LetComputerMove,
    );
}

/// How tall the panel under the board is. The players give way to whatever else needs a row.
pub fn compact_height(view: &View, session: &Session) -> f32 {
    let (shows_moves, has_row) = (view.settings().shows_moves, has_own_row(view, session));
    let height_if = |is_there: bool, height: f32| if is_there { space::GAP + height } else { 0.0 };
    // A clock must be seen, and so must a friend.
    let is_timed = session.game().clocks().are_set() || session.exchange().is_some();
    let rest = match is_timed {
        true => height_if(has_row, space::CONTROL) + height_if(shows_moves, move_list::ROW_HEIGHT),
        false => height_if(shows_moves && has_row, move_list::ROW_HEIGHT),
    };
    space::CONTROL
        + space::GAP
        + STRIP
        + rest
        + height_if(session.exchange().is_some(), friend::LINK_HEIGHT)
}

fn has_own_row(view: &View, session: &Session) -> bool {
    is_over(session) && session.exchange().is_some()
        || friend::asked(session).is_some()
        || is_paused(session)
        || other_move::offered(session).is_some()
        || !is_over(session) && (is_brought_in(session) || view.shared.shows_analysis())
}

pub fn compact_panel(ui: &mut Ui, view: &mut View, running: &RunningSession) {
    let session = running.session();
    let settings = view.settings();
    let switches = |ui: &mut Ui, view: &mut View, width: f32| {
        let moves = Button::new(msg!("moves"))
            .icon(Icon::List)
            .selected(Role::Switch, settings.shows_moves);
        view.press(
            ui,
            moves.icon_only(width < 90.0).width(width),
            Action::Change(Setting::ShowsMoves(!settings.shows_moves)),
        );
        let is_on = view.shared.shows_analysis();
        view.shortcut(ui, Shortcut::Analysis, |button| {
            button.selected(Role::Switch, is_on).icon_only(width < 100.0).width(width)
        });
        share(ui, view, width);
    };
    let ways_on = |ui: &mut Ui, view: &mut View, width: f32| {
        ending::play_again(ui, view, session, vec2(width, space::CONTROL));
        Offer::after(view, session).show(ui, view, vec2(width, space::CONTROL));
    };
    let has_result = shows_result(view, session);
    if has_result && session.exchange().is_none() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            view.shortcut(ui, Shortcut::Undo, |it| it.icon_only(true).width(SMALL));
            switches(ui, view, SMALL);
            ways_on(ui, view, ((ui.available_width() - space::TIGHT) / 2.0).floor());
        });
    } else if ui.available_width() < ROOM_FOR_SEVEN {
        ui.horizontal(|ui| {
            let shows_more = view.drafts.shows_more;
            if shows_more {
                ui.spacing_mut().item_spacing.x = space::TIGHT;
                let width = ((ui.available_width() - SMALL) / 4.0 - space::TIGHT).floor();
                switches(ui, view, width);
                quit(ui, view, width);
            } else {
                steps_and_hint(ui, view, session, (0.25 * ui.available_width()).floor());
            }
            let more = Button::new(msg!("more")).selected(Role::Switch, shows_more);
            let more = if shows_more { more.icon(Icon::Back).icon_only(true) } else { more };
            view.drafts.shows_more ^= more.width(ui.available_width()).show(ui);
        });
    } else {
        widgets::row_of(ui, 7, |ui, width| {
            steps_and_hint(ui, view, session, width);
            switches(ui, view, width);
            quit(ui, view, width);
        });
    }
    if let Some(wish) = friend::asked(session) {
        friend::answers(ui, view, wish);
    } else if is_over(session) {
        if has_result && session.exchange().is_some() {
            widgets::row_of(ui, 2, |ui, width| ways_on(ui, view, width));
        }
    } else if is_paused(session) {
        let_computer_move(ui, view);
    } else if other_move::offered(session).is_some() {
        other_move::show(ui, view, running);
    } else if is_brought_in(session) && !view.shared.shows_analysis() {
        review(ui, view);
    } else if has_own_row(view, session) {
        widgets::row_of(ui, 1 + branch_count(session), |ui, width| {
            let button = Button::new(msg!("mark-threats"))
                .selected(Role::Switch, settings.mark_threats)
                .enabled(view.shared.shows_analysis())
                .width(width);
            view.press(ui, button, Action::Change(Setting::MarkThreats(!settings.mark_threats)));
            branches(ui, view, session, width);
        });
    }
    friend::link(ui, view, session);
    let lists_moves = settings.shows_moves && !session.game().history().is_empty();
    let for_moves = if lists_moves { space::GAP + move_list::ROW_HEIGHT } else { 0.0 };
    let room = ui.available_height() - for_moves;
    if room >= STRIP - 1.0 {
        widgets::row_of(ui, 2, |ui, width| {
            let size = vec2(width, if lists_moves { STRIP } else { room.min(72.0) });
            Player::BOTH.into_iter().for_each(|it| player_card::show(ui, view, session, it, size));
        });
    }
    if lists_moves {
        move_list::show(ui, view, session.game(), &[], ui.available_height());
    }
}

pub fn side_panel(ui: &mut Ui, view: &mut View, running: &RunningSession) {
    let session = running.session();
    let (settings, bottom) = (view.settings(), ui.max_rect().bottom());
    let room = ui.available_height();
    widgets::scrolling(ui, "panel", |ui| {
        match session.game().ending().filter(|_| shows_result(view, session)) {
            Some(ending) => after_the_end(ui, view, session, ending, room),
            None => during_play(ui, view, running, room),
        }
        let analysis = Command::Analysis.into();
        if view.permits(&analysis)
            && widgets::fold(ui, Shortcut::Analysis.label(), view.shared.shows_analysis()).is_some()
        {
            view.actions.push(analysis);
        }
        if view.shared.shows_analysis() {
            if session.is_live() && session.record().counting != Counting::Never {
                Text::caption(msg!("analysis-is-help")).show(ui);
            }
            if session.game().rules().without_swap() != Rules::CLASSIC {
                Text::caption(msg!("analysis-is-estimated")).show(ui);
            }
            view.change(
                widgets::switch(ui, msg!("mark-threats"), settings.mark_threats),
                Setting::MarkThreats,
            );
            widgets::row_of(ui, branch_count(session), |ui, width| {
                branches(ui, view, session, width)
            });
        }
        view.change(widgets::fold(ui, msg!("moves"), settings.shows_moves), Setting::ShowsMoves);
        if settings.shows_moves {
            if !ends_with_share(view, session) {
                share(ui, view, ui.available_width());
            }
            move_list::show(ui, view, session.game(), &[], bottom - ui.cursor().top());
        }
    });
}

fn during_play(ui: &mut Ui, view: &mut View, running: &RunningSession, room: f32) {
    let (session, usual) = (running.session(), (0.14 * room).clamp(56.0, 88.0).round());
    let record = session.record();
    for player in Player::BOTH {
        let speaks =
            record.seats[player].level().is_some() && record.has_a_person() && room > 440.0;
        let size = vec2(ui.available_width(), if speaks { player_card::SPEAKING } else { usual });
        player_card::show(ui, view, session, player, size);
    }
    friend::link(ui, view, session);
    ui.add_space(space::TIGHT);
    widgets::row_of(ui, 3, |ui, width| steps_and_hint(ui, view, session, width));
    other_move::show(ui, view, running);
    if let Some(wish) = friend::asked(session) {
        friend::answers(ui, view, wish);
    } else if is_paused(session) {
        let_computer_move(ui, view);
    } else if is_brought_in(session) && !is_over(session) {
        review(ui, view);
    }
}

fn after_the_end(ui: &mut Ui, view: &mut View, session: &Session, ending: Ending, room: f32) {
    ending::card(ui, view, session, ending, (0.48 * room).clamp(240.0, 300.0).round());
    let (offer, width) = (Offer::after(view, session), ui.available_width());
    match friend::asked(session) {
        Some(wish) => friend::answers(ui, view, wish),
        None => ending::play_again(ui, view, session, vec2(width, 60.0)),
    }
    offer.show(ui, view, vec2(width, 48.0));
    friend::link(ui, view, session);
    if session.exchange().is_some() {
        return widgets::row_of(ui, 3, |ui, width| friend::requests(ui, view, session, width));
    }
    widgets::row_of(ui, 2, |ui, width| {
        view.shortcut(ui, Shortcut::Undo, |it| it.width(width));
        match ends_with_share(view, session) {
            true => share(ui, view, width),
            false => view.shortcut(ui, Shortcut::Review, |it| it.width(width)),
        }
    });
}

/// Where Review is the offer, Share takes its place beside Undo.
fn ends_with_share(view: &View, session: &Session) -> bool {
    shows_result(view, session)
        && session.exchange().is_none()
        && Offer::after(view, session) == Offer::Review
}
