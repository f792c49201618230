//! The course. Each lesson is a worked example, which the learner plays, and then practice.

use super::goal::Goal::{self, Escape, KeepResult, StaySafe, Win, WinIn};
use super::puzzle::position_for_player_one;
use crate::coach::plan::FollowUp;
use crate::coach::scene::{OwnRows, Picture};
use crate::rules::{Board, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Block,
    Threats,
    UnderThreat,
    DoubleThreat,
    StopDoubleThreat,
    Fork,
    StackedThreat,
    Seven,
    Forcing,
    OddThreat,
    EvenThreat,
    FollowUp,
    FirstMoves,
    Converting,
    Master,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub topic: Topic,
    /// The moves up to each step, and its goal.
    steps: &'static [(&'static str, Goal)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonStep {
    pub lesson: &'static Lesson,
    pub index: usize,
}

impl Lesson {
    pub fn steps(&'static self) -> impl ExactSizeIterator<Item = LessonStep> {
        (0..self.steps.len()).map(move |index| LessonStep { lesson: self, index })
    }

    /// Progress knows a lesson by this position, so it must never change.
    pub fn key(&'static self) -> Game {
        LessonStep { lesson: self, index: usize::from(self.topic == Topic::OddThreat) }.position()
    }
}

impl LessonStep {
    pub fn position(self) -> Game {
        position_for_player_one(self.lesson.steps[self.index].0).expect("a test plays every lesson")
    }

    pub fn goal(self) -> Goal {
        self.lesson.steps[self.index].1
    }

    pub fn is_example(self) -> bool {
        self.index == 0
    }

    pub fn is_last(self) -> bool {
        self.index + 1 == self.lesson.steps.len()
    }

    /// What stays drawn on `board` while the learner plays.
    pub fn aid(self, board: &Board) -> Picture {
        let start = self.position();
        let learner = start.board().to_move();
        match self.lesson.topic {
            Topic::Threats if self.is_example() => Picture::default().with_threats(board, learner),
            Topic::UnderThreat if self.is_example() => {
                Picture::default().with_threats(board, learner.opponent())
            }
            Topic::OddThreat | Topic::EvenThreat => {
                let rows = Some(OwnRows::of(start.board(), learner));
                Picture { rows, ..Picture::default() }.with_threats(board, learner)
            }
            Topic::FollowUp => FollowUp::of(&start.board_after(start.cursor() - 1))
                .filter(|follow_up| follow_up.holds_on(board))
                .map(|follow_up| Picture::of_follow_up(&follow_up, board))
                .unwrap_or_default(),
            _ => Picture::default(),
        }
    }
}

const fn lesson(topic: Topic, steps: &'static [(&'static str, Goal)]) -> Lesson {
    Lesson { topic, steps }
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 15] = [
    lesson(Topic::Block, &[("DEDAD", StaySafe), ("AEDDC", StaySafe), ("DEDDEECCCB", StaySafe), ("ABADAABECC", StaySafe)]),
    lesson(Topic::Threats, &[("GDFADCG", WinIn(1)), ("CECFCCDED", WinIn(1)), ("FEEEDGDFD", WinIn(1))]),
    lesson(Topic::UnderThreat, &[("CDCFCCEE", StaySafe), ("CEFCDADCDD", StaySafe), ("BEFDEEDEF", StaySafe)]),
    lesson(Topic::DoubleThreat, &[("DDEE", WinIn(2)), ("AEBDA", WinIn(2)), ("FDFDFFGCC", WinIn(2))]),
    lesson(Topic::StopDoubleThreat, &[("DDC", StaySafe), ("BBGAD", StaySafe), ("CBGDDBCBB", StaySafe)]),
    lesson(Topic::Fork, &[("CEDEBADEEA", WinIn(2)), ("CBGDDBCBBD", WinIn(2)), ("ABBDDCEEBDAC", WinIn(2))]),
    lesson(Topic::StackedThreat, &[("EGDCCDCCDDBGF", WinIn(2)), ("BCBCBBACCFB", WinIn(2)), ("CCEDDCDDADECCEEEE", WinIn(3))]),
    lesson(Topic::Seven, &[("BEDDDBCACACC", WinIn(2)), ("CEDDABBDAEAACEE", WinIn(2)), ("CCDBFEEEFDFFBDE", WinIn(2))]),
    lesson(Topic::Forcing, &[("CDAECDCCA", WinIn(3)), ("EDGDDDBBC", WinIn(3)), ("AFEDDDEC", WinIn(4))]),
    lesson(Topic::OddThreat, &[
        ("BFGCAACEDFCFFECCEDGEGGDDECDD", Win),
        ("CCDEEEEACDDCADCDADGACGBEEAGG", Win),
        ("CEFEFEEACBCCFFCAEAAFEFCB", Win),
    ]),
    lesson(Topic::EvenThreat, &[
        ("EDEEEDDDBDEGEDGAAABBAGAABGGBCCB", Win),
        ("FFFFFBEDDDDDCBAFDCBCCBCCEGAAG", Win),
        ("CBCCBBGFCCFBFGFFFCGBBGGGAAA", Win),
    ]),
    lesson(Topic::FollowUp, &[
        ("DEDEEDDBEDGCEEBDCCCCCGGG", Escape),
        ("CEDEEGCCDEDDBABABBCDGGGDA", Win),
        ("DEDDDEEDCACAFFAAFFFDEFC", Win),
    ]),
    lesson(Topic::FirstMoves, &[("", KeepResult), ("DD", KeepResult), ("DDDD", KeepResult), ("C", KeepResult)]),
    lesson(Topic::Converting, &[
        ("DEDEEDCGEDABDBEE", Win),
        ("CBCCBBGFCCFBFGFFFCGBBGGGA", Win),
        ("GDACBBDGBFEDDBFCFCCFCDAC", Win),
    ]),
    lesson(Topic::Master, &[
        ("DDDDDDCBFEEEEECBCCCBBFGFBC", Win),
        ("DDDDDDCBFEEEEECBCCCB", Win),
        ("DDDDDDCBFEEE", Win),
        ("", Win),
    ]),
];
