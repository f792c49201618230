//! The turn loop, which is the same for games, exploring, exercises and sparring.

use std::collections::VecDeque;
use std::time::Duration;

use super::saving::Saving;
use super::{Amendment, Effect, Event, Prompt, Record, Refusal, Reply, Seat, Sound};
use crate::coach::{Explanation, Hint};
use crate::rules::{Game, Move, MoveError, Outcome, PerPlayer, Player};

/// Another seat's move waits this long, so that a person can follow it.
const PAUSE: Duration = Duration::from_millis(500);

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Keyboard,
    /// Another seat has been asked.
    Thinking,
    /// Another seat is to move in an earlier position, where moving would replace later moves.
    Held,
    /// Another seat was asked, and could not answer.
    Failed,
    Over,
}

/// How a judge has ended an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// With what speaks for the first move.
    Solved(Hint),
    /// The game holds the wrong move, which is move `at`, and what follows it.
    Refuted { explanation: Box<Explanation>, at: usize },
}

enum Purpose {
    Game(Box<Saving>),
    /// Both sides are moved from the keyboard, whoever sits there.
    Exploring,
    /// An exercise or sparring, of which nothing is kept.
    Practice,
}

enum Awaited {
    Nobody,
    Seat { reply: Option<Reply>, not_before: Duration },
    FailedSeat,
}

pub struct Session {
    record: Record,
    purpose: Purpose,
    /// How many moves there were before the session began.
    start: usize,
    awaited: Awaited,
    /// Moves made while another seat was thinking.
    queued: VecDeque<Move>,
    /// The moves after the cursor are known to have been taken back, not just looked past.
    has_taken_back: bool,
    first_merit: Option<Hint>,
    judgement: Option<Judgement>,
    now: Duration,
    effects: Vec<Effect>,
}

impl Session {
    /// A game that is not yet stored. `seed` serves for the ids of copies.
    pub fn new_game(record: Record, seed: u64) -> Self {
        Self::new(Purpose::Game(Saving::new(&record, false, seed).into()), record)
    }

    pub fn stored_game(record: Record, seed: u64) -> Self {
        Self::new(Purpose::Game(Saving::new(&record, true, seed).into()), record)
    }

    /// Tries moves from the current position of `from`, with the players of `record`.
    pub fn exploring(record: &Record, from: &Game) -> Self {
        let game = from.up_to(from.cursor());
        Self::new(
            Purpose::Exploring,
            Record { game, earlier_wins: record.wins(), ..record.clone() },
        )
    }

    pub fn practice(game: Game, seats: PerPlayer<Seat>) -> Self {
        let record = Record::new(
            game,
            seats,
            chrono::DateTime::UNIX_EPOCH,
            &mut fastrand::Rng::with_seed(0),
        );
        Self::new(Purpose::Practice, record)
    }

    fn new(purpose: Purpose, record: Record) -> Self {
        Self {
            start: record.game.cursor(),
            record,
            purpose,
            awaited: Awaited::Nobody,
            queued: VecDeque::new(),
            has_taken_back: false,
            first_merit: None,
            judgement: None,
            now: Duration::ZERO,
            effects: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn turn(&self) -> Turn {
        match self.awaited {
            Awaited::Seat { .. } => Turn::Thinking,
            Awaited::FailedSeat => Turn::Failed,
            Awaited::Nobody if self.judgement.is_some() || self.game().ending().is_some() => {
                Turn::Over
            }
            Awaited::Nobody if self.is_at_keyboard(self.game().board().to_move()) => Turn::Keyboard,
            Awaited::Nobody => Turn::Held,
        }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    pub fn queued(&self) -> Vec<Move> {
        self.queued.iter().copied().collect()
    }

    /// The running score, in which a win that was only explored has no part.
    pub fn wins(&self) -> PerPlayer<u16> {
        if self.is_exploring() { self.record.earlier_wins } else { self.record.wins() }
    }

    /// How many moves the side that began the session has made in it, the latest reply included.
    pub fn rounds_played(&self) -> usize {
        self.game().cursor().saturating_sub(self.start) / 2
    }

    pub fn is_exploring(&self) -> bool {
        matches!(self.purpose, Purpose::Exploring)
    }

    /// Whether there is a game to give up: not one that has ended, wherever its cursor is.
    pub fn is_live(&self) -> bool {
        matches!(self.purpose, Purpose::Game(_)) && !self.record.is_finished()
    }

    pub fn is_at_keyboard(&self, player: Player) -> bool {
        self.is_exploring() || self.record.seats[player].is_person()
    }

    /// Who loses by quitting now.
    pub fn would_quit(&self) -> Player {
        let mover = self.game().board().to_move();
        if self.is_at_keyboard(mover) { mover } else { mover.opponent() }
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game().has_later_moves()
    }

    /// When an [`Event::Tick`] is due.
    pub fn deadline(&self) -> Option<Duration> {
        match self.awaited {
            Awaited::Seat { reply: Some(_), not_before } => Some(not_before),
            _ => None,
        }
    }

    /// `now` counts from any fixed moment.
    pub fn handle(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Begin => self.begin_turn(),
            Event::Move(chosen) => self.move_from_keyboard(chosen),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::GoTo(cursor) => self.browse(cursor),
            Event::Quit => self.quit(),
            Event::PromptSeat => self.prompt_again(),
            Event::Reply(answer) => {
                if let Awaited::Seat { reply, .. } = &mut self.awaited {
                    *reply = Some(answer);
                }
            }
            Event::SeatFailed => self.give_up_on_seat(),
            Event::Tick => {}
            Event::Amend(amendment) => self.record.amend(amendment),
            Event::Moved(id) => {
                if let Purpose::Game(saving) = &mut self.purpose {
                    saving.follow_move(&mut self.record, &id);
                }
            }
        }
        self.play_reply_if_due();
        if let Purpose::Game(saving) = &mut self.purpose {
            self.effects.extend(saving.revision(&self.record).map(Box::new).map(Effect::Save));
        }
        std::mem::take(&mut self.effects)
    }

    /// Follows every change of position.
    fn begin_turn(&mut self) {
        self.effects.push(Effect::PositionChanged);
        self.awaited = Awaited::Nobody;
        if let Some(prompt) = self.prompt() {
            self.effects.push(Effect::Prompt(prompt));
            self.awaited = Awaited::Seat { reply: None, not_before: self.now + PAUSE };
        }
    }

    /// A seat moves by itself only after the last move, where nothing is lost by it.
    fn prompt(&self) -> Option<Prompt> {
        let game = self.game();
        if self.is_exploring() || game.has_later_moves() || self.judgement.is_some() {
            return None;
        }
        match self.record.seats[game.board().to_move()] {
            Seat::Person(_) => None,
            Seat::Computer(level) => game
                .ending()
                .is_none()
                .then(|| Prompt::Choose { board: game.board().clone(), level }),
            Seat::Judge(goal) => {
                let (&played, earlier) = game.history().split_last()?;
                let board = game.board_after(earlier.len());
                Some(Prompt::Judge { board, played, goal, moves_made: self.rounds_played() })
            }
        }
    }

    fn move_from_keyboard(&mut self, chosen: Move) {
        let refusal = match self.turn() {
            Turn::Keyboard => self.make(chosen).err().map(Refusal::Illegal),
            Turn::Thinking => match self.game().board().clone().make(chosen) {
                Ok(_) => return self.queued.push_back(chosen),
                Err(MoveError::GameOver) => None,
                Err(error) => Some(Refusal::Illegal(error)),
            },
            Turn::Held | Turn::Failed => Some(Refusal::ComputersTurn),
            Turn::Over => matches!(self.judgement, Some(Judgement::Refuted { .. }))
                .then_some(Refusal::TryAgainFirst),
        };
        self.effects.extend(refusal.map(Effect::Refuse));
    }

    fn make(&mut self, chosen: Move) -> Result<(), MoveError> {
        let replaced = self.later_moves();
        self.record.game.make(chosen)?;
        self.effects.push(Effect::Sound(Sound::Drop));
        self.follow_change(replaced);
        Ok(())
    }

    fn quit(&mut self) {
        if self.is_live() {
            let replaced = self.later_moves();
            self.record.game.resign(self.would_quit());
            self.follow_change(replaced);
        }
    }

    fn prompt_again(&mut self) {
        if matches!(self.turn(), Turn::Held | Turn::Failed) {
            let replaced = self.later_moves();
            self.record.game = self.game().up_to(self.game().cursor());
            self.follow_change(replaced);
        }
    }

    fn give_up_on_seat(&mut self) {
        if self.turn() == Turn::Thinking {
            self.queued.clear();
            self.awaited = Awaited::FailedSeat;
        }
    }

    fn play_reply_if_due(&mut self) {
        let Awaited::Seat { reply, not_before } = &mut self.awaited else { return };
        // Someone who has already made their next move is not waiting to watch this one.
        let is_due = self.now >= *not_before || !self.queued.is_empty();
        let answer = match reply.take_if(|_| is_due) {
            None => return,
            Some(Reply::Move(answer)) => answer,
            Some(Reply::Accepted { merit, defence }) => {
                let merit = self.first_merit.get_or_insert(merit).clone();
                let Some(defence) = defence else {
                    self.effects.extend([Effect::Solved, Effect::Sound(Sound::Win)]);
                    return self.end_exercise(Judgement::Solved(merit));
                };
                defence
            }
            Some(Reply::Refuted(explanation)) => return self.show_refutation(explanation),
        };
        if self.make(answer).is_err() {
            return self.give_up_on_seat();
        }
        if let Some(next) = self.queued.pop_front() {
            self.move_from_keyboard(next);
        }
        if self.turn() != Turn::Thinking {
            self.queued.clear();
        }
    }

    fn show_refutation(&mut self, explanation: Box<Explanation>) {
        let game = &mut self.record.game;
        let at = game.cursor();
        for &column in explanation.punishment.iter().skip(1) {
            if game.play(column).is_err() {
                break;
            }
        }
        game.go_to(at + 1);
        self.effects.push(Effect::Sound(Sound::Refusal));
        self.end_exercise(Judgement::Refuted { explanation, at });
    }

    fn end_exercise(&mut self, judgement: Judgement) {
        self.judgement = Some(judgement);
        self.queued.clear();
        self.begin_turn();
    }

    /// The whole game, if a change at the cursor would replace part of it.
    fn later_moves(&self) -> Option<Game> {
        self.game().has_later_moves().then(|| self.game().at_end())
    }

    /// Follows a change at the cursor, which may have replaced later moves or ended the game.
    fn follow_change(&mut self, replaced: Option<Game>) {
        if let Some(old) = replaced {
            self.branch_from(old);
        }
        self.begin_turn();
        // Where there is a judge, it has the last word.
        let Some(outcome) = self.game().outcome().filter(|_| self.turn() == Turn::Over) else {
            return;
        };
        self.queued.clear();
        self.effects.push(Effect::Sound(match outcome {
            Outcome::Win(winner) if self.is_at_keyboard(winner) => Sound::Win,
            Outcome::Win(_) => Sound::Loss,
            Outcome::Draw => Sound::Draw,
        }));
        if let Purpose::Game(saving) = &mut self.purpose {
            saving.count(&mut self.record);
        }
    }

    /// Replaced moves stay as a game of their own, unless they were taken back from an unfinished one.
    fn branch_from(&mut self, old: Game) {
        let Purpose::Game(saving) = &mut self.purpose else { return };
        let old = Record { game: old, ..self.record.clone() };
        self.record.is_helped = true;
        if old.is_given_up() {
            saving.go_on_with_copy(&mut self.record);
            self.record.earlier_wins = old.wins();
            self.effects.push(Effect::LeftBehind);
        } else if (old.is_finished() || !self.has_taken_back) && old.game != self.record.game {
            self.effects.push(Effect::KeepCopy(saving.copy_of(&old).into()));
        }
    }

    /// The last turn of a person; in an exercise, one step back through its refutation.
    fn undo_target(&self) -> Option<usize> {
        let game = self.game();
        match (&self.purpose, &self.judgement) {
            (_, &Some(Judgement::Refuted { at, .. })) => (at..game.cursor()).last(),
            (Purpose::Practice, _) => None,
            _ => (0..game.cursor()).rfind(|&cursor| self.is_at_keyboard(game.mover(cursor))),
        }
    }

    fn undo(&mut self) {
        if let Some(cursor) = self.undo_target() {
            self.record.amend(Amendment::Help);
            self.has_taken_back |= !self.game().has_later_moves();
            self.go_to(cursor);
        }
    }

    fn redo(&mut self) {
        let (game, end) = (self.game(), self.game().history().len());
        let is_stop =
            |&cursor: &usize| self.judgement.is_some() || self.is_at_keyboard(game.mover(cursor));
        if game.has_later_moves() {
            self.go_to((game.cursor() + 1..end).find(is_stop).unwrap_or(end));
        }
    }

    fn browse(&mut self, cursor: usize) {
        if !matches!(self.purpose, Purpose::Practice) {
            self.has_taken_back = false;
            self.go_to(cursor);
        }
    }

    fn go_to(&mut self, cursor: usize) {
        self.queued.clear();
        self.record.game.go_to(cursor);
        self.begin_turn();
    }
}
