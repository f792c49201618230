//! A position to get right: a puzzle, a lesson, or another try at one's own error.

use std::time::Duration;

use super::RunningSession;
use super::searches::Searches;
use crate::coach::{self, Goal, LESSONS, Lesson, Puzzle};
use crate::profile::Progress;
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Seat, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Puzzle(&'static Puzzle),
    Lesson(&'static Lesson),
    /// The position before one of the player's errors.
    OwnError(Game),
}

impl Source {
    pub fn position(&self) -> Game {
        match self {
            Self::Puzzle(puzzle) => puzzle.position.clone(),
            Self::Lesson(lesson) => lesson.position(),
            Self::OwnError(position) => position.clone(),
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Puzzle(puzzle) => puzzle.goal(),
            Self::Lesson(lesson) => lesson.goal,
            Self::OwnError(_) => Goal::KeepResult,
        }
    }

    /// The puzzles from the player's errors, newest first.
    pub fn own_errors(progress: &Progress) -> Vec<Self> {
        progress.own_puzzles.iter().rev().cloned().map(Self::OwnError).collect()
    }

    /// The first of `sources` that is unsolved, or else the first.
    pub fn first_unsolved(sources: &[Self], progress: &Progress) -> Option<Self> {
        sources
            .iter()
            .find(|source| !progress.is_solved(&source.position()))
            .or(sources.first())
            .cloned()
    }
}

pub struct Exercise {
    source: Source,
    /// For a try from a review, the positions before the later errors of that game.
    later_errors: Option<Vec<Game>>,
    learner: Player,
    pub(super) running: RunningSession,
}

impl Exercise {
    pub(super) fn start(
        source: Source,
        later_errors: Option<Vec<Game>>,
        searches: &Searches,
        now: Duration,
    ) -> Self {
        let position = source.position();
        let learner = position.board().to_move();
        let seats = PerPlayer::from_fn(|player| {
            if player == learner { Seat::default() } else { Seat::Judge(source.goal()) }
        });
        let running = RunningSession::start(Session::practice(position, seats), searches, now);
        Self { source, later_errors, learner, running }
    }

    pub(super) fn restarted(&self, searches: &Searches, now: Duration) -> Self {
        Self::start(self.source.clone(), self.later_errors.clone(), searches, now)
    }

    pub(super) fn successor(
        &self,
        progress: &Progress,
        searches: &Searches,
        now: Duration,
    ) -> Option<Self> {
        let later_errors =
            self.later_errors.as_ref().map(|errors| errors.iter().skip(1).cloned().collect());
        Some(Self::start(self.next(progress)?, later_errors, searches, now))
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn running(&self) -> &RunningSession {
        &self.running
    }

    pub fn is_from_review(&self) -> bool {
        self.later_errors.is_some()
    }

    /// The side that the person plays.
    pub fn learner(&self) -> Player {
        self.learner
    }

    /// What comes after this one in its series.
    pub fn next(&self, progress: &Progress) -> Option<Source> {
        let series: Vec<Source> = match (&self.source, &self.later_errors) {
            (_, Some(errors)) => return errors.first().cloned().map(Source::OwnError),
            (Source::Lesson(lesson), _) => {
                return LESSONS
                    .iter()
                    .skip_while(|other| other != lesson)
                    .nth(1)
                    .map(Source::Lesson);
            }
            (Source::Puzzle(puzzle), _) => {
                let is_alike = |other: &&Puzzle| {
                    (other.theme, other.difficulty()) == (puzzle.theme, puzzle.difficulty())
                };
                coach::collection().iter().filter(is_alike).map(Source::Puzzle).collect()
            }
            (Source::OwnError(_), _) => Source::own_errors(progress),
        };
        let here = series.iter().position(|source| *source == self.source)?;
        Source::first_unsolved(&[&series[here + 1..], &series[..here]].concat(), progress)
    }
}
