//! A position to get right, and those that wait behind it.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::{
    Action, Command, Exercise, Permission, RunningSession, Screen, ScreenAction, Series, Shared,
    Walkthrough,
};
use crate::coach::{Goal, HintStep};
use crate::profile::{ProgressChange, PuzzleKey};
use crate::rules::{Game, PerPlayer, Player};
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
}

/// What a solution has earned, beyond itself.
#[derive(Clone, Copy)]
pub enum Reward {
    /// Today's puzzle, with the days in a row.
    Daily { days: usize },
    /// The last step of a lesson, with how many lessons are now done.
    Lesson { done: usize },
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
        Self { exercise, later, reviewed, name, learner, running, explanation: None }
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
        matches!(self.exercise, Exercise::Lesson(step) if step.is_example() && step.goal() != Goal::Escape)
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

    fn record_attempt(&self, is_solved: bool, shared: &mut Shared) {
        let is_lesson = matches!(self.exercise, Exercise::Lesson(_));
        let Some(key) = self.exercise.earns().filter(|_| is_solved || !is_lesson) else { return };
        let (progress, today) = (shared.library.progress(&self.name), shared.today());
        let is_fixed = progress.daily.as_ref().is_some_and(|(day, _)| *day == today);
        let daily = Exercise::daily_puzzle(progress, today);
        if let Some(daily) = daily.filter(|_| is_solved && !is_lesson && !is_fixed) {
            let fixing = ProgressChange::Daily(PuzzleKey::of(&daily.position), today);
            shared.library.change_progress(&self.name, fixing);
        }
        // Otherwise progress would take a practised error for a former puzzle.
        if let Exercise::OwnError(own) = &self.exercise {
            shared
                .library
                .change_progress(&self.name, ProgressChange::OwnPuzzles(vec![own.clone()]));
        }
        let change = if is_solved { ProgressChange::Solved } else { ProgressChange::Missed };
        shared.library.change_progress(&self.name, change(key, today));
    }
}

impl Screen for ExerciseScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        for effect in self.running.tick_on_screen(shared.elapsed(), &mut shared.feedback) {
            if let Effect::Judged { is_solved } = effect {
                self.record_attempt(is_solved, shared);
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
        let needs_no_hint = self.is_worked_example() || self.exercise.goal() == Goal::Escape;
        match command {
            Command::Undo => Permission::only_if(self.can_step()[0]),
            Command::Redo => Permission::only_if(self.can_step()[1]),
            Command::Hint if needs_no_hint => Permission::Denied,
            Command::Analysis => Permission::DeniedBecause(msg!("no-analysis-here")),
            _ => self.running.permits(command),
        }
    }

    fn obey(&mut self, command: Command, shared: &mut Shared) -> Option<Action> {
        match command {
            Command::Undo => self.step(-1),
            Command::Redo => self.step(1),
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

    fn apply(self, screen: &mut ExerciseScreen, shared: &mut Shared) -> Option<Action> {
        match self {
            Self::TryAgain if screen.is_finished() => {
                screen.go_on_with(screen.exercise.clone(), shared)
            }
            Self::TryAgain => screen.running.handle(Event::TryAgain, shared.elapsed()),
            Self::ChangeSides => {
                let (position, side) = (screen.exercise.position(), screen.learner.opponent());
                screen.go_on_with(Exercise::PlayOut(position, side), shared);
            }
            Self::Next => match screen.later.pop_front() {
                Some(next) => screen.go_on_with(next, shared),
                None => return Some(Action::Leave(None)),
            },
        }
        None
    }
}
