//! What the learner has won, and whom they play next.

use std::time::Duration;

use crate::app::{Action, Page, ResultsShown, Screen, ScreenAction, Shared};
use crate::engine::Level;
use crate::profile::{Career, Players, Setting};
use crate::rules::Player;
use crate::session::Seat;
use crate::task::Task;

pub struct MenuScreen {
    subject: ResultsShown,
    reading: Task<Career>,
    /// It stays while the next is read, so that nothing flickers.
    pub career: Option<Career>,
}

impl MenuScreen {
    pub fn new(shared: &Shared) -> Self {
        let reading = shared.library.read_career(shared.settings().learner());
        Self { subject: shared.results_shown(), reading, career: None }
    }

    /// The one who is seated, or else the next to beat.
    pub fn opponent(&self, shared: &Shared) -> Option<Level> {
        let seated = shared.settings().seats().0.iter().rev().find_map(Seat::level);
        let next = || Some(self.career.as_ref()?.next_opponent().unwrap_or(Level::Master));
        seated.or_else(next).or(self.reading.has_failed().then_some(Level::Beginner))
    }
}

impl Screen for MenuScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        if self.subject != shared.results_shown() {
            *self = Self { career: self.career.take(), ..Self::new(shared) };
        }
        self.reading.poll();
        self.career = self.reading.take_answer().or(self.career.take());
        None
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        // There is a new daily puzzle then.
        Some(shared.now.midnight())
    }

    fn is_busy(&self) -> bool {
        self.reading.is_working()
    }
}

/// Who plays the next game.
pub enum Mode {
    /// Chosen a second time, it leads to the other opponents.
    Computer,
    TwoPlayers,
}

impl ScreenAction for Mode {
    type Screen = MenuScreen;

    fn apply(self, screen: &mut MenuScreen, shared: &mut Shared) -> Option<Action> {
        let settings = shared.settings();
        let seats = match self {
            Self::Computer if settings.seats().0.iter().all(Seat::is_person) => {
                let mut seats = settings.seats_for(Players::One);
                seats[Player::Two] = Seat::Computer(screen.opponent(shared)?);
                seats
            }
            Self::Computer => return Some(Action::Open(Page::Opponents)),
            Self::TwoPlayers => settings.seats_for(Players::Two),
        };
        shared.library.change_setting(Setting::Seats(seats));
        None
    }
}
