//! The small dialogs and the settings for playing a friend.

use eframe::egui::Ui;

use super::dialog;
use super::view::View;
use crate::app::{Action, Dialog, FriendAction};
use crate::net::{Reach, Reaction};
use crate::profile::Setting;
use crate::text::{Message, msg};
use crate::ui::widgets::{self, Button, Field, Text};

pub fn reactions(ui: &mut Ui, view: &mut View) {
    for row in Reaction::ALL.chunks(2) {
        widgets::row_of(ui, 2, |ui, width| {
            for &reaction in row {
                view.press(
                    ui,
                    Button::new(reaction).width(width),
                    Action::Friend(FriendAction::React(reaction)),
                );
            }
        });
    }
    mute(ui, view);
    view.app.notice().into_iter().for_each(|notice| widgets::notice(ui, notice, |text| text));
}

fn mute(ui: &mut Ui, view: &mut View) {
    let is_muted = widgets::switch(ui, msg!("mute-reactions"), view.settings().mutes_reactions);
    view.change(is_muted, Setting::MutesReactions);
}

pub fn settings(ui: &mut Ui, view: &mut View) {
    let reach = &view.settings().reach;
    let change = |reach| Action::Change(Setting::Reach(reach));
    let options = [
        (change(Reach::Anywhere), msg!("reach-anywhere")),
        (change(Reach::LocalNetwork), msg!("reach-local")),
        (Action::Show(Dialog::Relay), msg!("reach-relay")),
    ];
    let current = if let Reach::Relay(_) = reach {
        Action::Show(Dialog::Relay)
    } else {
        change(reach.clone())
    };
    Text::caption(msg!("connect-through")).show(ui);
    view.actions.extend(widgets::choice_among(
        ui,
        msg!("connect-through"),
        options,
        Some(&current),
    ));
    if let Reach::Relay(url) = reach {
        Text::caption(Message::verbatim(url.as_str())).show(ui);
    }
    mute(ui, view);
}

pub fn relay_dialog(ui: &mut Ui, view: &mut View) {
    let known = if let Reach::Relay(url) = &view.settings().reach { url.as_str() } else { "" };
    let is_new = view.drafts.dialog_text.is_none();
    let mut text = view.drafts.dialog_text.take().unwrap_or_else(|| known.to_owned());
    let field =
        Field::new(msg!("relay")).hint(msg!("relay-hint")).takes_focus(is_new).show(ui, &mut text);
    let action = Action::Friend(FriendAction::SetRelay(text.clone()));
    view.drafts.dialog_text = Some(text).filter(|_| !ui.is_sizing_pass() || !is_new);
    dialog::footer(ui, view, msg!("use-relay"), Some(action), dialog::is_submitted(&field));
}
