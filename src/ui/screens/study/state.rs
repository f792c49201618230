//! A study, and the position in it that is being looked at.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::app::{Action, Command, Page, Permission, RunningSession, Screen, Shared, StudyStart};
use crate::coach::BestLine;
use crate::profile::{PastGames, Tally};
use crate::rules::{Board, Column, Game, Move, PerPlayer};
use crate::session::{Event, Record, Session, Study, StudyError};
use crate::task::{Polled, Task};
use crate::text::{Message, msg};

pub struct StudyScreen {
    study: Study,
    /// All but the lines.
    record: Record,
    keeping: Keeping,
    running: RunningSession,
    pub shows_values: bool,
    /// What the button that leaves it says.
    pub way_back: Message,
    /// What the best line and the tallies are for.
    examined: Option<Board>,
    best_line: Task<BestLine>,
    past_games: Task<PastGames>,
    tallies: BTreeMap<Column, Tally>,
}

enum Keeping {
    /// A quick look at a game would only clutter the list.
    WhenAsked,
    /// As soon as there is anything in it.
    Always,
    Stored(Box<Study>),
}

impl StudyScreen {
    pub fn new(start: StudyStart, shared: &mut Shared) -> Self {
        match start {
            StudyStart::Empty => {
                let game = Game::new(shared.settings().rules(), shared.settings().first);
                Self::of(shared.starting_now(game, PerPlayer::default()), Keeping::Always, shared)
            }
            StudyStart::New(record) => Self::of(record, Keeping::Always, shared),
            StudyStart::Stored(record) => {
                let stored = Keeping::Stored(record.study.clone().unwrap_or_default());
                Self::of(record, stored, shared)
            }
            StudyStart::Exploring { record, shown, way_back } => {
                let (played, tried) = (record.game.history(), shown.moves());
                let common = played.iter().zip(tried).take_while(|(one, two)| one == two).count();
                let game = record.game.with_history(played, common);
                let record = shared.starting_now(game, record.detached().seats);
                let mut screen = Self { way_back, ..Self::of(record, Keeping::WhenAsked, shared) };
                screen.try_line(tried, shared);
                screen
            }
        }
    }

    /// Opens on the position of `record`'s game. A record that is no study becomes one of that game.
    fn of(mut record: Record, keeping: Keeping, shared: &Shared) -> Self {
        let (name, people) = (shared.settings().learner(), shared.people().clone());
        let past_games = shared
            .library
            .read(move |reader, budget| PastGames::of(&name, &people, reader.games(budget)));
        let game = record.game.with_history(record.game.history(), record.game.cursor());
        let game = game.with_reconstructed(record.game.reconstructed().min(record.game.cursor()));
        let study = record.study.take().map_or_else(|| Study::of_game(&game), |study| *study);
        let running = RunningSession::start(
            Session::exploring(&record, game),
            &shared.searches,
            shared.elapsed(),
        );
        Self {
            study,
            record,
            keeping,
            running,
            shows_values: true,
            way_back: msg!("back"),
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
    fn has_tried_lines(&self) -> bool {
        !self.study.lines().iter().all(|line| self.study.was_played(line))
    }

    /// Whether the move that led here is one that was tried.
    pub fn can_delete(&self) -> bool {
        self.game().cursor() > self.game().reconstructed()
            && !self.study.was_played(self.game().moves())
    }

    /// As it is stored and exported.
    pub fn to_record(&self) -> Record {
        let game = self.game().with_history(&self.study.line_through(&[]), usize::MAX);
        Record { game, study: Some(self.study.clone().into()), ..self.record.clone() }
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

    /// Likewise, with the moves added if they are new.
    pub(super) fn try_line(&mut self, path: &[Move], shared: &mut Shared) {
        match self.study.add(path) {
            Ok(()) => self.go_to(path, shared.elapsed()),
            Err(cause) => shared.feedback.refuse(msg!("move-refused", cause)),
        }
    }

    /// Becomes a new study of `game`, with the same players.
    pub(super) fn start_from(&mut self, game: Game, shared: &mut Shared) {
        if self.keep_work(shared) {
            shared.feedback.tell(msg!("kept-in-games"));
        }
        let record = shared.starting_now(game, self.record.seats.clone());
        *self =
            Self { way_back: self.way_back.clone(), ..Self::of(record, Keeping::Always, shared) };
    }

    /// Takes into the study a move that was made on the board, or takes it back if there is no room.
    fn follow_session(&mut self, now: Duration) -> Result<(), StudyError> {
        let game = self.game().clone();
        let added = self.study.add(game.moves());
        if added.is_err() {
            let known = (0..game.cursor()).rfind(|&length| self.study.has(&game.moves()[..length]));
            self.go_to(&game.moves()[..known.unwrap_or(0)], now);
        } else if !game.has_later_moves() && !self.study.moves_after(game.moves()).is_empty() {
            self.go_to(game.moves(), now);
        }
        self.running.show_analysis(self.shows_values, now);
        added
    }

    fn examine(&mut self, shared: &Shared) {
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
            self.best_line = shared
                .searches
                .start(move |solver, budget, report| BestLine::of(&board, solver, budget, report));
        }
        self.best_line.poll();
    }

    /// The record, if the study is kept and has changed since the last call.
    fn changed(&mut self) -> Option<Record> {
        let has_changed = match &self.keeping {
            Keeping::WhenAsked => false,
            Keeping::Always => self.study != Study::default(),
            Keeping::Stored(stored) => **stored != self.study,
        };
        has_changed.then(|| {
            self.keeping = Keeping::Stored(self.study.clone().into());
            self.to_record()
        })
    }
}

impl Screen for StudyScreen {
    fn tick(&mut self, shared: &mut Shared) -> Option<Action> {
        if let Err(cause) = self.follow_session(shared.elapsed()) {
            shared.feedback.refuse(msg!("move-refused", cause));
        }
        self.running.tick_on_screen(shared.elapsed(), &mut shared.feedback);
        self.examine(shared);
        self.changed().into_iter().for_each(|record| shared.library.save_aside(record));
        None
    }

    fn deadline(&self, _: &Shared) -> Option<Duration> {
        self.running.session().deadline()
    }

    fn is_busy(&self) -> bool {
        self.running.is_busy() || self.best_line.is_working() || self.past_games.is_working()
    }

    fn permits(&self, command: Command, _: &Shared) -> Permission {
        match command {
            Command::Analysis => Permission::Granted,
            Command::PlayComputer => Permission::only_if(self.game().outcome().is_none()),
            _ => self.running.permits(command),
        }
    }

    fn obey(&mut self, command: Command, shared: &mut Shared) -> Option<Action> {
        match command {
            // A switch of its own, so that the next game does not open with the answers.
            Command::Analysis => self.shows_values ^= true,
            Command::PlayComputer => {
                shared.play_computer_from(self.game(), self.record.seats.clone());
                return Some(Action::Open(Page::Game));
            }
            _ => self.running.obey(command, shared.elapsed()),
        }
        None
    }

    fn session<'a>(&'a self, _: &'a Shared) -> Option<&'a Session> {
        Some(self.running.session())
    }

    fn record(&self, _: &Shared) -> Option<Record> {
        Some(self.to_record())
    }

    fn unkept_work(&self) -> Option<Message> {
        (!self.is_kept()).then(|| msg!("farewell-study"))
    }

    fn keep_work(&mut self, shared: &mut Shared) -> bool {
        if self.has_tried_lines() {
            self.keep();
        }
        self.changed().map(|record| shared.library.save_aside(record)).is_some()
    }
}
