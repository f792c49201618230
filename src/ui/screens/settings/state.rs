//! The settings that are typed, and so may be refused.

use std::time::Duration;

use crate::app::{Action, Screen, ScreenAction, Shared};
use crate::net::Reach;
use crate::profile::Setting;
use crate::rules::PerPlayer;
use crate::text::msg;

#[derive(Default)]
pub struct SettingsScreen {
    /// The one that was opened last.
    pub form: SettingsForm,
}

#[derive(Clone, Copy, Default)]
pub enum SettingsForm {
    #[default]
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
    ApplySymbols(PerPlayer<String>),
    UseRelay(String),
}

impl ScreenAction for SettingsAction {
    type Screen = SettingsScreen;

    fn apply(self, screen: &mut SettingsScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::Open(form) => {
                screen.form = form;
                Some(Action::form(match form {
                    SettingsForm::Symbols => msg!("checker-symbols"),
                    SettingsForm::Relay => msg!("reach-relay"),
                }))
            }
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
