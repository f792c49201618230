//! Positions to get right: where they come from, and the order in which they are offered.

use chrono::{Datelike, NaiveDate};

use crate::coach::{
    self, Difficulty, FollowUp, Goal, LESSONS, Lesson, LessonStep, Puzzle, Theme, Weakness,
};
use crate::profile::{OwnPuzzle, Progress, PuzzleKey};
use crate::rules::{Game, Player};

const MOST_PRACTICE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    Puzzle(&'static Puzzle),
    Lesson(LessonStep),
    OwnError(OwnPuzzle),
    /// A missed puzzle that the collection no longer has.
    FormerPuzzle(Game),
    /// A position in which the other side wins by answering every move.
    Escape(Game, Box<FollowUp>),
    /// Any position, as this side.
    PlayOut(Game, Player),
}

impl Exercise {
    pub fn position(&self) -> Game {
        match self {
            Self::Puzzle(Puzzle { position, .. }) => position.clone(),
            Self::Lesson(step) => step.position(),
            Self::OwnError(OwnPuzzle { position, .. })
            | Self::FormerPuzzle(position)
            | Self::Escape(position, _)
            | Self::PlayOut(position, _) => position.clone(),
        }
    }

    /// The learner's.
    pub fn side(&self) -> Player {
        if let Self::PlayOut(_, side) = self { *side } else { self.position().board().to_move() }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Puzzle(puzzle) => puzzle.goal(),
            Self::Lesson(step) => step.goal(),
            Self::OwnError(own) => own.played.map_or(Goal::KeepResult, Goal::ImproveOn),
            Self::FormerPuzzle(_) => Goal::KeepResult,
            Self::Escape(..) => Goal::Escape,
            Self::PlayOut(..) => Goal::PlayOut,
        }
    }

    /// What counts as solved when this is. A lesson is done with its last step.
    pub fn earns(&self) -> Option<PuzzleKey> {
        match self {
            Self::Lesson(step) => step.is_last().then(|| PuzzleKey::of(&step.lesson.key())),
            Self::Escape(..) | Self::PlayOut(..) => None,
            _ => Some(PuzzleKey::of(&self.position())),
        }
    }

    /// The puzzles from the player's errors, newest first.
    pub fn own_errors(progress: &Progress) -> Vec<Self> {
        progress.own_puzzles.iter().rev().cloned().map(Self::OwnError).collect()
    }

    /// The person's own errors of that kind, to try again.
    pub fn of_weakness(weakness: &Weakness) -> Vec<Self> {
        let errors = weakness.errors.iter().take(MOST_PRACTICE).cloned();
        errors
            .map(|(position, played)| Self::OwnError(OwnPuzzle { position, played: Some(played) }))
            .collect()
    }

    /// A theme's puzzles of one difficulty.
    pub fn series(theme: Theme, difficulty: Difficulty) -> Vec<Self> {
        let puzzles = coach::collection()
            .iter()
            .filter(|it| (it.theme, it.difficulty()) == (theme, difficulty));
        puzzles.map(Self::Puzzle).collect()
    }

    /// The missed puzzles whose day has come.
    pub fn due(progress: &Progress, today: NaiveDate) -> Vec<Self> {
        let own = progress.own_puzzles.iter().filter(|it| progress.is_due(&it.position, today));
        let others = coach::collection().iter().filter(|it| progress.is_due(&it.position, today));
        let former = progress.former_puzzles().into_iter().filter(|it| progress.is_due(it, today));
        let others = others.map(Self::Puzzle).chain(former.map(Self::FormerPuzzle));
        own.cloned().map(Self::OwnError).chain(others).collect()
    }

    /// The unsolved ones, or all if there are none.
    pub fn still_to_solve(exercises: &[Self], progress: &Progress) -> Vec<Self> {
        let open = exercises.iter().filter(|it| !progress.is_solved(&it.position()));
        Some(open.cloned().collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| exercises.to_vec())
    }

    /// The same all day, once anything has been solved that day.
    pub fn daily_puzzle(progress: &Progress, today: NaiveDate) -> Option<&'static Puzzle> {
        let fixed =
            progress.daily.as_ref().filter(|(day, _)| *day == today).and_then(|(_, key)| {
                coach::collection().iter().find(|puzzle| PuzzleKey::of(&puzzle.position) == *key)
            });
        let day = today.num_days_from_ce().unsigned_abs() as usize;
        fixed.or_else(|| coach::daily(day, |puzzle| progress.is_solved(&puzzle.position)))
    }

    /// Every step from the start of `lesson` to the end of the course.
    pub fn course_from(lesson: &Lesson) -> Vec<Self> {
        let lessons = LESSONS.iter().skip_while(|other| *other != lesson);
        lessons.flat_map(Lesson::steps).map(Self::Lesson).collect()
    }
}
