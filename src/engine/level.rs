//! The computer's five levels, and how each chooses a move.

use std::time::Duration;

use fastrand::Rng;

use super::estimate::{self, Candidate, Sight};
use super::{Budget, Solver, master};
use crate::rules::{Board, Column, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    Easy,
    #[default]
    Medium,
    Hard,
    Master,
}

/// What keeps a level from playing its best.
struct Manner {
    sight: Sight,
    /// Moves this many points apart can look alike.
    noise: i32,
    nodes: u64,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// A move for `board`, or `None` if the game is over or `budget` was cancelled.
    ///
    /// The levels below Master stop by depth and node count, long before `time` on any ordinary
    /// machine, so the same seed gives the same move.
    pub fn choose(
        self,
        board: &Board,
        seed: u64,
        time: Duration,
        solver: &Solver,
        budget: &Budget,
    ) -> Option<Column> {
        let mut rng = Rng::with_seed(mix(seed, board));
        if let Some(win) = rng.choice(board.winning_drops(board.to_move()).collect::<Vec<_>>()) {
            return Some(win.column());
        }
        let timed = budget.within(time);
        let exact = |rng: &mut Rng| {
            (self == Self::Master).then(|| master::exact_move(board, time, solver, budget, rng))?
        };
        let column =
            self.noticed_block(board, &mut rng).or_else(|| exact(&mut rng)).or_else(|| {
                let Manner { sight, noise, nodes } = self.manner(&mut rng);
                let candidates: Vec<_> = board
                    .legal_moves()
                    .map(|column| Candidate { column, noise: rng.i32(0..=noise) })
                    .collect();
                estimate::best_move(board, &candidates, sight, &timed.with_nodes(nodes))
            });
        column.filter(|_| !budget.is_cancelled())
    }

    fn noticed_block(self, board: &Board, rng: &mut Rng) -> Option<Column> {
        let opponent = board.to_move().opponent();
        let mut threats = board.winning_drops(opponent);
        let block = threats.find(|&cell| {
            let is_diagonal = board
                .line_completed_by(cell, opponent)
                .is_some_and(|line| line.direction.is_diagonal());
            self != Self::Beginner || !is_diagonal && rng.u8(0..100) < 40
        });
        block.map(|cell| cell.column())
    }

    fn manner(self, rng: &mut Rng) -> Manner {
        let all: &[Direction] = &Direction::ALL;
        let (upright, straight): (&[Direction], &[Direction]) =
            (&[Direction::Up], &[Direction::Up, Direction::Across]);
        let (depth, directions, parity, noise, nodes) = match self {
            // Like a small child, Beginner mostly builds towers.
            Self::Beginner => {
                (1, if rng.u8(0..100) < 80 { upright } else { straight }, false, 12, 1_000)
            }
            Self::Easy => (2, if rng.u8(0..100) < 60 { straight } else { all }, false, 40, 10_000),
            Self::Medium => (3, all, false, 22, 50_000),
            Self::Hard => (9, all, true, 6, 150_000),
            Self::Master => (Sight::FULL.depth, all, true, 3, u64::MAX),
        };
        Manner { sight: Sight { depth, directions, parity }, noise, nodes }
    }
}

/// Makes one seed serve a whole game: each position draws numbers of its own.
fn mix(seed: u64, board: &Board) -> u64 {
    board.size().each_cell().fold(seed, |state, cell| {
        let disc = board.at(cell).map_or(0, |player| 1 + u64::from(player == board.to_move()));
        (state.rotate_left(23) ^ disc).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}
