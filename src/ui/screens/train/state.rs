//! What can be started from Train.

use std::time::Duration;

use fastrand::Rng;

use crate::app::{Action, Screen, ScreenAction, Shared, training};
use crate::coach::Difficulty;
use crate::rules::PerPlayer;
use crate::session::Seat;

#[derive(Default)]
pub struct TrainScreen {
    /// Of the puzzles by theme.
    pub(super) difficulty: Difficulty,
}

/// Those whose exercises are drawn when they begin.
#[derive(Clone, Copy)]
pub enum TrainAction {
    FiveMinutes,
    RatedPuzzles,
    Run,
}

impl ScreenAction for TrainAction {
    type Screen = TrainScreen;

    fn apply(self, _: &mut TrainScreen, shared: &mut Shared) -> Option<Action> {
        let (progress, rng) = (shared.progress(), &mut Rng::new());
        match self {
            Self::FiveMinutes => {
                Action::practise(training::five_minutes(progress, shared.today(), rng))
            }
            Self::RatedPuzzles => Action::practise(training::rated_puzzle(progress, rng)),
            Self::Run => Action::practise(training::run_puzzle(0, rng)),
        }
    }
}

impl ScreenAction for Difficulty {
    type Screen = TrainScreen;

    fn apply(self, screen: &mut TrainScreen, _: &mut Shared) -> Option<Action> {
        screen.difficulty = self;
        None
    }
}

impl Screen for TrainScreen {
    fn tick(&mut self, _: &mut Shared) -> Option<Action> {
        None
    }

    fn deadline(&self, shared: &Shared) -> Option<Duration> {
        // There is a new daily puzzle then.
        Some(shared.now.midnight())
    }

    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        shared.exercise_seats()
    }
}
