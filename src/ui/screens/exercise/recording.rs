//! What a try at an exercise does to a person's progress.

use chrono::NaiveDate;

use crate::app::{Exercise, Source, training};
use crate::coach::openings::{Entry, course};
use crate::profile::{Progress, ProgressChange, PuzzleKey};
use crate::rules::Game;

pub struct Attempt<'a> {
    pub exercise: &'a Exercise,
    /// It ends with the try, or where the answer was asked for.
    pub game: &'a Game,
    pub is_solved: bool,
    /// Before this try.
    pub has_missed: bool,
}

impl Attempt<'_> {
    pub fn changes(&self, progress: &Progress, today: NaiveDate) -> Vec<ProgressChange> {
        let key_of = |entry: &Entry| PuzzleKey::of(&entry.position);
        match *self.exercise {
            Exercise::Opening(route) if route.is_shown() => Vec::new(),
            Exercise::Opening(route) if self.is_solved => {
                vec![ProgressChange::Recalled(route.line().entries().map(key_of).collect(), today)]
            }
            Exercise::Opening(route) => {
                let has_tried = !route.line().side().is_to_move(self.game.board());
                let asked = self.game.board_after(self.game.cursor() - usize::from(has_tried));
                Vec::from_iter(
                    course().entry_at(&asked).map(|it| ProgressChange::Forgot(key_of(it), today)),
                )
            }
            Exercise::Puzzle(_, Source::Run(length)) => Vec::from_iter(
                (self.is_solved && !self.has_missed).then_some(ProgressChange::Run(length + 1)),
            ),
            Exercise::Lesson(_) if !self.is_solved => Vec::new(),
            _ => self
                .exercise
                .earns()
                .map(|key| self.of_puzzle(key, progress, today))
                .unwrap_or_default(),
        }
    }

    fn of_puzzle(
        &self,
        key: PuzzleKey,
        progress: &Progress,
        today: NaiveDate,
    ) -> Vec<ProgressChange> {
        // Today's puzzle follows the rating, so it is fixed before that changes.
        let is_fixed = progress.daily.as_ref().is_some_and(|(day, _)| *day == today);
        let daily = (!is_fixed).then(|| training::daily_puzzle(progress, today)).flatten();
        let fixing = daily.map(|it| ProgressChange::Daily(PuzzleKey::of(&it.position), today));
        // Otherwise progress would take a practised error for a former puzzle.
        let keeping = match self.exercise {
            Exercise::OwnError(own) => Some(ProgressChange::OwnPuzzles(vec![own.clone()])),
            _ => None,
        };
        let result = if self.is_solved { ProgressChange::Solved } else { ProgressChange::Missed };
        fixing.into_iter().chain(keeping).chain([result(key, today)]).collect()
    }
}
