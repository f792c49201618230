//! A session together with the searches that serve it.

use std::sync::Arc;
use std::time::Duration;

use super::feedback::Feedback;
use super::searches::Searches;
use crate::app::{Command, Permission};
use crate::coach::{Goal, Hint, HintStep};
use crate::engine::Analysis;
use crate::rules::Game;
use crate::seats;
use crate::session::{Amendment, Effect, Event, Reply, Seat, Session, Turn};
use crate::task::{Polled, Task};
use crate::text::msg;

const THINKING_TIME: Duration = Duration::from_millis(750);
/// On boards too big to solve, analysis stops after this long and leaves the processor idle.
const ANALYSIS_TIME: Duration = Duration::from_secs(6);

pub struct RunningSession {
    session: Session,
    searches: Searches,
    /// One for the whole game, so that taking a move back and making it again gets the same reply.
    seed: u64,
    /// How the person has beaten Master before.
    beaten: Arc<[Game]>,
    tasks: PositionTasks,
    /// Those that are for the app to carry out.
    effects: Vec<Effect>,
}

/// All about the current position, and dropped with it.
#[derive(Default)]
struct PositionTasks {
    reply: Task<Reply>,
    hint: Task<Hint>,
    hint_step: HintStep,
    analysis: Task<Analysis>,
}

impl RunningSession {
    pub fn start(session: Session, searches: &Searches, now: Duration) -> Self {
        Self::knowing(Arc::default(), session, searches, now)
    }

    pub fn knowing(
        beaten: Arc<[Game]>,
        session: Session,
        searches: &Searches,
        now: Duration,
    ) -> Self {
        let (searches, seed) = (searches.clone(), fastrand::u64(..));
        let mut running = Self {
            session,
            searches,
            seed,
            beaten,
            tasks: PositionTasks::default(),
            effects: Vec::new(),
        };
        running.handle(Event::Begin, now);
        running
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn hint(&self) -> &Task<Hint> {
        &self.tasks.hint
    }

    pub fn hint_step(&self) -> HintStep {
        self.tasks.hint_step
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.tasks.analysis.answer()
    }

    pub fn is_busy(&self) -> bool {
        self.session.turn() == Turn::Thinking
            || self.tasks.hint.is_working()
            || self.tasks.analysis.is_working()
    }

    pub fn handle(&mut self, event: Event, now: Duration) {
        for effect in self.session.handle(event, now) {
            match effect {
                Effect::PositionChanged => self.tasks = PositionTasks::default(),
                Effect::Prompt(prompt) => {
                    let (seed, beaten) = (self.seed, Arc::clone(&self.beaten));
                    self.tasks.reply = self.searches.start(move |solver, budget, _| {
                        seats::unbeaten_defence(&prompt, &beaten, seed, solver, budget)
                            .or_else(|| seats::reply(&prompt, seed, THINKING_TIME, solver, budget))
                    });
                }
                other => self.effects.push(other),
            }
        }
    }

    /// Of the commands that every session has.
    pub fn permits(&self, command: Command) -> Permission {
        Permission::only_if(match command {
            // The session says what is wrong with a move.
            Command::Move(_) | Command::GoTo(_) => true,
            Command::Undo => self.session.can_undo(),
            Command::Redo => self.session.can_redo(),
            Command::Hint => self.session.turn() == Turn::Keyboard,
            _ => false,
        })
    }

    pub fn obey(&mut self, command: Command, now: Duration) {
        match command {
            Command::Move(chosen) => self.handle(Event::Move(chosen), now),
            Command::GoTo(cursor) => self.handle(Event::GoTo(cursor), now),
            Command::Undo => self.handle(Event::Undo, now),
            Command::Redo => self.handle(Event::Redo, now),
            Command::Hint => self.ask_for_hint(now),
            _ => {}
        }
    }

    /// Ticks one that is on the screen and stores nothing. The result is what it has done.
    pub fn tick_on_screen(&mut self, now: Duration, feedback: &mut Feedback) -> Vec<Effect> {
        if self.tick(now) {
            feedback.refuse(msg!("search-failed"));
        }
        self.effects.iter().for_each(|effect| feedback.follow(effect));
        self.take_effects()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The first time says where to look, and the second shows the move.
    fn ask_for_hint(&mut self, now: Duration) {
        if self.session.turn() != Turn::Keyboard {
            return;
        }
        self.handle(Event::Amend(Amendment::Help), now);
        if self.tasks.hint.is_working() || self.tasks.hint.answer().is_some() {
            self.tasks.hint_step = HintStep::TheMove;
        } else {
            let board = self.session.game().board().clone();
            // A second guess could contradict the one over the columns.
            let guess = self
                .analysis()
                .and_then(|it| it.best(&board))
                .filter(|(_, value)| value.score().is_none());
            let opponent = self.session.record().seats[board.to_move().opponent()].clone();
            self.tasks.hint =
                self.searches.start(move |solver, budget, _| match (opponent, guess) {
                    (Seat::Judge(Goal::Opening(route)), _) => {
                        Hint::on_route(route, &board, solver, budget)
                    }
                    (_, Some(best)) => Hint::for_move(&board, best, solver, budget),
                    (_, None) => Hint::of(&board, solver, budget),
                });
        }
    }

    pub fn show_the_move(&mut self, now: Duration) {
        if self.tasks.hint.is_blank() {
            self.ask_for_hint(now);
        }
        self.tasks.hint_step = HintStep::TheMove;
    }

    /// Starts or stops the analysis, to suit whether it is on the screen.
    pub fn show_analysis(&mut self, is_shown: bool, now: Duration) {
        if !is_shown {
            self.tasks.analysis = Task::default();
            return;
        }
        if !self.session.record().is_helped {
            self.handle(Event::Amend(Amendment::Help), now);
        }
        if self.tasks.analysis.is_blank()
            && matches!(self.session.turn(), Turn::Keyboard | Turn::Held)
        {
            let board = self.session.game().board().clone();
            self.tasks.analysis = self.searches.start(move |solver, budget, report| {
                Analysis::of(&board, ANALYSIS_TIME, solver, budget, &mut |analysis| {
                    report(analysis.clone())
                })
            });
        }
    }

    /// Collects what other threads have found, and says whether a hint or an analysis has just failed.
    pub(super) fn tick(&mut self, now: Duration) -> bool {
        let has_failed =
            [self.tasks.hint.poll(), self.tasks.analysis.poll()].contains(&Polled::Failed);
        if self.tasks.reply.poll() == Polled::Failed {
            self.handle(Event::SeatFailed, now);
        } else if let Some(reply) = self.tasks.reply.take_answer() {
            self.handle(Event::Reply(reply), now);
        } else if self.session.deadline().is_some() {
            self.handle(Event::Tick, now);
        }
        has_failed
    }
}
