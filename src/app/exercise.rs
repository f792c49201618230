//! Positions to get right: where they come from, and the order in which they are offered.

use chrono::NaiveDate;

use crate::coach::openings::{Line, Route};
use crate::coach::{
    self, Difficulty, FollowUp, Goal, LESSONS, Lesson, LessonStep, Plan, Puzzle, Theme, Weakness,
};
use crate::engine::Prospect;
use crate::profile::{OwnPuzzle, Progress, PuzzleKey};
use crate::rules::{Game, Player};

const MOST_PRACTICE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    Puzzle(&'static Puzzle, Source),
    Lesson(LessonStep),
    OwnError(OwnPuzzle),
    /// A missed puzzle that the collection no longer has.
    FormerPuzzle(Game),
    /// A position in which the other side wins by answering every move.
    Escape(Game, Box<FollowUp>),
    /// Any position as this side, which can reach this result.
    PlayOut(Game, Player, Prospect),
    Opening(Route),
    /// The end of a line of the opening course, where this plan has just begun.
    Plan(&'static Line, Game, Box<Plan>),
}

/// How a puzzle was come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// By its theme, which the others keep back until they are solved.
    Theme,
    Single,
    /// Another near the player's rating follows.
    Stream,
    /// After so many without a miss. It is neither rated nor remembered.
    Run(usize),
}

impl Exercise {
    pub fn position(&self) -> Game {
        match self {
            Self::Puzzle(Puzzle { position, .. }, _) => position.clone(),
            Self::Lesson(step) => step.position(),
            Self::OwnError(OwnPuzzle { position, .. })
            | Self::FormerPuzzle(position)
            | Self::Escape(position, _)
            | Self::Plan(_, position, _)
            | Self::PlayOut(position, ..) => position.clone(),
            Self::Opening(route) => route.start(),
        }
    }

    /// The learner's.
    pub fn side(&self) -> Player {
        match self {
            Self::PlayOut(_, side, _) => *side,
            Self::Opening(_) | Self::Plan(..) => Player::One,
            _ => self.position().board().mover(),
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Puzzle(puzzle, _) => puzzle.goal(),
            Self::Lesson(step) => step.goal(),
            Self::OwnError(own) => own.played.map_or(Goal::KeepResult, Goal::ImproveOn),
            Self::FormerPuzzle(_) => Goal::KeepResult,
            Self::Escape(..) => Goal::Escape,
            Self::PlayOut(..) | Self::Plan(..) => Goal::PlayOut,
            &Self::Opening(route) => Goal::Opening(route),
        }
    }

    /// What counts as solved when this is. A lesson is done with its last step.
    pub fn earns(&self) -> Option<PuzzleKey> {
        match self {
            Self::Lesson(step) => step.is_last().then(|| PuzzleKey::of(&step.lesson.key())),
            Self::Escape(..)
            | Self::PlayOut(..)
            | Self::Opening(_)
            | Self::Plan(..)
            | Self::Puzzle(_, Source::Run(_)) => None,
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
        let own = |(position, played)| OwnPuzzle {
            position,
            played: weakness.kind.is_plain().then_some(played),
        };
        errors.map(own).map(Self::OwnError).collect()
    }

    /// A theme's puzzles of one difficulty.
    pub fn series(theme: Theme, difficulty: Difficulty) -> Vec<Self> {
        let puzzles = coach::collection()
            .iter()
            .filter(|it| (it.theme, it.difficulty()) == (theme, difficulty));
        puzzles.map(|it| Self::Puzzle(it, Source::Theme)).collect()
    }

    /// The missed puzzles whose day has come.
    pub fn due(progress: &Progress, today: NaiveDate) -> Vec<Self> {
        let own = progress.own_puzzles.iter().filter(|it| progress.is_due(&it.position, today));
        let others = coach::collection().iter().filter(|it| progress.is_due(&it.position, today));
        let former = progress.former_puzzles().into_iter().filter(|it| progress.is_due(it, today));
        let others =
            others.map(|it| Self::Puzzle(it, Source::Single)).chain(former.map(Self::FormerPuzzle));
        own.cloned().map(Self::OwnError).chain(others).collect()
    }

    /// The unsolved ones, or all if there are none.
    pub fn still_to_solve(exercises: &[Self], progress: &Progress) -> Vec<Self> {
        let open = exercises.iter().filter(|it| !progress.is_solved(&it.position()));
        Some(open.cloned().collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| exercises.to_vec())
    }

    /// Every step from the start of `lesson` to the end of the course.
    pub fn course_from(lesson: &Lesson) -> Vec<Self> {
        let lessons = LESSONS.iter().skip_while(|other| *other != lesson);
        lessons.flat_map(Lesson::steps).map(Self::Lesson).collect()
    }
}
