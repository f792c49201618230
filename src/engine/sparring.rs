//! Games that the computer plays against itself, to measure levels and to find puzzles.

use std::time::Duration;

use fastrand::Rng;

use super::{Budget, Level, Solver};
use crate::rules::{Board, Column, Game, Outcome, Player, Size};

#[derive(Clone, Copy, Debug)]
pub enum Sparrer {
    Level(Level),
    /// Wins if it can, blocks if it must, and otherwise moves at random.
    Novice,
}

impl Sparrer {
    fn choose(self, board: &Board, solver: &Solver, rng: &mut Rng) -> Option<Column> {
        match self {
            Self::Level(level) => level.choose(
                board,
                rng.u64(..),
                Duration::from_secs(60),
                solver,
                &Budget::default(),
            ),
            Self::Novice => {
                let mut urgent = board
                    .winning_drops(board.to_move())
                    .chain(board.winning_drops(board.to_move().opponent()));
                urgent
                    .next()
                    .map(|cell| cell.column())
                    .or_else(|| rng.choice(board.legal_moves().collect::<Vec<_>>()))
            }
        }
    }
}

/// A whole game on the standard board between player 1 and player 2, who starts if `seed` is odd.
pub fn play(players: [Sparrer; 2], seed: u64, solver: &Solver) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(Size::STANDARD, Player::BOTH[seed as usize % 2]);
    while let Some(column) =
        players[game.board().to_move() as usize].choose(game.board(), solver, &mut rng)
    {
        game.play(column).expect("every player chooses among the legal moves");
    }
    game
}

/// Player 1's share of the points over `games`, a draw counting half.
pub fn share(players: [Sparrer; 2], games: u64, solver: &Solver) -> f64 {
    let points = |seed| match play(players, seed, solver).outcome() {
        Some(Outcome::Win(Player::One)) => 1.0,
        Some(Outcome::Win(Player::Two)) => 0.0,
        _ => 0.5,
    };
    (0..games).map(points).sum::<f64>() / games as f64
}
