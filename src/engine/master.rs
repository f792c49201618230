//! Master's choice among moves whose results are known.

use std::time::Duration;

use fastrand::Rng;

use super::budget::Budget;
use super::score::{Prospect, Score};
use super::solver::Solver;
use crate::rules::{Board, Column, Rules};

/// With more empty cells than this, a solve does not end in time and would only shorten the estimate.
const SOLVABLE_CELLS: usize = 64;
/// Counting traps is a luxury, so it gets this many nodes for each reply and no more.
const TRAP_NODES: u64 = 400_000;

/// A perfect move: always on the standard board, elsewhere if half of `time` is enough to prove one.
pub fn exact_move(
    board: &Board,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Column> {
    if board.empty_cells() > SOLVABLE_CELLS {
        return None;
    }
    let timed = budget.within(time / 2);
    let proving = if board.rules() == Rules::CLASSIC { budget } else { &timed };
    let best = solver.score(board, proving)?;
    let mut moves: Vec<_> = board.successors().collect();
    rng.shuffle(&mut moves);

    let mut keepers = Vec::new();
    for (column, next) in moves {
        let score = match best.prospect() {
            Prospect::Loss => solver.score(&next, proving).map(|reply| Some(-reply)),
            _ => solver
                .reaches(&next, Score(1 - best.0), proving)
                .map(|is_worse| (!is_worse).then_some(best)),
        };
        match score {
            Some(Some(_)) if best.prospect() == Prospect::Win => return Some(column),
            Some(Some(score)) => keepers.push((column, next, score)),
            Some(None) => {}
            None if best.prospect() == Prospect::Loss => return None,
            None => break,
        }
    }
    if keepers.len() > 1 {
        let counting = budget.within(time / 2).with_nodes(TRAP_NODES);
        let counting =
            if board.rules() == Rules::CLASSIC { counting } else { counting.within(time / 3) };
        keepers.sort_by_cached_key(|(_, next, score)| {
            ways_to_go_wrong(next, -*score, solver, &counting)
        });
    }
    keepers.pop().map(|(column, ..)| column)
}

/// The replies that look safe but give up the opponent's result, and one more for each further
/// turn that a win takes them. A win in one cannot be missed.
fn ways_to_go_wrong(board: &Board, score: Score, solver: &Solver, budget: &Budget) -> usize {
    let turns = score.winners_moves(board);
    if turns == 1 {
        return 0;
    }
    let throws_it_away = |next: &Board| {
        let looks_safe = next.winning_drops(next.to_move()).next().is_none();
        looks_safe && solver.reaches(next, Score(1 - score.0.signum()), budget) == Some(true)
    };
    turns + board.successors().filter(|(_, next)| throws_it_away(next)).count()
}
