//! What goes into a session, and what comes out.

use std::time::Duration;

use super::{Amendment, Foul, GameResult, Record, Report, Wish};
use crate::coach::{Goal, Judgement};
use crate::engine::Level;
use crate::rules::{Board, Game, Move, MoveError};

#[derive(Clone, Debug)]
pub enum Event {
    /// The first event of every session.
    Begin,
    /// A move from this keyboard.
    Move(Move),
    Undo,
    Redo,
    /// Shows the position after this many moves.
    GoTo(usize),
    /// Puts another line on the board, while exploring.
    Show(Game),
    Quit,
    /// Takes back the move of an exercise that was judged wrong.
    TryAgain,
    /// Whether to ask before a move that loses at once.
    Guide(bool),
    /// Whether the player to move is there. Their clock runs only while they are.
    Attend(bool),
    /// Asks a seat that does not move by itself: in an earlier position, or after it failed.
    PromptSeat,
    /// The answer to the last [`Effect::Prompt`].
    Reply(Reply),
    /// That answer will never come.
    SeatFailed,
    /// Asks a friend for something, or agrees to it.
    Wish(Wish),
    /// Turns down what a friend has asked for.
    Decline,
    Heard(Report),
    /// Time has passed.
    Tick,
    Amend(Amendment),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Whatever is being worked out for the position before is of no more use.
    PositionChanged,
    /// Any seat has made a move.
    Moved,
    Prompt(Box<Prompt>),
    Sound(Sound),
    Refuse(Refusal),
    Save(Box<Record>),
    /// The game has ended for the first time.
    Count(Box<GameResult>),
    /// Later moves were replaced, and stay as this game.
    KeepCopy(Box<Record>),
    /// Play has gone on from inside a game that was given up or lost on time, and so in a new one.
    LeftBehind,
    /// What came of a friend's report.
    Heard(Result<(), Foul>),
    Judged {
        is_solved: bool,
    },
}

/// What is asked of a seat that is not at this keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Choose {
        board: Board,
        level: Level,
        /// If it has a clock.
        allowance: Option<Allowance>,
    },
    /// Is the last move on the way to `goal`, in an exercise that began after `start` moves?
    Judge { game: Game, start: usize, goal: Goal },
}

/// How long a move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub usual: Duration,
    /// Even for an exact answer.
    pub most: Duration,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Move(Move),
    Judged(Judgement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(MoveError),
    ComputersTurn,
    FriendsTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Drop,
    Refusal,
    Win,
    Loss,
    Draw,
}
