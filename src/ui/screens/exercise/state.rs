//! A position to get right, and those that wait behind it.

use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;

use super::recording;
use crate::app::{
    Action, Command, Exercise, Permission, RunningSession, Screen, ScreenAction, Series, Shared,
    Source, StudyStart, Walkthrough, training,
};
use crate::coach::{Goal, HintStep};
use crate::rules::{Game, Move, PerPlayer, Player};
use crate::session::{Effect, Event, Name, Seat, Session, Turn};
use crate::text::msg;

pub struct ExerciseScreen {
    exercise: Exercise,
    later: VecDeque<Exercise>,
    reviewed: Option<PerPlayer<Seat>>,
    /// Who is practising.
    name: Name,
    learner: Player,
    running: RunningSession,
    explanation: Option<Walkthrough>,
    rating_before: usize,
    has_missed: bool,
}

/// What a solution has earned, beyond itself.
#[derive(Clone, Copy)]
pub enum Reward {
    /// Today's puzzle, with the days in a row.
    Daily { days: usize },
    /// The last step of a lesson, with how many lessons are now done.
    Lesson { done: usize },
}

fn puzzle_rating(name: &Name, shared: &Shared) -> usize {
    shared.library.progress(name).puzzle_rating().unwrap_or_default().points()
}

impl ExerciseScreen {
    pub fn new(Series { first: exercise, later, reviewed }: Series, shared: &Shared) -> Self {
        let (position, learner) = (exercise.position(), exercise.side());
        let own = reviewed.as_ref().and_then(|seats| seats[learner].name().cloned());
        let name = own.unwrap_or_else(|| shared.settings().learner());
        let seats = PerPlayer::from_fn(|player| {
            if player == learner {
                Seat::Person(name.clone())
            } else {
                Seat::Judge(exercise.goal())
            }
        });
        let session = Session::practice(position, seats);
        let running = RunningSession::start(session, &shared.searches, shared.elapsed());
        let rating_before = puzzle_rating(&name, shared);
        Self {
            exercise,
            later,
            reviewed,
            name,
            learner,
            running,
            explanation: None,
            rating_before,
            has_missed: false,
        }
    }

    /// Before this exercise, and now.
    pub fn ratings(&self, shared: &Shared) -> [usize; 2] {
        [self.rating_before, puzzle_rating(&self.name, shared)]
    }

    pub const fn has_missed(&self) -> bool {
        self.has_missed
    }

    /// What the opening course plays, after a try that is as good.
    pub fn equal_of_the_try(&self) -> Option<Move> {
        self.running.session().judgement()?.equal_of_the_try()
    }

    /// Of a series that has no end.
    fn draw_another(&self, shared: &Shared) -> Option<Exercise> {
        let rng = &mut Rng::new();
        match self.exercise {
            Exercise::Puzzle(puzzle, Source::Stream) => {
                let draw = || training::rated_puzzle(shared.library.progress(&self.name), rng);
                std::iter::repeat_with(draw)
                    .take(8)
                    .flatten()
                    .find(|it| it.position() != puzzle.position)
            }
            Exercise::Puzzle(_, Source::Run(_)) if self.has_missed => training::run_puzzle(0, rng),
            Exercise::Puzzle(_, Source::Run(length)) => training::run_puzzle(length + 1, rng),
            _ => None,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn next(&self) -> Option<&Exercise> {
        self.later.front()
    }

    pub const fn is_from_a_review(&self) -> bool {
        self.reviewed.is_some()
    }

    pub fn running(&self) -> &RunningSession {
        &self.running
    }

    /// The side that the person plays.
    pub fn learner(&self) -> Player {
        self.learner
    }

    /// Why the solution works or the try fails.
    pub fn line(&self) -> Option<&Walkthrough> {
        self.explanation.as_ref()
    }

    pub fn shown(&self) -> &Game {
        self.line().map_or(self.running.session().game(), |line| &line.scene().game)
    }

    /// Solved, or played to the end where there is nothing to solve.
    pub fn is_finished(&self) -> bool {
        let session = self.running.session();
        session.judgement().is_some_and(|judgement| judgement.is_solved)
            || matches!(self.exercise.goal(), Goal::Escape | Goal::PlayOut)
                && session.turn() == Turn::Over
                && !session.is_refuted()
    }

    pub fn reward(&self, shared: &Shared) -> Option<Reward> {
        let (progress, today) = (shared.library.progress(&self.name), shared.today());
        let key = self.exercise.earns().filter(|_| self.is_finished())?;
        match self.exercise {
            Exercise::Lesson(_) => Some(Reward::Lesson { done: progress.lessons_done() }),
            _ => (progress.daily == Some((today, key)))
                .then(|| Reward::Daily { days: progress.days_in_a_row(today) }),
        }
    }

    /// Whether the coach shows every move.
    pub fn is_worked_example(&self) -> bool {
        match self.exercise {
            Exercise::Lesson(step) => step.is_example() && step.goal() != Goal::Escape,
            Exercise::Opening(route) => route.is_shown(),
            _ => false,
        }
    }

    /// Keeps the explanation and the example's hint in step with the session.
    fn follow_session(&mut self, now: Duration) {
        let session = self.running.session();
        match session.judgement() {
            None => self.explanation = None,
            // A winning four stays on the board until the player asks for the idea behind it.
            Some(_) if session.game().outcome().is_some() => {}
            Some(_) => self.explain(),
        }
        if self.is_worked_example() {
            self.running.show_the_move(now);
        }
    }

    pub fn has_more_to_explain(&self) -> bool {
        self.explanation.is_none() && self.running.session().judgement().is_some()
    }

    fn explain(&mut self) {
        if let (None, Some(judgement)) = (self.line(), self.running.session().judgement()) {
            self.explanation = Walkthrough::new(judgement.scenes.clone(), judgement.key);
        }
    }

    fn step(&mut self, by: isize) {
        match &mut self.explanation {
            Some(line) => line.step(by),
            None => self.explain(),
        }
    }

    /// Whether there is a step back, and one forward. The way back from the four is its explanation.
    fn can_step(&self) -> [bool; 2] {
        self.line().map_or([self.has_more_to_explain(), false], Walkthrough::can_step)
    }

    /// Puts `first` in the place of this one.
    fn go_on_with(&mut self, first: Exercise, shared: &Shared) {
        let (later, reviewed) = (std::mem::take(&mut self.later), self.reviewed.take());
        *self = Self::new(Series { first, later, reviewed }, shared);
    }

    fn record_attempt(&mut self, is_solved: bool, shared: &mut Shared) {
        let (progress, session) = (shared.library.progress(&self.name), self.running.session());
        let attempt = recording::Attempt {
            exercise: &self.exercise,
            game: session.game(),
            is_solved,
            has_missed: self.has_missed,
        };
        for change in attempt.changes(progress, shared.today()) {
            shared.library.change_progress(&self.name, change);
        }
        self.has_missed |= !is_solved;
    }

    /// A line that was shown goes on with its plan.
    fn queue_the_plan(&mut self) {
        let session = self.running.session();
        if let Exercise::Opening(route) = self.exercise
            && let Some(plan) = session.judgement().and_then(|it| it.plan())
            && route.is_shown()
        {
            self.later.pop_front_if(|it| matches!(it, Exercise::Plan(..)));
            self.later.push_front(Exercise::Plan(
                route.line(),
                session.game().clone(),
                plan.clone().into(),
            ));
        }
    }
}

impl Screen for ExerciseScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        for effect in self.running.tick_on_screen(shared.elapsed(), &mut shared.feedback) {
            if let Effect::Judged { is_solved } = effect {
                self.record_attempt(is_solved, shared);
                self.queue_the_plan();
            }
        }
        self.follow_session(shared.elapsed());
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        self.running.session().deadline()
    }

    fn is_busy(&self) -> bool {
        self.running.is_busy()
    }

    fn permits(&self, command: Command, _: &Shared) -> Permission {
        let needs_no_hint = self.is_worked_example()
            || self.exercise.goal() == Goal::Escape
            || matches!(self.exercise, Exercise::Puzzle(_, Source::Run(_)) if !self.has_missed);
        match command {
            Command::Undo => Permission::only_if(self.can_step()[0]),
            Command::Redo => Permission::only_if(self.can_step()[1]),
            Command::Hint if needs_no_hint => Permission::Denied,
            Command::Explore => Permission::only_if(self.is_finished()),
            Command::Analysis => Permission::DeniedBecause(msg!("no-analysis-here")),
            _ => self.running.permits(command),
        }
    }

    fn obey(&mut self, command: Command, shared: &mut Shared) -> Option<Action> {
        match command {
            Command::Undo => self.step(-1),
            Command::Redo => self.step(1),
            Command::Hint if matches!(self.exercise, Exercise::Opening(_)) => {
                self.running.show_the_move(shared.elapsed())
            }
            Command::Explore => {
                let played = self.running.session().game().clone();
                let record = shared.starting_now(played, shared.exercise_seats());
                let (shown, way_back) = (self.exercise.position().into(), msg!("back"));
                return Some(Action::OpenOver(
                    StudyStart::Exploring { record, shown, way_back }.into(),
                ));
            }
            _ => self.running.obey(command, shared.elapsed()),
        }
        // A puzzle whose answer was asked for is missed too.
        if command == Command::Hint && self.running.hint_step() == HintStep::TheMove {
            self.record_attempt(false, shared);
        }
        None
    }

    fn session<'a>(&'a self, _: &'a Shared) -> Option<&'a Session> {
        Some(self.running.session())
    }

    fn game<'a>(&'a self, _: &'a Shared) -> Option<&'a Game> {
        Some(self.shown())
    }
}

pub enum ExerciseAction {
    /// Takes back a wrong move, or starts a finished exercise afresh.
    TryAgain,
    /// After the last of a series, the way on is back.
    Next,
    ChangeSides,
}

impl ScreenAction for ExerciseAction {
    type Screen = ExerciseScreen;

    /// A run has no skipping.
    fn is_possible(&self, screen: &ExerciseScreen, _: &Shared) -> bool {
        let is_in_a_run = matches!(screen.exercise, Exercise::Puzzle(_, Source::Run(_)));
        !matches!(self, Self::Next) || !is_in_a_run || screen.is_finished() || screen.has_missed
    }

    fn apply(self, screen: &mut ExerciseScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::TryAgain if screen.is_finished() => {
                let has_missed = screen.has_missed;
                screen.go_on_with(screen.exercise.clone(), shared);
                screen.has_missed = has_missed;
            }
            Self::TryAgain if let Some(taught) = screen.equal_of_the_try() => {
                screen.running.handle(Event::Move(taught), shared.elapsed());
            }
            Self::TryAgain => screen.running.handle(Event::TryAgain, shared.elapsed()),
            Self::ChangeSides => {
                let Exercise::PlayOut(position, side, result) = screen.exercise.clone() else {
                    return None;
                };
                screen.go_on_with(Exercise::PlayOut(position, side.opponent(), -result), shared);
            }
            Self::Next => match screen.later.pop_front().or_else(|| screen.draw_another(shared)) {
                Some(next) => screen.go_on_with(next, shared),
                None => return Some(Action::Leave(None)),
            },
        }
        None
    }
}
