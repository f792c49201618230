//! How every rung opens under the swap rule, and when it swaps.

use std::time::Duration;

use fastrand::Rng;

use super::analysis::Analysis;
use super::budget::Budget;
use super::solver::Solver;
use crate::rules::{Board, Cell, Move};

/// The question is only which side is better, so every level gives it this much, or its own time if less.
const TIME: Duration = Duration::from_millis(400);

/// The most even first move, or the swap if the first move was too good. `None` leaves the choice
/// of a reply to the level.
pub fn choose(
    board: &Board,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Move> {
    let analysis = Analysis::of(board, TIME.min(time / 2), solver, budget, &mut |_| {})?;
    let (_, best) = analysis.best(board)?;
    let equals: Vec<_> =
        analysis.moves().iter().filter(|(_, it)| it.rank() == best.rank()).collect();
    if board.discs() == 0 {
        rng.choice(equals).map(|&(chosen, _)| chosen)
    } else {
        // Where perfect play draws either way, a disc near the middle is the easier side to have.
        let is_central =
            |cell: Cell| 3 * board.size().off_centre(cell.column()) < board.size().columns();
        let is_best = equals.iter().any(|(chosen, _)| *chosen == Move::Swap);
        let is_worth_it = equals.len() == 1 || board.cell_of(Move::Swap).is_some_and(is_central);
        (is_best && is_worth_it).then_some(Move::Swap)
    }
}
