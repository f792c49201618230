//! How a won game goes on between strong players, which is the test of whether a cell is a cause.

use fastrand::Rng;

use crate::engine::{Budget, Solver};
use crate::rules::{Board, Cell, Outcome, Player};

/// The cells of one continuation, up to the winning disc. The winner takes any fastest win, and the
/// loser any move within one point of the best. `None` unless `winner` wins, within `budget`.
pub fn near_best(
    board: &Board,
    winner: Player,
    rng: &mut Rng,
    solver: &Solver,
    budget: &Budget,
) -> Option<Vec<Cell>> {
    let (mut board, mut cells) = (board.clone(), Vec::new());
    while board.outcome().is_none() {
        let mut columns: Vec<_> = board.legal_moves().collect();
        rng.shuffle(&mut columns);
        let margin = i32::from(board.to_move() != winner);
        cells.push(board.play(solver.first_within(&board, columns, margin, budget)?).ok()?);
    }
    (board.outcome() == Some(Outcome::Win(winner))).then_some(cells)
}
