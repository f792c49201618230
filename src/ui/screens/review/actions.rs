//! What can be done in a review, beside stepping through it.

use fastrand::Rng;

use super::state::{ReviewScreen, Variation};
use crate::app::{Action, Page, ScreenAction, Series, Shared, training};
use crate::coach::openings::Departure;
use crate::rules::PerPlayer;
use crate::session::Seat;

pub enum ReviewAction {
    /// Shows it, or hides it if it is showing.
    Toggle(Variation),
    TryAgain,
    PlayOut,
    TryToEscape,
    DrillOpening,
    ShowDetails(bool),
}

impl ScreenAction for ReviewAction {
    type Screen = ReviewScreen;

    fn is_possible(&self, screen: &ReviewScreen, _: &Shared) -> bool {
        match *self {
            Self::Toggle(variation) => !screen.scenes_of(variation).is_empty(),
            Self::PlayOut => screen.play_out().is_some(),
            Self::TryAgain => screen.has_errors_to_retry(),
            Self::TryToEscape => screen.escape().is_some(),
            Self::DrillOpening => screen.departure().is_some(),
            Self::ShowDetails(_) => true,
        }
    }

    fn apply(self, screen: &mut ReviewScreen, shared: &mut Shared) -> Option<Action> {
        // Back from a brief review's retry, the player sees the right move, and not the error again.
        if screen.is_brief
            && matches!(self, Self::TryAgain)
            && !std::mem::replace(&mut screen.has_tried_again, true)
        {
            screen.toggle(Variation::Better);
        }
        let practise = |series: Series| {
            let reviewed = Some(screen.record().seats.clone());
            Action::OpenOver(Page::Exercises(Series { reviewed, ..series }.into()))
        };
        match self {
            Self::Toggle(variation) => screen.toggle(variation),
            Self::ShowDetails(is_on) => screen.shows_details = is_on,
            Self::PlayOut => return Series::of(screen.play_out()).map(practise),
            Self::TryAgain => return Series::of(screen.errors_to_retry()).map(practise),
            Self::DrillOpening => {
                let (Departure { line, player, .. }, rng) = (screen.departure()?, &mut Rng::new());
                let seat = &screen.record().seats[player];
                let name = seat.name().cloned().unwrap_or_else(|| shared.settings().learner());
                let repertoire = &shared.library.progress(&name).repertoire;
                let series = match repertoire.has_learnt(line) {
                    true => Series::of([training::drill(line, rng)]),
                    false => Series::of(training::learn(line, repertoire, rng)),
                };
                // The course's learner is always player 1.
                let reviewed = Some(PerPlayer([Seat::Person(name), Seat::default()]));
                return Some(Action::OpenOver(Page::Exercises(
                    Series { reviewed, ..series? }.into(),
                )));
            }
            Self::TryToEscape => return Series::of(screen.escape()).map(practise),
        }
        None
    }
}
