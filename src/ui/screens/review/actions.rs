//! What can be done in a review, beside stepping through it.

use super::state::{ReviewScreen, Variation};
use crate::app::{Action, Page, ScreenAction, Series, Shared};

pub enum ReviewAction {
    /// Shows it, or hides it if it is showing.
    Toggle(Variation),
    TryAgain,
    PlayOut,
    TryToEscape,
}

impl ScreenAction for ReviewAction {
    type Screen = ReviewScreen;

    fn is_possible(&self, screen: &ReviewScreen, _: &Shared) -> bool {
        match *self {
            Self::Toggle(variation) => !screen.scenes_of(variation).is_empty(),
            Self::PlayOut => screen.play_out().is_some(),
            Self::TryAgain => screen.has_errors_to_retry(),
            Self::TryToEscape => screen.escape().is_some(),
        }
    }

    fn apply(self, screen: &mut ReviewScreen, _: &mut Shared) -> Option<Action> {
        screen.has_tried_again |= matches!(self, Self::TryAgain);
        let practise = |series: Series| {
            let reviewed = Some(screen.record().seats.clone());
            Action::OpenOver(Page::Exercises(Series { reviewed, ..series }.into()))
        };
        match self {
            Self::Toggle(variation) => screen.toggle(variation),
            Self::PlayOut => return Series::of(screen.play_out()).map(practise),
            Self::TryAgain => return Series::of(screen.errors_to_retry()).map(practise),
            Self::TryToEscape => return Series::of(screen.escape()).map(practise),
        }
        None
    }
}
