//! What a game with a friend has beside the board: the state of the link, and the things to ask.

use eframe::egui::{Align, Layout, Sense, Ui, vec2};

use super::state::GameAction;
use crate::app::{Action, Dialog, DialogKind, LinkState};
use crate::net::Reaction;
use crate::profile::Setting;
use crate::session::{LogEntry, Session, Wish};
use crate::text::{self, Message, msg};
use crate::ui::panels::View;
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Text};

pub const LINK_HEIGHT: f32 = 20.0;

fn name(session: &Session) -> Option<Message> {
    Some(text::short_name(&session.record().seats, session.record().friends_side()?, 16))
}

pub fn asked(session: &Session) -> Option<Wish> {
    session.exchange()?.asked(session.game())
}

/// What is asked, awaited or wrong, for the line over the board.
pub fn news(view: &View, session: &Session) -> Option<Message> {
    let (exchange, name) = (session.exchange()?, &name(session)?);
    let is_current = |&&wish: &&Wish| (wish == Wish::Rematch) == session.record().is_finished();
    match view.shared.link_state() {
        Some(LinkState::Trouble(trouble)) => Some(trouble.into()),
        _ if let Some(wish) = asked(session) => Some(text::asked(wish, name)),
        _ if view.shared.store().unsaved().is_some() => Some(msg!("link-unsaved")),
        Some(LinkState::Away) if session.record().has_more_for_its_friend() => {
            Some(msg!("link-away-advice", name))
        }
        Some(LinkState::Away) => Some(msg!("friend-has-left", name)),
        _ if let Some((side, reaction)) = view.shared.remark() => {
            Some(match side == exchange.side {
                true => msg!("reaction-sent", reaction),
                false => msg!("labelled", label = name, value = reaction),
            })
        }
        _ if let Some(wish) = exchange.awaited(session.game()) => Some(text::awaited(wish, name)),
        _ if let Some(&wish) = exchange.theirs.declined.iter().rfind(is_current) => {
            Some(text::declined(wish, name))
        }
        _ if session.record().is_finished() => None,
        _ => matches!(exchange.log.last(), Some(LogEntry::Agreed(Wish::TakeBack(_))))
            .then(|| msg!("move-taken-back")),
    }
}

pub fn link(ui: &mut Ui, view: &View, session: &Session) {
    let (palette, Some(name)) =
        (Palette::of(ui.ctx()), name(session).filter(|_| session.exchange().is_some()))
    else {
        return;
    };
    let (colour, words) = match view.shared.link_state() {
        Some(LinkState::Connected) => (palette.good, msg!("link-connected", name)),
        Some(LinkState::Connecting) => (palette.caution, msg!("link-connecting", name)),
        Some(LinkState::Away) => (palette.caution, msg!("link-away", name)),
        Some(LinkState::Trouble(_)) => (palette.danger, msg!("link-trouble")),
        None => (palette.muted, msg!("link-closed")),
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), LINK_HEIGHT));
    let words = Text::new(Type::Small, words).rows(1);
    let spare = row.width() - words.galley(ui, row.width()).size().x - 12.0 - space::GAP;
    widgets::region(
        ui,
        row.with_min_x(row.left() + spare.max(0.0) / 2.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            let (dot, _) = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover());
            ui.painter().circle_filled(dot.center(), 5.0, colour);
            words.show_and_announce(ui);
        },
    );
}

/// In place of Undo, Redo and Hint.
pub fn requests(ui: &mut Ui, view: &mut View, session: &Session, width: f32) {
    let side = session.exchange().map(|exchange| exchange.side).unwrap_or_default();
    let button = |label, name: Message, icon| {
        let button = Button::new(label).named(&name).tooltip(name).width(width);
        if width < 80.0 { button.icon(icon).icon_only(true) } else { button }
    };
    for (button, wish) in [
        (button(msg!("take-back"), msg!("take-back-named"), Icon::Undo), Wish::TakeBack(side)),
        (button(msg!("offer-draw"), msg!("offer-draw-named"), Icon::Equal), Wish::Draw),
    ] {
        view.press(ui, button, GameAction::Wish(wish));
    }
    let is_connected = view.shared.link_state() == Some(LinkState::Connected);
    let react = button(msg!("react"), msg!("react-named"), Icon::Speech).enabled(is_connected);
    view.press(ui, react, Action::Show(Dialog::OfScreen(DialogKind::Sheet, msg!("react-named"))));
}

pub fn answers(ui: &mut Ui, view: &mut View, wish: Wish) {
    widgets::row_of(ui, 2, |ui, width| {
        view.press(
            ui,
            Button::new(text::accept(wish)).primary(true).width(width),
            GameAction::Wish(wish),
        );
        view.press(ui, Button::new(msg!("decline")).width(width), GameAction::Decline);
    });
}

pub fn reactions(ui: &mut Ui, view: &mut View) {
    for row in Reaction::ALL.chunks(2) {
        widgets::row_of(ui, 2, |ui, width| {
            for &reaction in row {
                view.press(ui, Button::new(reaction).width(width), GameAction::React(reaction));
            }
        });
    }
    let is_muted = widgets::switch(ui, msg!("mute-reactions"), view.settings().mutes_reactions);
    view.change(is_muted, Setting::MutesReactions);
    view.shared.feedback.notice.iter().for_each(|notice| widgets::notice(ui, notice, |text| text));
}
