//! A position to get right: a puzzle, a lesson, or another try at one's own error.

use std::time::Duration;

use super::play::PAUSE;
use super::{Action, Pending, Reviewing, Services, Sound};
use crate::coach::{self, Assessment, Explanation, Goal, Hint, LESSONS, Lesson, Puzzle};
use crate::engine::{Budget, Solver};
use crate::rules::{Board, Cell, Column, Game, Player};
use crate::store::Progress;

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

    /// The first of `sources` that is unsolved, or else the first.
    pub fn first_unsolved(sources: &[Self], progress: &Progress) -> Option<Self> {
        sources
            .iter()
            .find(|source| !progress.is_solved(&source.position()))
            .or(sources.first())
            .cloned()
    }
}

/// What another thread found out about a move.
enum Judgement {
    Right { reason: String, reply: Option<Column> },
    Wrong(Box<Explanation>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Solving,
    Checking,
    Solved,
    /// The game holds the wrong move and its refutation, to step through.
    Refuted {
        sentence: String,
        marks: Vec<(Cell, Player)>,
        at: usize,
    },
}

pub struct Exercise {
    source: Source,
    game: Game,
    /// The number of moves in the position that was set.
    start: usize,
    phase: Phase,
    judgement: Pending<Judgement>,
    reply_at: Duration,
    queued: Vec<Column>,
    hint: Pending<Hint>,
    /// What speaks for the first move, once it is found.
    reason: Option<String>,
    /// The review that this is a try from.
    pub(super) origin: Option<Box<Reviewing>>,
}

impl Exercise {
    pub(super) fn start(source: Source, origin: Option<Box<Reviewing>>) -> Box<Self> {
        let game = source.position();
        let (judgement, hint) = (Pending::none(), Pending::none());
        Box::new(Self {
            start: game.cursor(),
            source,
            game,
            phase: Phase::Solving,
            judgement,
            reply_at: Duration::ZERO,
            queued: Vec::new(),
            hint,
            reason: None,
            origin,
        })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn hint(&self) -> &Pending<Hint> {
        &self.hint
    }

    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    pub fn is_from_review(&self) -> bool {
        self.origin.is_some()
    }

    /// The side that the person plays.
    pub fn learner(&self) -> Player {
        self.game.mover(self.start)
    }

    pub fn moves_made(&self) -> usize {
        (self.game.cursor() - self.start) / 2
    }

    pub(super) fn is_busy(&self) -> bool {
        self.phase == Phase::Checking || self.hint.is_working()
    }

    /// What comes after this one in its series.
    pub fn next(&self, progress: &Progress) -> Option<Source> {
        let series: Vec<Source> = match (&self.source, &self.origin) {
            (_, Some(reviewing)) => {
                let next = reviewing.own_errors().find(|&before| before > self.start)?;
                return Some(Source::OwnError(reviewing.saved().game.up_to(next)));
            }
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
            (Source::OwnError(_), _) => progress.own_puzzles().map(Source::OwnError).collect(),
        };
        let here = series.iter().position(|source| *source == self.source)?;
        Source::first_unsolved(&[&series[here + 1..], &series[..here]].concat(), progress)
    }

    /// The way on from a solved exercise, or past an unsolved one.
    pub fn onward(&self, progress: &Progress) -> Action {
        if self.next(progress).is_some() { Action::NextExercise } else { Action::Back }
    }

    pub(super) fn drop_disc(&mut self, column: Column, services: &mut Services) {
        match self.phase {
            Phase::Solving => {}
            Phase::Checking => return self.queued.push(column),
            Phase::Solved => return,
            Phase::Refuted { .. } => return services.refuse("Choose Try again first."),
        }
        let (board, goal, moves_made) =
            (self.game.board().clone(), self.source.goal(), self.moves_made());
        if let Err(error) = self.game.play(column) {
            return services.refuse(error.to_string());
        }
        services.sound(Sound::Drop);
        (self.phase, self.hint, self.reply_at) =
            (Phase::Checking, Pending::none(), services.now + PAUSE);
        self.judgement = services
            .search(move |solver, budget| judge(&board, column, goal, moves_made, solver, budget));
    }

    pub(super) fn step(&mut self, by: isize) {
        if let Phase::Refuted { at, .. } = self.phase {
            self.game.go_to(self.game.cursor().saturating_add_signed(by).max(at));
        }
    }

    pub(super) fn ask_for_hint(&mut self, services: &Services) {
        if self.phase == Phase::Solving {
            self.hint = services.find_hint(self.game.board());
        }
    }

    pub(super) fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        self.hint.collect();
        self.judgement.collect();
        let judgement = self.judgement.value()?;
        if services.now < self.reply_at && self.queued.is_empty() {
            return Some(self.reply_at - services.now);
        }
        if let Judgement::Right { reason, .. } = judgement {
            self.reason.get_or_insert_with(|| reason.clone());
        }
        match judgement {
            &Judgement::Right { reply: Some(reply), .. } => {
                self.game.play(reply).expect("the solver's moves are legal");
                services.sound(Sound::Drop);
                self.phase = Phase::Solving;
            }
            Judgement::Right { reply: None, .. } => {
                let position = self.source.position();
                services.change_progress(move |progress| progress.mark_solved(&position));
                services.sound(Sound::Win);
                self.phase = Phase::Solved;
            }
            Judgement::Wrong(explanation) => {
                let at = self.game.cursor();
                for &column in &explanation.punishment[1..] {
                    self.game.play(column).expect("the solver's lines are legal");
                }
                self.game.go_to(at + 1);
                services.sound(Sound::Refusal);
                self.phase = Phase::Refuted {
                    sentence: explanation.refutation(),
                    marks: explanation.refutation_marks(),
                    at,
                };
            }
        }
        self.judgement = Pending::none();
        for column in std::mem::take(&mut self.queued) {
            if matches!(self.phase, Phase::Solving | Phase::Checking) {
                self.drop_disc(column, services);
            }
        }
        None
    }
}

fn judge(
    board: &Board,
    column: Column,
    goal: Goal,
    moves_made: usize,
    solver: &Solver,
    budget: &Budget,
) -> Option<Judgement> {
    let assessment = Assessment::of(board, column, solver, budget)?;
    if !goal.accepts(board, &assessment, moves_made) {
        return Some(Judgement::Wrong(Box::new(Explanation::of(
            board, assessment, solver, budget,
        ))));
    }
    let next = board.after(column).ok()?;
    let goes_on = matches!(goal, Goal::WinIn(_)) && next.outcome().is_none();
    let reply = if goes_on { Some(coach::best_move(&next, solver, budget)?.0) } else { None };
    let reason =
        format!("Column {column}: {}", Hint::about(board, column, assessment.played)?.reason);
    Some(Judgement::Right { reason, reply })
}
