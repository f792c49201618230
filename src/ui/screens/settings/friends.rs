//! The settings for playing a friend.

use eframe::egui::Ui;

use super::state::{SettingsAction, SettingsForm};
use crate::app::Action;
use crate::net::Reach;
use crate::profile::Setting;
use crate::text::{Message, msg};
use crate::ui::panels::{View, dialog};
use crate::ui::widgets::{self, Field, Text};

pub fn section(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    // One's own relay has to be typed.
    let options = [
        (Some(Reach::Anywhere), msg!("reach-anywhere")),
        (Some(Reach::LocalNetwork), msg!("reach-local")),
        (None, msg!("reach-relay")),
    ];
    let current = Some(settings.reach.clone()).filter(|it| !matches!(it, Reach::Relay(_)));
    Text::caption(msg!("connect-through")).show(ui);
    let picked = widgets::choice_among(ui, msg!("connect-through"), options, Some(&current));
    view.actions.extend(picked.map(|picked| match picked {
        Some(reach) => Action::Change(Setting::Reach(reach)),
        None => SettingsAction::Open(SettingsForm::Relay).into(),
    }));
    if let Reach::Relay(url) = &settings.reach {
        Text::caption(Message::verbatim(url.as_str())).show(ui);
    }
}

pub fn relay_dialog(ui: &mut Ui, view: &mut View) {
    let known = if let Reach::Relay(url) = &view.settings().reach { url.as_str() } else { "" };
    let field = Field::new(msg!("relay")).hint(msg!("relay-hint"));
    let (text, is_submitted) = dialog::only_field(ui, view, field, || known.to_owned());
    let action = SettingsAction::UseRelay(text).into();
    dialog::footer(ui, view, msg!("use-relay"), Some(action), is_submitted);
}
