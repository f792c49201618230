//! Seating someone, and changing the people to choose from.

use std::time::Duration;

use crate::app::{Action, PersonForm, Screen, ScreenAction, Shared};
use crate::profile::Career;
use crate::rules::Player;
use crate::session::{Name, Seat};
use crate::task::Task;
use crate::text::msg;

pub struct SeatScreen {
    pub side: Player,
    /// That of the person on the other side, which says who has been beaten.
    pub career: Task<Career>,
    /// Whom the form is for. `None` for a new person.
    pub changing: Option<Name>,
}

impl SeatScreen {
    pub fn new(side: Player, shared: &Shared) -> Self {
        let other = shared.settings().seats()[side.opponent()].name().cloned();
        let name = other.unwrap_or_else(|| shared.settings().learner());
        Self { side, career: shared.library.read_career(name), changing: None }
    }
}

impl Screen for SeatScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        self.career.poll();
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn is_busy(&self) -> bool {
        self.career.is_working()
    }
}

pub enum SeatAction {
    Sit(Seat),
    /// With no name, for a new person.
    OpenForm(Option<Name>),
    Save(PersonForm),
    Remove(Name),
}

impl ScreenAction for SeatAction {
    type Screen = SeatScreen;

    fn apply(self, screen: &mut SeatScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::Sit(seat) => {
                shared.sit(screen.side, seat);
                Some(Action::Leave(None))
            }
            Self::OpenForm(name) => {
                let title = if name.is_some() { msg!("change-person") } else { msg!("new-person") };
                screen.changing = name;
                Some(Action::form(title))
            }
            Self::Save(form) => {
                shared.save_person(screen.side, &form);
                let has_sat_down = form.was.is_none() && !shared.feedback.is_refusing();
                has_sat_down.then_some(Action::Leave(None))
            }
            Self::Remove(name) => {
                shared.remove_person(&name);
                None
            }
        }
    }
}
