//! The course's lines, grouped by how they begin.

use std::sync::LazyLock;

use super::course::{Line, Side, course};
use crate::notation;
use crate::rules::{Game, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Tower,
    FarCorner,
    ThirdRow,
    Step,
    Lid,
    Piggyback,
    OtherWing,
    Spine,
    LongDiagonal,
    Edge,
    Sidestep,
    Hold,
    Punish,
}

impl Chapter {
    pub const ALL: [Self; 13] = [
        Self::Tower,
        Self::FarCorner,
        Self::ThirdRow,
        Self::Step,
        Self::Lid,
        Self::Piggyback,
        Self::OtherWing,
        Self::Spine,
        Self::LongDiagonal,
        Self::Edge,
        Self::Sidestep,
        Self::Hold,
        Self::Punish,
    ];
    pub const MAIN_DEFENCES: usize = 3;

    /// Master's answers to the middle, mirror images counted once.
    pub fn main_defences() -> [Game; Self::MAIN_DEFENCES] {
        ["DD", "DC", "DB"].map(|moves| played(Side::First, moves))
    }

    /// Each way into it, up to the learner's move that it is named for.
    const fn beginnings(self) -> &'static [&'static str] {
        match self {
            Self::Tower => &["DDD"],
            Self::FarCorner => &["DCG"],
            Self::ThirdRow => &["DCGDD"],
            Self::Step => &["DCGEE"],
            Self::Lid => &["DCGCC"],
            Self::Piggyback => &["DBB"],
            Self::OtherWing => &["DBBCF"],
            Self::Spine => &["DBBDD"],
            Self::LongDiagonal => &["DBBEA"],
            Self::Edge => &["DAF"],
            Self::Sidestep => &["DE"],
            Self::Hold => &["CD"],
            Self::Punish => &["BC", "AD"],
        }
    }

    pub const fn side(self) -> Side {
        if self.beginnings()[0].len() % 2 == 1 { Side::First } else { Side::Second }
    }

    pub fn position(self) -> Game {
        played(self.side(), self.beginnings()[0])
    }

    /// The one whose question `game` has come furthest in, whether or not it found the answer.
    pub fn of(game: &Game, side: Side) -> Option<Self> {
        let reached = |moves: &&&str| {
            let question = played(side, &moves[..moves.len() - 1]);
            question.cursor() <= game.cursor()
                && game.board_after(question.cursor()).likeness() == question.board().likeness()
        };
        let length =
            |chapter: Self| Some((chapter, chapter.beginnings().iter().find(reached)?.len()));
        let chapters = Self::ALL.into_iter().filter(|it| it.side() == side).filter_map(length);
        chapters.max_by_key(|&(_, length)| length).map(|(chapter, _)| chapter)
    }

    pub fn lines(self) -> impl Iterator<Item = &'static Line> + Clone {
        course().lines.iter().filter(move |line| Self::of_line(line) == Some(self))
    }

    pub fn of_line(line: &Line) -> Option<Self> {
        static CHAPTERS: LazyLock<Vec<Option<Chapter>>> = LazyLock::new(|| {
            course()
                .lines
                .iter()
                .map(|it| Chapter::of(&it.last_entry().position, it.side()))
                .collect()
        });
        CHAPTERS[line.index]
    }
}

fn played(side: Side, moves: &str) -> Game {
    notation::read_word(moves, Rules::CLASSIC, side.start().first())
        .expect("a test reads every chapter")
}
