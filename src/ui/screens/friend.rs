//! Inviting a friend on another computer, or joining one.

use eframe::egui::Ui;

use super::entries::nearby_entries;
use crate::app::{Action, Dialog, FriendAction, Hosting, Joining, Lobby, Notice, Stage, Tone};
use crate::net::Terms;
use crate::rules::{Paces, Player};
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, View, dialog};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Field, Text};

pub fn show(ui: &mut Ui, view: &mut View, lobby: &Lobby) {
    panels::page(ui, view, msg!("play-a-friend"), |ui, view| {
        if let Some(trouble) = lobby.trouble.clone() {
            widgets::notice(ui, &Notice { message: trouble.into(), tone: Tone::Refusal }, |text| {
                text
            });
        }
        match &lobby.stage {
            Stage::Choosing { .. } => {
                panels::learner::chooser(ui, view);
                if view.app.people().present().next().is_none() {
                    let button = Button::new(msg!("add-your-name")).icon(Icon::Person);
                    view.press(ui, button, Action::Show(Dialog::Person(Player::One, None)));
                }
                widgets::card(ui, |ui| invite(ui, view));
                widgets::card(ui, |ui| join(ui, view));
            }
            Stage::Hosting(hosting) => widgets::card(ui, |ui| waiting(ui, view, hosting)),
            Stage::Joining(joining) => widgets::card(ui, |ui| calling(ui, view, joining)),
        }
        Text::caption(text::privacy(view.app.reach())).show_and_announce(ui);
    });
}

fn described(Terms { rules, paces, match_length, .. }: Terms) -> Message {
    let variant = text::rules(rules.variant(), paces != Paces::default());
    variant.into_iter().chain([match_length.into()]).fold(rules.size().into(), text::beside)
}

fn invite(ui: &mut Ui, view: &mut View) {
    Text::heading(msg!("invite-heading")).show(ui);
    let game = described(view.settings().terms(view.drafts.first));
    let button = Button::new(&game).named(msg!("change-the-game")).described(game).icon(Icon::Grid);
    view.press(ui, button, Action::Show(Dialog::NextGame));
    Text::caption(msg!("who-begins")).show(ui);
    let sides = [(Player::One, msg!("i-begin")), (Player::Two, msg!("friend-begins"))];
    let first = widgets::choice_among(ui, msg!("who-begins"), sides, Some(&view.drafts.first));
    view.drafts.first = first.unwrap_or(view.drafts.first);
    ui.add_space(space::TIGHT);
    let button =
        Button::new(msg!("invite")).icon(Icon::Share).primary(true).width(ui.available_width());
    view.press(ui, button, Action::Friend(FriendAction::Invite(view.drafts.first)));
}

fn join(ui: &mut Ui, view: &mut View) {
    Text::heading(msg!("join-heading")).show(ui);
    let text = view.drafts.dialog_text.get_or_insert_default();
    let field = Field::new(msg!("invitation"))
        .hint(msg!("invitation-hint"))
        .without_caption()
        .show(ui, text);
    let is_typed = !text.trim().is_empty();
    if is_typed
        && (Button::new(msg!("join")).primary(true).show(ui) || dialog::is_submitted(&field))
    {
        view.actions.push(Action::Friend(FriendAction::Join(text.clone())));
    }
    Text::caption(msg!("nearby")).show(ui);
    let nearby = nearby_entries(view.app);
    if nearby.is_empty() {
        Text::body(msg!("nobody-nearby")).muted().show(ui);
    }
    for entry in nearby {
        widgets::speech::announce(ui.ctx(), entry.label.clone());
        view.press(
            ui,
            Button::new(entry.label).key(entry.key).width(ui.available_width()),
            entry.action,
        );
    }
}

fn waiting(ui: &mut Ui, view: &mut View, hosting: &Hosting) {
    let Some(invitation) = hosting.invitation() else {
        Text::heading(msg!("making-invitation")).show_and_announce(ui);
        return cancel(ui, view);
    };
    Text::heading(msg!("waiting-for-friend")).show_and_announce(ui);
    Text::caption(described(hosting.terms)).show(ui);
    Text::body(msg!("send-the-invitation")).show_and_announce(ui);
    let palette = Palette::of(ui.ctx());
    widgets::card_frame(palette).fill(palette.background).inner_margin(space::GAP).show(ui, |ui| {
        Text::new(Type::Small, Message::verbatim(invitation.to_string())).show(ui);
    });
    if hosting.lacks_its_relay() {
        Text::new(Type::Small, msg!("invitation-is-local"))
            .colour(palette.caution)
            .show_and_announce(ui);
    }
    ui.horizontal(|ui| {
        let copy = Button::new(msg!("copy-invitation")).icon(Icon::Share).primary(true);
        view.press(ui, copy, Action::Friend(FriendAction::CopyInvitation));
        cancel(ui, view);
    });
}

fn calling(ui: &mut Ui, view: &mut View, joining: &Joining) {
    ui.set_width(ui.available_width());
    Text::heading(if joining.awaits_a_yes() { msg!("waiting-for-yes") } else { msg!("joining") })
        .show_and_announce(ui);
    if joining.is_slow(view.app.elapsed()) {
        Text::body(msg!("joining-is-slow")).show_and_announce(ui);
    }
    cancel(ui, view);
}

fn cancel(ui: &mut Ui, view: &mut View) {
    view.press(ui, Button::new(msg!("cancel")), Action::Friend(FriendAction::Cancel));
}
