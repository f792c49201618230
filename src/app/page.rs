//! The ways to a screen, each with what that screen starts from.

use std::collections::VecDeque;

use super::{ArgumentForm, Exercise};
use crate::net::{Invitation, Terms};
use crate::rules::{Board, Game, PerPlayer, Player};
use crate::session::{Record, Seat};
use crate::text::Message;

pub enum Page {
    Menu,
    Settings,
    Instructions,
    Credits,
    Games,
    /// Who plays the next game, and by which rules.
    NextGame,
    /// Choosing who plays this side.
    Seat(Player),
    /// Choosing an opponent, which starts the game.
    Opponents,
    Learn,
    Train,
    Openings,
    Progress,
    Friend(Approach),
    Arguments(ArgumentForm),
    /// The running game.
    Game,
    Study(Box<StudyStart>),
    SetUp(Box<Board>, PerPlayer<Seat>),
    Review(Box<Record>),
    /// The one moment of a lost game that is worth another try.
    ShowMe(Box<Record>),
    Exercises(Box<Series>),
}

/// Takes a line for the standard output of a launch, which waits until this is used or dropped.
pub type Printer = Box<dyn FnOnce(&str)>;

/// How "Play a friend" opens.
pub enum Approach {
    Choose,
    Invite(Terms, Printer),
    Join(Invitation),
}

pub enum StudyStart {
    /// An empty board under the rules of the next game.
    Empty,
    New(Record),
    Stored(Record),
    /// A look at a game, which is kept only if the player asks.
    Exploring {
        record: Record,
        /// It may be a line that was not played.
        shown: Box<Game>,
        way_back: Message,
    },
}

pub struct Series {
    pub first: Exercise,
    pub later: VecDeque<Exercise>,
    /// The players of the review that it comes from, who each try their own errors again.
    pub reviewed: Option<PerPlayer<Seat>>,
}

impl Series {
    /// `None` if there are no exercises.
    pub fn of(exercises: impl IntoIterator<Item = Exercise>) -> Option<Self> {
        let mut exercises = exercises.into_iter();
        Some(Self { first: exercises.next()?, later: exercises.collect(), reviewed: None })
    }
}

impl From<StudyStart> for Page {
    fn from(start: StudyStart) -> Self {
        Self::Study(start.into())
    }
}
