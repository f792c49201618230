//! The dialog that asks who starts.

use eframe::egui::{Role, Ui};

use super::state::SettingsAction;
use crate::profile::Settings;
use crate::rules::Player;
use crate::text;
use crate::ui::panels::{Entry, View};
use crate::ui::theme::Icon;
use crate::ui::widgets::{self, Button};

pub fn entries(settings: &Settings) -> [Entry; 2] {
    let names = text::names(settings.seats());
    [('1', Player::One), ('2', Player::Two)].map(|(key, player)| {
        Entry::new(key, Icon::First, names[player].clone(), SettingsAction::LetStart(player))
    })
}

pub fn dialog(ui: &mut Ui, view: &mut View) {
    let settings = view.settings();
    for (entry, player) in entries(settings).into_iter().zip(Player::BOTH) {
        let button = Button::new(entry.label)
            .key(entry.key)
            .detail(view.discs.called(player))
            .selected(Role::RadioButton, player == settings.first);
        view.press(ui, button.width(ui.available_width()).height(48.0), entry.action);
    }
    if let Some(notice) = &view.shared.feedback.notice {
        widgets::notice(ui, notice, |text| text);
    }
}
