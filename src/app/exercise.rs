//! A position to get right, and those that wait behind it.

use std::collections::VecDeque;
use std::time::Duration;

use super::searches::Searches;
use super::{App, RunningSession, Screen, Source, Walkthrough, source};
use crate::coach::{Goal, HintStep};
use crate::profile::{ProgressChange, PuzzleKey};
use crate::rules::{Game, PerPlayer, Player};
use crate::session::{Event, Name, Seat, Session};

/// The winning four is shown this long, before the board goes back to the idea behind it.
const ADMIRING: Duration = Duration::from_millis(1300);

pub struct Exercise {
    source: Source,
    later: VecDeque<Source>,
    /// Who is practising, on either side.
    names: PerPlayer<Name>,
    learner: Player,
    pub(super) running: RunningSession,
    explanation: Explanation,
}

enum Explanation {
    None,
    Due(Duration),
    Shown(Walkthrough),
}

impl Exercise {
    fn start(
        mut sources: VecDeque<Source>,
        names: PerPlayer<Name>,
        searches: &Searches,
        now: Duration,
    ) -> Option<Self> {
        let source = sources.pop_front()?;
        let position = source.position();
        let learner = position.board().to_move();
        let seats = PerPlayer::from_fn(|player| {
            if player == learner {
                Seat::Person(names[player].clone())
            } else {
                Seat::Judge(source.goal())
            }
        });
        let running = RunningSession::start(Session::practice(position, seats), searches, now);
        Some(Self {
            source,
            later: sources,
            names,
            learner,
            running,
            explanation: Explanation::None,
        })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn next(&self) -> Option<&Source> {
        self.later.front()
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
        if let Explanation::Shown(line) = &self.explanation { Some(line) } else { None }
    }

    pub fn shown(&self) -> &Game {
        self.line().map_or(self.running.session().game(), |line| &line.scene().game)
    }

    /// Solved, or played to the end where there is nothing to solve.
    pub fn is_finished(&self) -> bool {
        let session = self.running.session();
        session.judgement().is_some_and(|judgement| judgement.is_solved)
            || self.source.goal() == Goal::Escape && session.game().outcome().is_some()
    }

    /// Whether the coach shows every move.
    pub fn is_worked_example(&self) -> bool {
        matches!(self.source, Source::Lesson(step) if step.is_example() && step.goal() != Goal::Escape)
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        if let Explanation::Due(time) = self.explanation { Some(time) } else { None }
    }

    /// Keeps the explanation and the example's hint in step with the session.
    pub(super) fn follow_session(&mut self, now: Duration) {
        let session = self.running.session();
        match (session.judgement(), &self.explanation) {
            (None, _) => self.explanation = Explanation::None,
            (Some(_), Explanation::None) if session.game().outcome().is_some() => {
                self.explanation = Explanation::Due(now + ADMIRING);
            }
            (Some(_), &Explanation::Due(time)) if now < time => {}
            (Some(_), _) => self.explain(),
        }
        if self.is_worked_example() {
            self.running.show_the_move(now);
        }
    }

    fn explain(&mut self) {
        if let (None, Some(judgement)) = (self.line(), self.running.session().judgement()) {
            let line = Walkthrough::new(judgement.scenes.clone(), judgement.key);
            self.explanation = line.map_or(Explanation::None, Explanation::Shown);
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        match &mut self.explanation {
            Explanation::Shown(line) => line.step(by),
            _ => self.explain(),
        }
    }
}

impl App {
    pub(super) fn start_exercises(&mut self, sources: Vec<Source>) {
        // In a review, each person tries their own errors again.
        let reviewed =
            if let Screen::Review(it) = self.screen() { Some(&it.record().seats) } else { None };
        let names = PerPlayer::from_fn(|player| {
            reviewed
                .and_then(|seats| seats[player].name().cloned())
                .unwrap_or_else(|| self.settings().learner())
        });
        if let Some(exercise) =
            Exercise::start(sources.into(), names, &self.searches, self.now.elapsed)
        {
            self.screens.push(Screen::Exercise(exercise.into()));
        }
    }

    /// Takes back a wrong move, or starts a finished exercise afresh.
    pub(super) fn repeat_exercise(&mut self) {
        let Screen::Exercise(exercise) = self.screens.top_mut() else { return };
        if exercise.is_finished() {
            exercise.later.push_front(exercise.source.clone());
            self.next_exercise();
        } else {
            exercise.running.handle(Event::TryAgain, self.now.elapsed);
        }
    }

    /// After the last of a series, the way on is back.
    pub(super) fn next_exercise(&mut self) {
        let Screen::Exercise(exercise) = self.screens.top_mut() else { return };
        match Exercise::start(
            std::mem::take(&mut exercise.later),
            exercise.names.clone(),
            &self.searches,
            self.now.elapsed,
        ) {
            Some(next) => **exercise = next,
            None => self.screens.pop(),
        }
    }

    /// A puzzle whose answer was asked for is missed too.
    pub(super) fn note_hint(&mut self) {
        if let Screen::Exercise(exercise) = self.screen()
            && exercise.running.hint_step() == HintStep::TheMove
        {
            self.record_attempt(false);
        }
    }

    pub(super) fn record_attempt(&mut self, is_solved: bool) {
        let Screen::Exercise(exercise) = self.screen() else { return };
        let is_lesson = matches!(exercise.source, Source::Lesson(_));
        let Some(key) = exercise.source.earns().filter(|_| is_solved || !is_lesson) else { return };
        let (name, today) = (&exercise.names[exercise.learner].clone(), self.today());
        let progress = self.library.progress(name);
        let is_fixed = progress.daily.as_ref().is_some_and(|(day, _)| *day == today);
        if let Some(daily) =
            source::daily_puzzle(progress, today).filter(|_| is_solved && !is_lesson && !is_fixed)
        {
            self.library.change_progress(
                name,
                ProgressChange::Daily(PuzzleKey::of(&daily.position), today),
            );
        }
        let change = if is_solved { ProgressChange::Solved } else { ProgressChange::Missed };
        self.library.change_progress(name, change(key, today));
    }
}
