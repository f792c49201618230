//! The cards for choosing, waiting and calling.

use eframe::egui::Ui;

use super::actions::FriendAction;
use super::hosting::Hosting;
use super::joining::Joining;
use super::state::{FriendScreen, Stage};
use crate::app::{Action, Dialog, Notice, Shared, Tone};
use crate::net::{Address, Terms};
use crate::rules::{Paces, Player};
use crate::session::Name;
use crate::text::{self, Message, msg};
use crate::ui::panels::{self, Draw, Entry, Keystroke, Meaning, View, dialog, person};
use crate::ui::theme::{Icon, Palette, Type, space};
use crate::ui::widgets::{self, Button, Field, Text};

impl Draw for FriendScreen {
    fn show(&self, ui: &mut Ui, view: &mut View) {
        panels::page(ui, view, msg!("play-a-friend"), |ui, view| {
            if let Some(trouble) = self.trouble.clone() {
                widgets::notice(
                    ui,
                    &Notice { message: trouble.into(), tone: Tone::Refusal },
                    |text| text,
                );
            }
            match &self.stage {
                Stage::Choosing { nearby, .. } => {
                    panels::learner::chooser(ui, view);
                    if view.shared.people().present().next().is_none() {
                        let button = Button::new(msg!("add-your-name")).icon(Icon::Person);
                        view.press(ui, button, Action::form(msg!("new-person")));
                    }
                    widgets::card(ui, |ui| invite(ui, view, self.first));
                    widgets::card(ui, |ui| join(ui, view, nearby));
                }
                Stage::Hosting(hosting) => widgets::card(ui, |ui| waiting(ui, view, hosting)),
                Stage::Joining(joining) => widgets::card(ui, |ui| calling(ui, view, joining)),
            }
            Text::caption(text::privacy(view.shared.reach())).show_and_announce(ui);
        });
    }

    fn show_dialog(&self, ui: &mut Ui, view: &mut View) {
        person::form(ui, view, (Player::One, None), |it| FriendAction::AddName(it).into());
    }

    fn key(&self, stroke: &mut Keystroke, _: &Shared) -> Meaning {
        match &self.stage {
            Stage::Choosing { nearby, .. } => stroke.on_entries(entries(nearby)),
            Stage::Hosting(_) | Stage::Joining(_) => stroke.on_page(),
        }
    }

    fn pasted(&self, text: String) -> Action {
        FriendAction::Join(text).into()
    }
}

fn described(Terms { rules, paces, match_length, .. }: Terms) -> Message {
    let variant = text::rules(rules.variant(), paces != Paces::default());
    variant.into_iter().chain([match_length.into()]).fold(rules.size().into(), text::beside)
}

fn invite(ui: &mut Ui, view: &mut View, first: Player) {
    Text::heading(msg!("invite-heading")).show(ui);
    let game = described(view.settings().terms(first));
    let button = Button::new(&game).named(msg!("change-the-game")).described(game).icon(Icon::Grid);
    view.press(ui, button, Action::Show(Dialog::NextGame));
    Text::caption(msg!("who-begins")).show(ui);
    let sides = [(Player::One, msg!("i-begin")), (Player::Two, msg!("friend-begins"))];
    let picked = widgets::choice_among(ui, msg!("who-begins"), sides, Some(&first));
    view.actions.extend(picked.map(|it| FriendAction::LetStart(it).into()));
    ui.add_space(space::TIGHT);
    let button =
        Button::new(msg!("invite")).icon(Icon::Share).primary(true).width(ui.available_width());
    view.press(ui, button, FriendAction::Invite);
}

/// The games that wait on the local network.
fn entries(nearby: &[(Name, Address)]) -> impl Iterator<Item = Entry> {
    ('1'..='9').zip(nearby).map(|(key, (name, host))| {
        let label = msg!("join-nearby", name = text::friend(name));
        Entry::new(key, Icon::Person, label, FriendAction::Knock(host.clone()))
    })
}

fn join(ui: &mut Ui, view: &mut View, nearby: &[(Name, Address)]) {
    Text::heading(msg!("join-heading")).show(ui);
    view.with_draft(ui, String::new, |ui, view, text, _| {
        let field = Field::new(msg!("invitation")).hint(msg!("invitation-hint"));
        let field = field.without_caption().show(ui, text);
        if !text.trim().is_empty()
            && (Button::new(msg!("join")).primary(true).show(ui) || dialog::is_submitted(&field))
        {
            view.actions.push(FriendAction::Join(text.clone()).into());
        }
    });
    Text::caption(msg!("nearby")).show(ui);
    if nearby.is_empty() {
        Text::body(msg!("nobody-nearby")).muted().show(ui);
    }
    for entry in entries(nearby) {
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
        view.press(ui, copy, FriendAction::CopyInvitation);
        cancel(ui, view);
    });
}

fn calling(ui: &mut Ui, view: &mut View, joining: &Joining) {
    ui.set_width(ui.available_width());
    Text::heading(if joining.awaits_a_yes() { msg!("waiting-for-yes") } else { msg!("joining") })
        .show_and_announce(ui);
    if joining.is_slow(view.shared.elapsed()) {
        Text::body(msg!("joining-is-slow")).show_and_announce(ui);
    }
    cancel(ui, view);
}

fn cancel(ui: &mut Ui, view: &mut View) {
    view.press(ui, Button::new(msg!("cancel")), FriendAction::Cancel);
}
