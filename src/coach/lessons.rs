//! A short course, in which each idea is played out.

use super::Goal;
use super::puzzle::position_for_player_one;
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Centre,
    DoubleThreat,
    StackedThreat,
    OddThreat,
    EvenThreat,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub topic: Topic,
    pub goal: Goal,
    moves: &'static str,
}

impl Lesson {
    pub fn position(&self) -> Game {
        position_for_player_one(self.moves).expect("a test plays every lesson")
    }
}

pub static LESSONS: [Lesson; 5] = [
    Lesson { topic: Topic::Centre, goal: Goal::KeepResult, moves: "" },
    Lesson { topic: Topic::DoubleThreat, goal: Goal::WinIn(2), moves: "DDEE" },
    Lesson { topic: Topic::StackedThreat, goal: Goal::WinIn(2), moves: "EGDCCDCCDDBGF" },
    Lesson { topic: Topic::OddThreat, goal: Goal::WinIn(6), moves: "CCDEEEEACDDCADCDADGACGBEEAGG" },
    Lesson {
        topic: Topic::EvenThreat,
        goal: Goal::WinIn(4),
        moves: "EDEEEDDDBDEGEDGAAABBAGAABGGBCCB",
    },
];
