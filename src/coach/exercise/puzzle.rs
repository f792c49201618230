//! Positions to solve, and the collection that comes with the game.

use std::sync::LazyLock;

use super::goal::Goal;
use crate::coach::tactics::{safe_moves, winning_drop};
use crate::notation;
use crate::rules::{Board, Game, Player, Rules, Size};

/// Earlier positions are slow to solve and look alike.
const FEWEST_DISCS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    MakeFour,
    OpenThree,
    DoubleThreat,
    StackedThreat,
    Endgame,
    OddAndEven,
    Defence,
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::MakeFour,
        Self::OpenThree,
        Self::DoubleThreat,
        Self::StackedThreat,
        Self::Endgame,
        Self::OddAndEven,
        Self::Defence,
    ];

    /// As the collection's file has it.
    const fn key(self) -> &'static str {
        match self {
            Self::MakeFour => "make-four",
            Self::OddAndEven => "odd-and-even",
            Self::OpenThree => "open-three",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreat => "stacked-threat",
            Self::Endgame => "endgame",
            Self::Defence => "only-defence",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Difficulty {
    #[default]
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
    /// From 0 to 100: mostly how often the levels below Master fail at it.
    pub hardness: usize,
}

impl Puzzle {
    pub fn goal(&self) -> Goal {
        if self.theme == Theme::Defence { Goal::Defend } else { Goal::WinIn(self.depth) }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.hardness {
            ..30 => Difficulty::Easy,
            30..55 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// Its line in the collection: theme, depth, hardness and moves, between tabs.
    #[cfg(any(test, feature = "maintain"))]
    pub(super) fn to_line(&self) -> String {
        let Self { position, theme, depth, hardness } = self;
        format!("{}\t{depth}\t{hardness}\t{}\n", theme.key(), notation::letters(position))
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let [theme, depth, hardness, moves] = [(); 4].map(|()| fields.next());
        Some(Self {
            position: position_for_player_one(moves?)?,
            theme: Theme::ALL.into_iter().find(|it| Some(it.key()) == theme)?,
            depth: depth?.parse().ok()?,
            hardness: hardness?.parse().ok()?,
        })
    }
}

/// What every puzzle has: a game under way, and a real choice among moves that look safe.
pub fn is_puzzle_like(board: &Board) -> bool {
    board.rules() == Rules::CLASSIC
        && board.discs() >= FEWEST_DISCS
        && winning_drop(board).is_none()
        && safe_moves(board).count() >= 3
}

/// The moves on the standard board, started by whoever leaves player 1 to move.
pub(super) fn position_for_player_one(moves: &str) -> Option<Game> {
    notation::read_word(moves, Size::STANDARD, Player::BOTH[moves.len() % 2]).ok()
}

/// Each theme's puzzles, the easiest first.
pub fn collection() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        include_str!("../../../assets/puzzles.tsv").lines().filter_map(Puzzle::from_line).collect()
    });
    &PUZZLES
}

/// The `count` puzzles nearest to `hardness` among those that are open, or among all if none is.
pub fn nearest_puzzles(
    hardness: usize,
    count: usize,
    is_open: impl Fn(&Puzzle) -> bool,
) -> Vec<&'static Puzzle> {
    let mut puzzles: Vec<_> = collection().iter().collect();
    puzzles.sort_by_key(|puzzle| puzzle.hardness.abs_diff(hardness));
    let open: Vec<_> = puzzles.iter().copied().filter(|it| is_open(it)).take(count).collect();
    puzzles.truncate(count);
    if open.is_empty() { puzzles } else { open }
}
