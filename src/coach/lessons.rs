//! A short course, in which each idea is played out.

use super::Goal;
use super::puzzle::position_for_player_one;
use crate::rules::Game;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    pub goal: Goal,
    moves: &'static str,
}

impl Lesson {
    pub fn position(&self) -> Game {
        position_for_player_one(self.moves).expect("a test plays every lesson")
    }
}

pub static LESSONS: [Lesson; 5] = [
    Lesson {
        title: "The centre",
        text: "More lines of four pass through the middle column than through any other. On an empty board, only one first move wins against perfect play. Find it.",
        goal: Goal::KeepResult,
        moves: "",
    },
    Lesson {
        title: "Double threat",
        text: "A threat is an empty cell that would give you four; here a diamond marks it. One threat can be blocked. Make two with one move, and your opponent cannot block both.",
        goal: Goal::WinIn(2),
        moves: "DDEE",
    },
    Lesson {
        title: "Stacked threat",
        text: "Make two threats, one right on top of the other. When your opponent blocks the lower one, you drop your disc on theirs and win.",
        goal: Goal::WinIn(2),
        moves: "EGDCCDCCDDBGF",
    },
    Lesson {
        title: "Odd threat",
        text: "When the board fills up, whoever started gets the odd rows: the 1st, 3rd and 5th from the bottom. You started, and have a threat on one: the diamond. Never play under it. Wait, and your opponent must.",
        goal: Goal::WinIn(6),
        moves: "CCDEEEEACDDCADCDADGACGBEEAGG",
    },
    Lesson {
        title: "Even threat",
        text: "Whoever moves second gets the even rows: the 2nd, 4th and 6th from the bottom. This time that is you. Never play under your threat, the diamond, and let your opponent run out of safe moves.",
        goal: Goal::WinIn(4),
        moves: "EDEEEDDDBDEGEDGAAABBAGAABGGBCCB",
    },
];
