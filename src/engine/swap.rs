//! How every rung opens under a swap rule, and when it swaps.

use std::time::Duration;

use fastrand::Rng;

use super::analysis::{ALIKE, Analysis};
use super::budget::Budget;
use super::score::Evaluation;
use super::solver::Solver;
use crate::rules::{Board, Move};

/// The question is only which side is better, so every level gives it this much, or its own time if less.
const TIME: Duration = Duration::from_millis(400);

/// A disc of an even opening, or the swap if that side is the better. `None` leaves the choice of
/// a reply to the level.
pub fn choose(
    board: &Board,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Move> {
    let time = TIME.min(time / 2);
    if board.discs_before_swap() > 0 {
        return even_disc(board, time, solver, budget, rng).map(|(chosen, _)| chosen);
    }
    let analysis = Analysis::of(board, time, solver, budget, &mut |_| {})?;
    let (_, best) = analysis.best(board)?;
    let equals = analysis.moves().iter().filter(|(_, it)| it.rank() == best.rank()).count();
    let is_best = analysis.of_move(Move::Swap)?.rank() == best.rank();
    (is_best && (equals == 1 || first_side_is_central(board))).then_some(Move::Swap)
}

/// Where perfect play draws either way, the discs near the middle are the easier side to have.
fn first_side_is_central(board: &Board) -> bool {
    let size = board.size();
    let central = board.occupied().filter(|it| 3 * size.off_centre(it.0.column()) < size.columns());
    central.map(|(_, owner)| if owner == board.to_move() { -1 } else { 1 }).sum::<i32>() > 0
}

/// Any disc with which the opening can end up even, or else the nearest to that, with its value.
fn even_disc(
    board: &Board,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<(Move, Evaluation)> {
    if board.discs_before_swap() == 1 {
        let analysis = Analysis::of(board, time, solver, budget, &mut |_| {})?;
        let (_, best) = analysis.best(board)?;
        let is_as_good = |(_, it): &&(Move, Evaluation)| match best.result() {
            Some(_) => it.rank() == best.rank(),
            None => it.chances() + ALIKE >= best.chances(),
        };
        return rng.choice(Vec::from_iter(analysis.moves().iter().filter(is_as_good))).copied();
    }
    let (mut successors, timed) = (Vec::from_iter(board.successors()), budget.within(time));
    rng.shuffle(&mut successors);
    let mut best = None::<(Move, Evaluation)>;
    for (column, next) in successors {
        let Some((_, value)) = even_disc(&next, time / 6, solver, budget, rng) else { continue };
        best = best.filter(|it| it.1.rank() >= value.rank()).or(Some((column.into(), value)));
        if value.chances() + ALIKE >= 0.5 || timed.is_spent(0) {
            break;
        }
    }
    best
}
