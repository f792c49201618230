//! What a session holds, and what can be asked of it.

use std::collections::VecDeque;
use std::time::Duration;

use super::saving::Saving;
use super::{Effect, Record, Reply, Seat};
use crate::coach::Judgement;
use crate::rules::{Game, Move, PerPlayer, Player};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Keyboard,
    /// Another seat has been asked.
    Thinking,
    /// A friend is to move, on another computer.
    Friend,
    /// Another seat is to move in an earlier position, where moving would replace later moves.
    Held,
    /// Another seat was asked, and could not answer.
    Failed,
    Over,
}

pub(super) enum Purpose {
    Game(Box<Saving>),
    /// Both sides are moved from the keyboard, whoever sits there.
    Exploring,
    /// An exercise or sparring, of which nothing is kept.
    Practice,
}

pub(super) enum Awaited {
    Nobody,
    /// Its clock stops at `reserve`: it never thinks that long, so the rest is a busy machine's doing.
    Seat {
        reply: Option<Reply>,
        not_before: Duration,
        reserve: Duration,
    },
    FailedSeat,
}

pub struct Session {
    pub(super) record: Record,
    pub(super) purpose: Purpose,
    /// How many moves there were before the session began.
    pub(super) start: usize,
    pub(super) awaited: Awaited,
    /// Moves made while another seat was thinking.
    pub(super) queued: VecDeque<Move>,
    /// The moves after the cursor are known to have been taken back, not just looked past.
    pub(super) has_taken_back: bool,
    pub(super) is_guided: bool,
    /// The move that the guide has asked about, and will let pass.
    pub(super) questioned: Option<Move>,
    pub(super) judgement: Option<Judgement>,
    pub(super) is_attended: bool,
    /// When the clock of the player to move began to run, if it is running.
    pub(super) clock_since: Option<Duration>,
    pub(super) now: Duration,
    pub(super) effects: Vec<Effect>,
}

impl Session {
    /// A game that is not yet stored. `seed` serves for the ids of copies.
    pub fn new_game(record: Record, seed: u64) -> Self {
        Self::new(Purpose::Game(Saving::new(&record, false, seed).into()), record)
    }

    pub fn stored_game(record: Record, seed: u64) -> Self {
        Self::new(Purpose::Game(Saving::new(&record, true, seed).into()), record)
    }

    /// Tries moves in `game`, with the players of `record`.
    pub fn exploring(record: &Record, game: Game) -> Self {
        Self::new(Purpose::Exploring, Record { game, study: None, remote: None, ..record.clone() })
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
            is_guided: false,
            questioned: None,
            judgement: None,
            is_attended: false,
            clock_since: None,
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
            Awaited::Nobody if self.is_at_keyboard(self.game().board().mover()) => Turn::Keyboard,
            Awaited::Nobody if self.record.friends_side().is_some() => Turn::Friend,
            Awaited::Nobody => Turn::Held,
        }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    pub fn is_refuted(&self) -> bool {
        self.judgement.as_ref().is_some_and(|judgement| !judgement.is_solved)
    }

    /// Whether a move from the keyboard would be made, now or after the reply that is awaited.
    pub fn could_take(&self, chosen: Move) -> bool {
        match self.turn() {
            Turn::Keyboard => self.game().board().check(chosen).is_ok(),
            Turn::Thinking => {
                self.could_queue() && self.game().board().passed().check(chosen).is_ok()
            }
            Turn::Friend | Turn::Held | Turn::Failed | Turn::Over => false,
        }
    }

    /// Not before the swap, which a drop would decline unseen.
    pub(super) fn could_queue(&self) -> bool {
        self.game().board().discs_before_swap() == 0
    }

    pub fn questioned(&self) -> Option<Move> {
        self.questioned
    }

    pub fn queued(&self) -> Vec<Move> {
        self.queued.iter().copied().collect()
    }

    /// How many moves the side that began the session has made in it, the latest reply included.
    pub fn rounds_played(&self) -> usize {
        self.game().cursor().saturating_sub(self.start) / 2
    }

    pub(super) fn is_exploring(&self) -> bool {
        matches!(self.purpose, Purpose::Exploring)
    }

    /// Whether there is a game to give up: not one that has ended, wherever its cursor is.
    pub fn is_live(&self) -> bool {
        matches!(self.purpose, Purpose::Game(_))
            && !self.record.is_finished()
            && self.record.has_a_person()
    }

    pub fn is_at_keyboard(&self, player: Player) -> bool {
        self.is_exploring() || self.record.seats[player].is_person()
    }

    /// Whether `winner` has beaten someone at this keyboard from elsewhere.
    pub fn is_a_loss(&self, winner: Player) -> bool {
        !self.is_at_keyboard(winner) && self.is_at_keyboard(winner.opponent())
    }

    /// Who loses by quitting now.
    pub fn would_quit(&self) -> Player {
        let mover = self.game().board().mover();
        if self.is_at_keyboard(mover) { mover } else { mover.opponent() }
    }

    /// When an [`super::Event::Tick`] is due.
    pub fn deadline(&self) -> Option<Duration> {
        let reply = match self.awaited {
            Awaited::Seat { reply: Some(_), not_before, .. } => Some(not_before),
            _ => None,
        };
        reply.into_iter().chain(self.next_tick()).min()
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }
}
