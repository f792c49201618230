//! A game in progress.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::{Pending, Services, Setup, Sound};
use crate::coach::Hint;
use crate::engine::{Analysis, Job};
use crate::rules::{Column, Game, MoveError, Outcome, PerPlayer, Player};
use crate::store::{Mode, Players, SavedGame};

/// The computer's move waits this long, so that a person can follow it.
pub(super) const PAUSE: Duration = Duration::from_millis(500);
const THINKING_TIME: Duration = Duration::from_millis(750);
/// On boards too big to solve, analysis stops after this long and leaves the processor idle.
const ANALYSIS_TIME: Duration = Duration::from_secs(6);

struct Thinking {
    column: Pending<Column>,
    not_before: Duration,
}

pub struct Play {
    saved: SavedGame,
    /// The moves after the cursor are known to have been taken back, not just looked past.
    has_taken_back: bool,
    /// While both sides are being explored, the real game.
    put_aside: Option<Game>,
    seed: u64,
    thinking: Option<Thinking>,
    /// Moves made while the computer was thinking.
    queued: VecDeque<Column>,
    hint: Pending<Hint>,
    analysis: Pending<Analysis>,
}

impl Play {
    pub(super) fn start(setup: Setup, services: &mut Services) -> Box<Self> {
        let settings = &services.settings;
        let mode = if setup.players == Players::One {
            Mode::Computer(settings.level)
        } else {
            Mode::TwoPlayers
        };
        let saved =
            SavedGame::new(Game::new(setup.size, settings.first), mode, settings.names.clone());
        Self::resume(SavedGame { ranked: true, ..saved }, services)
    }

    pub(super) fn resume(saved: SavedGame, services: &mut Services) -> Box<Self> {
        let mut play = Box::new(Self {
            saved,
            has_taken_back: false,
            put_aside: None,
            seed: fastrand::u64(..),
            thinking: None,
            queued: VecDeque::new(),
            hint: Pending::none(),
            analysis: Pending::none(),
        });
        play.position_changed(services);
        play
    }

    pub(super) fn again(&self, services: &mut Services) -> Box<Self> {
        let first = self.game().first();
        let first = if services.settings.alternate_start { first.opponent() } else { first };
        let saved = SavedGame::new(
            Game::new(self.game().size(), first),
            self.saved.mode,
            self.saved.names.clone(),
        );
        Self::resume(SavedGame { ranked: true, earlier_wins: self.wins(), ..saved }, services)
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn hint(&self) -> &Pending<Hint> {
        &self.hint
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.value()
    }

    pub fn queued(&self) -> impl Iterator<Item = Column> {
        self.queued.iter().copied()
    }

    /// The running score, this game included.
    pub fn wins(&self) -> PerPlayer<u16> {
        let outcome = self.put_aside.as_ref().unwrap_or(self.game()).at_end().outcome();
        PerPlayer::from_fn(|player| {
            self.saved.earlier_wins[player]
                .saturating_add(u16::from(outcome == Some(Outcome::Win(player))))
        })
    }

    pub fn is_exploring(&self) -> bool {
        self.put_aside.is_some()
    }

    /// Whether there is a game to give up: not one that has ended, wherever its cursor is.
    pub fn is_live(&self) -> bool {
        !self.is_exploring() && self.game().at_end().outcome().is_none()
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_thinking() || self.hint.is_working() || self.analysis.is_working()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game().outcome().is_none() && self.is_computer(self.game().board().to_move())
    }

    /// The computer moves by itself only at the end of the line, where nothing is lost by it.
    fn is_computer_due(&self) -> bool {
        self.is_computers_turn() && !self.can_redo()
    }

    pub fn is_computer(&self, player: Player) -> bool {
        !self.is_exploring() && self.saved.is_computer(player)
    }

    /// The fewest moves that undo goes back to: the first turn of a person.
    fn earliest_cursor(&self) -> usize {
        usize::from(self.is_computer(self.game().first()))
    }

    pub fn can_undo(&self) -> bool {
        self.game().cursor() > self.earliest_cursor()
    }

    pub fn can_redo(&self) -> bool {
        self.game().cursor() < self.game().history().len()
    }

    /// Who loses by quitting now.
    pub fn would_quit(&self) -> Player {
        if self.is_computer(Player::Two) { Player::One } else { self.game().board().to_move() }
    }

    pub(super) fn drop_disc(&mut self, column: Column, services: &mut Services) {
        if self.is_thinking() {
            match self.game().board().landing(column) {
                Ok(_) => self.queued.push_back(column),
                Err(error) => services.refuse(error.to_string()),
            }
        } else if self.is_computers_turn() {
            services.refuse("It is the computer's turn in this position");
        } else {
            self.make_move(column, services);
        }
    }

    fn make_move(&mut self, column: Column, services: &mut Services) {
        let replaced = self.can_redo().then(|| self.game().at_end());
        match self.saved.game.play(column) {
            Ok(_) => {
                replaced.into_iter().for_each(|old| self.branch_from(old, services));
                services.sound(Sound::Drop);
                self.announce_end(services);
                self.position_changed(services);
            }
            Err(MoveError::GameOver) => self.queued.clear(),
            Err(error) => {
                self.queued.clear();
                services.refuse(error.to_string());
            }
        }
    }

    /// Follows the replacing of later moves. Unless they were taken back from an unfinished game,
    /// they stay as a game of their own.
    fn branch_from(&mut self, old: Game, services: &mut Services) {
        if !self.is_exploring() {
            self.saved.helped = true;
            if (old.outcome().is_some() || !self.has_taken_back) && old != *self.game() {
                services.store.save_game(&self.saved.spin_off(old));
                services.tell("The game as it was is kept in Games.");
            }
        }
    }

    fn announce_end(&mut self, services: &mut Services) {
        let Some(outcome) = self.game().outcome() else { return };
        self.queued.clear();
        services.sound(match outcome {
            Outcome::Win(winner) if self.is_computer(winner) => Sound::Loss,
            Outcome::Win(_) => Sound::Win,
            Outcome::Draw => Sound::Draw,
        });
        if self.saved.ranked && !self.is_exploring() {
            let finished = self.saved.clone();
            services.change_statistics(move |statistics| statistics.record(&finished));
            self.saved.counted = true;
        }
    }

    pub(super) fn quit(&mut self, services: &mut Services) {
        let replaced = self.can_redo().then(|| self.game().at_end());
        self.saved.game.resign(self.would_quit());
        replaced.into_iter().for_each(|old| self.branch_from(old, services));
        self.announce_end(services);
        self.position_changed(services);
    }

    pub(super) fn undo(&mut self, services: &mut Services) {
        let is_persons_turn = |&cursor: &usize| !self.is_computer(self.game().mover(cursor));
        if let Some(cursor) = (0..self.game().cursor()).rfind(is_persons_turn) {
            self.note_help();
            self.has_taken_back |= !self.can_redo() && !self.is_exploring();
            self.go_to(cursor, services);
        }
    }

    pub(super) fn redo(&mut self, services: &mut Services) {
        let end = self.game().history().len();
        if self.can_redo() {
            let persons_turn = (self.game().cursor() + 1..end)
                .find(|&cursor| !self.is_computer(self.game().mover(cursor)));
            self.go_to(persons_turn.unwrap_or(end), services);
        }
    }

    pub(super) fn browse(&mut self, cursor: usize, services: &mut Services) {
        self.has_taken_back &= self.is_exploring();
        self.go_to(cursor, services);
    }

    fn go_to(&mut self, cursor: usize, services: &mut Services) {
        self.queued.clear();
        self.saved.game.go_to(cursor);
        self.position_changed(services);
    }

    pub(super) fn let_computer_move(&mut self, services: &mut Services) {
        if self.is_computers_turn() {
            let old = self.game().at_end();
            self.saved.game = old.up_to(self.game().cursor());
            self.branch_from(old, services);
            self.position_changed(services);
        }
    }

    pub(super) fn ask_for_hint(&mut self, services: &mut Services) {
        if self.game().outcome().is_none() && !self.is_computers_turn() {
            self.note_help();
            self.save(services);
            self.hint = services.find_hint(self.game().board());
        }
    }

    /// Looking back over a finished game is no help with winning it.
    pub(super) fn note_help(&mut self) {
        self.saved.helped |= self.is_live();
    }

    /// Puts the game aside, and lets the person move for both sides from the cursor of `from`.
    pub(super) fn explore(&mut self, from: &Game, services: &mut Services) {
        if !self.is_exploring() {
            self.note_help();
            self.save(services);
            self.put_aside =
                Some(std::mem::replace(&mut self.saved.game, from.up_to(from.cursor())));
            self.go_to(from.cursor(), services);
        }
    }

    pub(super) fn stop_exploring(&mut self, services: &mut Services) {
        if let Some(game) = self.put_aside.take() {
            self.saved.game = game;
            self.position_changed(services);
        }
    }

    /// Stops all searching until [`Play::position_changed`].
    pub(super) fn suspend(&mut self) {
        (self.thinking, self.hint, self.analysis) = (None, Pending::none(), Pending::none());
    }

    /// The one place that follows every change: old searches end, the game is saved, new ones start.
    pub(super) fn position_changed(&mut self, services: &mut Services) {
        self.suspend();
        self.save(services);
        self.restart_analysis(services);
        if let Mode::Computer(level) = self.saved.mode
            && self.is_computer_due()
        {
            let (board, seed) = (self.game().board().clone(), self.seed);
            let column = services.search(move |solver, budget| {
                level.choose(&board, seed, THINKING_TIME, solver, budget)
            });
            self.thinking = Some(Thinking { column, not_before: services.now + PAUSE });
        }
    }

    pub(super) fn save(&self, services: &mut Services) {
        if self.game().history().is_empty()
            || self.is_exploring()
            || services.latest.as_ref() == Some(&self.saved)
        {
            return;
        }
        // Looking at an old game must not take "Continue" away from an unfinished one.
        let is_latest = services.latest.as_ref().is_some_and(|latest| latest.id == self.saved.id);
        if is_latest || self.is_live() {
            services.store.save_latest_game(&self.saved);
            services.latest = Some(self.saved.clone());
        } else {
            services.store.save_game(&self.saved);
        }
    }

    pub(super) fn restart_analysis(&mut self, services: &Services) {
        self.analysis = Pending::none();
        if services.settings.analysis && self.game().outcome().is_none() && !self.is_computer_due()
        {
            let (board, solver) = (self.game().board().clone(), Arc::clone(&services.solver));
            self.analysis = Pending::of(Job::start(&services.wake, move |budget, answer| {
                Analysis::of(&board, ANALYSIS_TIME, &solver, budget, &mut |analysis| {
                    answer(analysis.clone())
                });
            }));
        }
    }

    pub(super) fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        self.hint.collect();
        if self.analysis.collect() {
            self.note_help();
        }
        let thinking = self.thinking.as_mut()?;
        thinking.column.collect();
        let &column = thinking.column.value()?;
        // Someone who has already made their next move is not waiting to watch this one.
        if services.now < thinking.not_before && self.queued.is_empty() {
            return Some(thinking.not_before - services.now);
        }
        self.make_move(column, services);
        if let Some(next) = self.queued.pop_front() {
            self.make_move(next, services);
        }
        None
    }
}
