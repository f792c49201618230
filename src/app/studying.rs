//! The analysis board: a study, and the position in it that is being looked at.

use std::collections::BTreeMap;
use std::time::Duration;

use super::RunningSession;
use super::searches::Searches;
use crate::coach::BestLine;
use crate::profile::{PastGames, Tally};
use crate::rules::{Board, Column, Game, Move};
use crate::session::{Event, Record, Session, Study, StudyError};
use crate::task::{Polled, Task};

pub struct Studying {
    study: Study,
    /// All but the lines.
    record: Record,
    keeping: Keeping,
    pub(super) running: RunningSession,
    pub shows_values: bool,
    searches: Searches,
    /// What the best line and the tallies are for.
    examined: Option<Board>,
    best_line: Task<BestLine>,
    past_games: Task<PastGames>,
    tallies: BTreeMap<Column, Tally>,
}

pub(super) enum Keeping {
    /// A quick look at a game would only clutter the list.
    WhenAsked,
    /// As soon as there is anything in it.
    Always,
    Stored(Box<Study>),
}

impl Studying {
    /// Opens on the position of `record`'s game. A record that is no study becomes one of that game.
    pub(super) fn new(
        mut record: Record,
        keeping: Keeping,
        past_games: Task<PastGames>,
        searches: &Searches,
        now: Duration,
    ) -> Self {
        let game = record.game.with_history(record.game.history(), record.game.cursor());
        let game = game.with_reconstructed(record.game.reconstructed().min(record.game.cursor()));
        let study = record.study.take().map_or_else(|| Study::of_game(&game), |study| *study);
        let running = RunningSession::start(Session::exploring(&record, game), searches, now);
        Self {
            study,
            record,
            keeping,
            running,
            shows_values: true,
            searches: searches.clone(),
            examined: None,
            best_line: Task::default(),
            past_games,
            tallies: BTreeMap::new(),
        }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn running(&self) -> &RunningSession {
        &self.running
    }

    /// The line on the board, with its cursor at the position.
    pub fn game(&self) -> &Game {
        self.running.session().game()
    }

    pub fn best_line(&self) -> &Task<BestLine> {
        &self.best_line
    }

    /// `None` for someone with no games at all.
    pub fn tallies(&self) -> Option<&BTreeMap<Column, Tally>> {
        self.past_games.answer().filter(|games| !games.is_empty()).map(|_| &self.tallies)
    }

    pub fn is_kept(&self) -> bool {
        !matches!(self.keeping, Keeping::WhenAsked)
    }

    /// Whether any line goes beyond the game that it was opened on.
    pub(super) fn has_tried_lines(&self) -> bool {
        !self.study.lines().iter().all(|line| self.study.was_played(line))
    }

    /// Whether the move that led here is one that was tried.
    pub fn can_delete(&self) -> bool {
        self.game().cursor() > self.game().reconstructed()
            && !self.study.was_played(self.game().moves())
    }

    /// As it is stored and exported.
    pub fn record(&self) -> Record {
        let game = self.game().with_history(&self.study.line_through(&[]), usize::MAX);
        Record { game, study: Some(self.study.clone().into()), ..self.record.clone() }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.running.is_busy() || self.best_line.is_working() || self.past_games.is_working()
    }

    pub(super) fn keep(&mut self) {
        if !self.is_kept() {
            self.keeping = Keeping::Always;
        }
    }

    /// The study, and the place in it that is on the board.
    pub(super) fn here(&mut self) -> (&mut Study, &[Move]) {
        (&mut self.study, self.running.session().game().moves())
    }

    /// Shows the position after `path`, with the main moves from there to step through.
    pub(super) fn go_to(&mut self, path: &[Move], now: Duration) {
        let cursor = path.len().max(self.game().reconstructed());
        let line = self.game().with_history(&self.study.line_through(path), cursor);
        self.running.handle(Event::Show(line), now);
    }

    /// Takes into the study a move that was made on the board, or takes it back if there is no room.
    pub(super) fn follow_session(&mut self, now: Duration) -> Result<(), StudyError> {
        let game = self.game().clone();
        let added = self.study.add(game.moves());
        if added.is_err() {
            let known = (0..game.cursor()).rfind(|&length| self.study.has(&game.moves()[..length]));
            self.go_to(&game.moves()[..known.unwrap_or(0)], now);
        } else if !game.has_later_moves() && !self.study.moves_after(game.moves()).is_empty() {
            self.go_to(game.moves(), now);
        }
        self.running.show_analysis(self.shows_values, now);
        self.examine();
        added
    }

    fn examine(&mut self) {
        let board = self.game().board().clone();
        let has_games = self.past_games.poll() == Polled::Answered;
        if self.examined.as_ref() != Some(&board) || has_games {
            self.tallies =
                self.past_games.answer().map(|games| games.after(&board)).unwrap_or_default();
        }
        if self.examined.replace(board.clone()).as_ref() != Some(&board) || !self.shows_values {
            self.best_line = Task::default();
        }
        if self.best_line.is_blank() && self.shows_values && board.outcome().is_none() {
            self.best_line = self
                .searches
                .start(move |solver, budget, report| BestLine::of(&board, solver, budget, report));
        }
        self.best_line.poll();
    }

    /// The record, if the study is kept and has changed since the last call.
    pub(super) fn changed(&mut self) -> Option<Record> {
        let has_changed = match &self.keeping {
            Keeping::WhenAsked => false,
            Keeping::Always => self.study != Study::default(),
            Keeping::Stored(stored) => **stored != self.study,
        };
        has_changed.then(|| {
            self.keeping = Keeping::Stored(self.study.clone().into());
            self.record()
        })
    }
}
