//! What keeps each rung from playing its best: what it overlooks, and what it likes too much.

use fastrand::Rng;

use super::heuristic::{RootMove, Sight};
use super::level::Level;
use crate::rules::{Board, Direction, Move};

pub struct Manner {
    pub sight: Sight,
    /// Moves this many points apart can look alike.
    noise: i32,
    pub nodes: u64,
    habit: Habit,
}

/// A liking that an opponent can notice and exploit.
#[derive(Clone, Copy)]
enum Habit {
    None,
    StaysLow,
    ClimbsOnTheOpponent,
    ThreatensAtOnce,
    BlocksEveryTwo,
    HugsTheMiddle,
}

impl Manner {
    pub fn of(level: Level, rng: &mut Rng) -> Self {
        let (all, upright): (&[Direction], &[Direction]) = (&Direction::ALL, &[Direction::Up]);
        let straight: &[Direction] = &[Direction::Up, Direction::Across];
        let looks_ahead = level == Level::Climber && rng.u8(0..100) < 35;
        let mut mostly =
            |percent, usual, other| if rng.u8(0..100) < percent { usual } else { other };
        let (plies, directions, noise, nodes, habit) = match level {
            // Like a small child, Beginner mostly builds towers.
            Level::Beginner => (1, mostly(80, upright, straight), 12, 1_000, Habit::None),
            Level::RowBuilder => (1, straight, 16, 1_000, Habit::StaysLow),
            Level::Climber => {
                (if looks_ahead { 2 } else { 1 }, straight, 20, 1_000, Habit::ClimbsOnTheOpponent)
            }
            Level::Easy => (2, mostly(60, straight, all), 40, 10_000, Habit::None),
            Level::Attacker => (2, mostly(20, straight, all), 30, 10_000, Habit::ThreatensAtOnce),
            Level::Defender => (3, all, 58, 50_000, Habit::BlocksEveryTwo),
            Level::Medium => (3, all, 22, 50_000, Habit::None),
            Level::Trapper => (5, all, 12, 50_000, Habit::HugsTheMiddle),
            Level::Waiter => (8, all, 30, 100_000, Habit::None),
            Level::Hard => (9, all, 6, 150_000, Habit::None),
            Level::Finisher => (9, all, 4, 300_000, Habit::None),
            // Master comes here where the network has no say.
            Level::Master => (Sight::FULL.plies, all, 4, u64::MAX, Habit::None),
        };
        Self {
            sight: Sight { plies, directions, parity: level >= Level::Waiter },
            noise,
            nodes,
            habit,
        }
    }

    /// Every legal move, with its noise and what the habit adds.
    pub fn root_moves(&self, board: &Board, rng: &mut Rng) -> Vec<RootMove> {
        let mut bonus = |chosen| rng.i32(0..=self.noise) + self.habit.liking(board, chosen);
        board.legal_moves().map(|chosen| RootMove::new(board, chosen, bonus(chosen))).collect()
    }
}

impl Habit {
    /// The points that the habit adds to a move.
    fn liking(self, board: &Board, chosen: Move) -> i32 {
        let Move::Drop(column) = chosen else { return 0 };
        let (Ok(cell), me) = (board.landing(column), board.to_move()) else { return 0 };
        let (applies, points) = match self {
            Self::None => return 0,
            Self::StaysLow => return -6 * cell.height() as i32,
            Self::ClimbsOnTheOpponent => {
                (board.top(column).and_then(|it| board.at(it)) == Some(me.opponent()), 14)
            }
            Self::ThreatensAtOnce => {
                (board.after(column).is_ok_and(|next| next.winning_drops(me).next().is_some()), 30)
            }
            Self::BlocksEveryTwo => (
                board
                    .begun_lines(cell, me.opponent())
                    .any(|(it, discs)| discs + 2 == it.cells.len()),
                25,
            ),
            Self::HugsTheMiddle => (board.size().off_centre(column) <= 2, 20),
        };
        if applies { points } else { 0 }
    }
}
