//! The learner's results, worked out on other threads.

use std::time::Duration;

use crate::app::{Action, Question, ResultsShown, Screen, ScreenAction, Shared};
use crate::coach::Weakness;
use crate::profile::{Career, Rating};
use crate::rules::PerPlayer;
use crate::session::Seat;
use crate::task::Task;
use crate::text::msg;

/// A weakness is looked for in this many of the latest games.
const RECENT_GAMES: usize = 20;

pub struct ProgressScreen {
    subject: ResultsShown,
    pub career: Task<Career>,
    pub weakness: Task<Option<Weakness>>,
    pub puzzle_rating: Task<Option<Rating>>,
}

impl ProgressScreen {
    pub fn new(shared: &Shared) -> Self {
        let (name, people) = (shared.settings().learner(), shared.people().clone());
        let (owner, career) = (people.owner(&name), shared.library.read_career(name.clone()));
        let reader = shared.store().reader();
        let weakness = shared.searches.start(move |solver, budget, _| {
            let played = Career::of(&name, &people, &reader.statistics()).games;
            let recent = played.iter().rev().take(RECENT_GAMES);
            let games: Vec<_> = recent
                .filter_map(|(id, side)| Some((reader.game(id)?.game.at_end(), *side)))
                .collect();
            Some(Weakness::in_games(&games, solver, budget))
        });
        let puzzle_rating =
            shared.library.read(move |reader, _| reader.progress()?.get(&owner)?.puzzle_rating());
        Self { subject: shared.results_shown(), career, weakness, puzzle_rating }
    }
}

impl Screen for ProgressScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        if self.subject != shared.results_shown() {
            *self = Self::new(shared);
        }
        self.career.poll();
        self.weakness.poll();
        self.puzzle_rating.poll();
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        None
    }

    fn is_busy(&self) -> bool {
        self.career.is_working() || self.weakness.is_working() || self.puzzle_rating.is_working()
    }

    fn seats(&self, shared: &Shared) -> PerPlayer<Seat> {
        shared.exercise_seats()
    }
}

pub struct ResetResults;

impl ScreenAction for ResetResults {
    type Screen = ProgressScreen;

    fn question(&self, _: &ProgressScreen, _: &Shared) -> Option<Question> {
        Some(Question { title: msg!("ask-reset"), detail: msg!("ask-reset-detail") })
    }

    fn apply(self, _: &mut ProgressScreen, shared: &mut Shared) -> Option<Action> {
        shared.library.reset_results();
        shared.feedback.tell(msg!("statistics-are-reset"));
        None
    }
}
