//! How a won game goes on between strong players, which is the test of whether a cell is a cause.

use fastrand::Rng;

use crate::coach::tactics::{Fork, winning_drop};
use crate::engine::{Budget, Solver};
use crate::rules::{Board, Cell, Column, Line, Outcome, Player};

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
        let mut columns: Vec<_> = board.open_columns().collect();
        rng.shuffle(&mut columns);
        let margin = i32::from(board.to_move() != winner);
        cells.push(board.drop_disc(solver.first_within(&board, columns, margin, budget)?).ok()?);
    }
    (board.outcome() == Some(Outcome::Win(winner))).then_some(cells)
}

/// The best defence against a winner who keeps out of the columns of `threats`, with the loser to
/// move. `None` unless that wins, and on one of those cells.
pub fn waiting_out(
    board: &Board,
    threats: &[Cell],
    solver: &Solver,
    budget: &Budget,
) -> Option<Vec<Column>> {
    let (mut board, mut line) = (board.clone(), Vec::new());
    loop {
        let (defence, _) = solver.best_move(&board, budget)?;
        board.play(defence).ok()?;
        line.push(defence);
        if let Some(cell) = winning_drop(&board) {
            line.push(cell.column());
            return threats.contains(&cell).then_some(line);
        }
        let elsewhere =
            board.open_columns().filter(|&it| threats.iter().all(|cell| cell.column() != it));
        let any_win = solver.score(&board, budget)?.value() - 1;
        let wait = solver.first_within(&board, elsewhere, any_win, budget)?;
        board.play(wait).ok()?;
        line.push(wait);
    }
}

/// The threat that wins the game which `cells` finish, and then the other of a fork: which of its
/// two gets blocked is chance.
pub fn deciding_threats(board: &Board, cells: &[Cell]) -> Vec<(Cell, Line)> {
    let &[ref earlier @ .., _, won_at] = cells else { return Vec::new() };
    let mut board = board.clone();
    earlier.iter().for_each(|cell| _ = board.play(cell.column()));
    let winner = board.to_move().opponent();
    let fork = Fork::of(&board, winner).into_iter().flat_map(Fork::cells);
    let threats = [won_at].into_iter().chain(fork.filter(|&it| it != won_at));
    threats.filter_map(|cell| Some((cell, board.line_completed_by(cell, winner)?))).collect()
}
