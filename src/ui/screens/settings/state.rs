//! The settings that are asked for in a dialog, and what is unfolded.

use std::time::Duration;

use crate::app::{Action, Dialog, DialogKind, Screen, ScreenAction, Shared};
use crate::net::Reach;
use crate::profile::Setting;
use crate::rules::{PerPlayer, Player};
use crate::text::msg;

#[derive(Default)]
pub struct SettingsScreen {
    /// The one that was opened last.
    pub form: SettingsForm,
    pub shows_languages: bool,
}

#[derive(Clone, Copy, Default)]
pub enum SettingsForm {
    #[default]
    First,
    Symbols,
    Relay,
}

impl Screen for SettingsScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }
}

pub enum SettingsAction {
    Open(SettingsForm),
    ShowLanguages(bool),
    LetStart(Player),
    ApplySymbols(PerPlayer<String>),
    UseRelay(String),
}

impl ScreenAction for SettingsAction {
    type Screen = SettingsScreen;

    fn apply(self, screen: &mut SettingsScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::Open(form) => {
                screen.form = form;
                Some(Action::Show(match form {
                    SettingsForm::First => Dialog::OfScreen(DialogKind::Sheet, msg!("who-starts")),
                    SettingsForm::Symbols => {
                        Dialog::OfScreen(DialogKind::Form, msg!("checker-symbols"))
                    }
                    SettingsForm::Relay => Dialog::OfScreen(DialogKind::Form, msg!("reach-relay")),
                }))
            }
            Self::ShowLanguages(is_open) => {
                screen.shows_languages = is_open;
                None
            }
            Self::LetStart(player) => Some(Action::Change(Setting::First(player))),
            // Symbols that are refused are reset, which leaves nothing to put right.
            Self::ApplySymbols(texts) => {
                shared.apply_symbols(&texts);
                Some(Action::CloseDialog)
            }
            Self::UseRelay(text) => {
                match Reach::parse(&text) {
                    Some(reach) => shared.change(Setting::Reach(reach)),
                    None => shared.feedback.refuse(msg!("relay-refused")),
                }
                None
            }
        }
    }
}
