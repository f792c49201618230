//! The twelve rungs of the ladder, and how each chooses a move.

use std::time::Duration;

use fastrand::Rng;

use super::lookahead::{self, Candidate};
use super::manner::Manner;
use super::{Budget, Solver, estimate, master};
use crate::rules::{Board, Column};

/// Five rungs have the names of levels, and the others are called after their habits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    RowBuilder,
    Climber,
    Easy,
    Attacker,
    Defender,
    #[default]
    Medium,
    Trapper,
    Waiter,
    Hard,
    Finisher,
    Master,
}

impl Level {
    pub const ALL: [Self; 12] = [
        Self::Beginner,
        Self::RowBuilder,
        Self::Climber,
        Self::Easy,
        Self::Attacker,
        Self::Defender,
        Self::Medium,
        Self::Trapper,
        Self::Waiter,
        Self::Hard,
        Self::Finisher,
        Self::Master,
    ];
    pub const NAMED: [Self; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// From 1 to 12.
    pub const fn rung(self) -> usize {
        self as usize + 1
    }

    pub fn on_rung(rung: usize) -> Option<Self> {
        Self::ALL.get(rung.checked_sub(1)?).copied()
    }

    /// The named level that this rung is, or else the nearest below it.
    pub fn named(self) -> Self {
        Self::NAMED.into_iter().rfind(|&named| named <= self).unwrap_or(Self::Beginner)
    }

    /// A move for `board`, or `None` if the game is over or `budget` was cancelled.
    ///
    /// Up to Hard, a search stops by depth and node count, long before `time` on any ordinary
    /// machine, so the same seed gives the same move.
    pub fn choose(
        self,
        board: &Board,
        seed: u64,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Column> {
        board.legal_moves().next()?;
        let mut rng = Rng::with_seed(mix(seed, board));
        if let Some(win) = rng.choice(board.winning_drops(board.to_move()).collect::<Vec<_>>()) {
            return Some(win.column());
        }
        let timed = budget.within(time);
        let exact = |rng: &mut Rng| {
            self.plays_exactly(board, rng)
                .then(|| master::exact_move(board, time, solver, budget, rng))?
        };
        let judged = |rng: &mut Rng| {
            (self == Self::Master).then(|| estimate::best_move(board, &timed, rng))?
        };
        let column = self
            .noticed_block(board, &mut rng)
            .or_else(|| exact(&mut rng))
            .or_else(|| judged(&mut rng))
            .or_else(|| {
                let Manner { sight, noise, nodes, habit } = Manner::of(self, &mut rng);
                let candidate = |column| Candidate {
                    column,
                    noise: rng.i32(0..=noise) + habit.liking(board, column),
                };
                let candidates: Vec<_> = board.legal_moves().map(candidate).collect();
                lookahead::best_move(board, &candidates, sight, &timed.with_nodes(nodes))
            });
        column.filter(|_| !budget.is_cancelled())
    }

    /// The rung below Master plays half of its moves in the first two fifths of the game like Hard.
    fn plays_exactly(self, board: &Board, rng: &mut Rng) -> bool {
        let is_early = 5 * board.discs() < 2 * board.size().cells();
        self == Self::Master || self == Self::Finisher && !(is_early && rng.u8(0..100) < 50)
    }

    /// Like children, the first three rungs overlook threats, and most of all those on a diagonal.
    fn noticed_block(self, board: &Board, rng: &mut Rng) -> Option<Column> {
        let (straight, diagonal) = match self {
            Self::Beginner => (40, 0),
            Self::RowBuilder => (50, 20),
            Self::Climber => (95, 50),
            _ => {
                return board
                    .winning_drops(board.to_move().opponent())
                    .next()
                    .map(|it| it.column());
            }
        };
        let opponent = board.to_move().opponent();
        let block = board.winning_drops(opponent).find(|&cell| {
            let line = board.line_completed_by(cell, opponent);
            let percent =
                if line.is_some_and(|it| it.direction.is_diagonal()) { diagonal } else { straight };
            percent > 0 && rng.u8(0..100) < percent
        });
        block.map(|cell| cell.column())
    }
}

/// Makes one seed serve a whole game: each position draws numbers of its own.
fn mix(seed: u64, board: &Board) -> u64 {
    board.size().each_cell().fold(seed, |state, cell| {
        let disc = board.at(cell).map_or(0, |player| 1 + u64::from(player == board.to_move()));
        (state.rotate_left(23) ^ disc).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
