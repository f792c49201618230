//! Naming a guest. Everything else on the page is a setting.

use std::time::Duration;

use crate::app::{Action, PersonForm, Screen, ScreenAction, Shared};
use crate::rules::Player;
use crate::text::msg;

#[derive(Default)]
pub struct NextGameScreen {
    /// Where the person in the form will sit.
    pub naming: Player,
}

impl Screen for NextGameScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }
}

pub enum NextGameAction {
    AskForName(Player),
    Save(PersonForm),
}

impl ScreenAction for NextGameAction {
    type Screen = NextGameScreen;

    fn apply(self, screen: &mut NextGameScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::AskForName(side) => {
                screen.naming = side;
                Some(Action::form(msg!("new-person")))
            }
            Self::Save(form) => {
                shared.save_person(screen.naming, &form);
                None
            }
        }
    }
}
