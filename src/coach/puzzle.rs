//! Positions to solve, and the collection that comes with the game.

use std::sync::LazyLock;

use super::Assessment;
use crate::engine::Prospect;
use crate::notation;
use crate::rules::{Board, Game, Player, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Make four with this move or sooner.
    WinIn(usize),
    /// Find the one move that does not lose.
    Defend,
    /// Find any move that keeps the result.
    KeepResult,
}

impl Goal {
    /// Whether a move on `board` is on the way, when the learner has already made `moves_made`.
    pub fn accepts(self, board: &Board, assessment: &Assessment, moves_made: usize) -> bool {
        match self {
            Self::WinIn(moves) => assessment.played.proven().is_some_and(|score| {
                score.prospect() == Prospect::Win
                    && moves_made + score.winners_moves(board) <= moves
            }),
            Self::Defend | Self::KeepResult => !assessment.verdict().is_error(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    OpenThree,
    DoubleThreat,
    StackedThreat,
    Endgame,
    Defence,
}

impl Theme {
    pub const ALL: [Self; 5] =
        [Self::OpenThree, Self::DoubleThreat, Self::StackedThreat, Self::Endgame, Self::Defence];

    /// As the collection's file has it.
    const fn key(self) -> &'static str {
        match self {
            Self::OpenThree => "open-three",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreat => "stacked-threat",
            Self::Endgame => "endgame",
            Self::Defence => "only-defence",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Game,
    pub theme: Theme,
    /// The moves that the win takes; in a defence, the longest win that a wrong move allows.
    pub depth: usize,
}

impl Puzzle {
    pub fn goal(&self) -> Goal {
        if self.theme == Theme::Defence { Goal::Defend } else { Goal::WinIn(self.depth) }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.depth {
            ..=3 => Difficulty::Easy,
            4..=5 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// Its line in the collection: theme, depth and moves, between tabs.
    pub(super) fn to_line(&self) -> String {
        format!("{}\t{}\t{}\n", self.theme.key(), self.depth, notation::letters(&self.position))
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (theme, depth, moves) = (fields.next()?, fields.next()?, fields.next()?);
        Some(Self {
            position: position_for_player_one(moves)?,
            theme: Theme::ALL.into_iter().find(|it| it.key() == theme)?,
            depth: depth.parse().ok()?,
        })
    }
}

/// The moves on the standard board, started by whoever leaves player 1 to move.
pub(super) fn position_for_player_one(moves: &str) -> Option<Game> {
    notation::read_word(moves, Size::STANDARD, Player::BOTH[moves.len() % 2]).ok()
}

pub fn collection() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        include_str!("../../assets/puzzles.tsv").lines().filter_map(Puzzle::from_line).collect()
    });
    &PUZZLES
}

/// The same puzzle for everyone on a day. The stride is a prime, so all come up before one repeats.
pub fn daily(day: usize) -> Option<&'static Puzzle> {
    collection().get((day * 7919).checked_rem(collection().len())?)
}
