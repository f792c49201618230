//! The choice among moves whose results are known.

use std::time::Duration;

use fastrand::Rng;

use super::budget::Budget;
use super::score::{Prospect, Score};
use super::solver::Solver;
use crate::rules::{Board, Column, Move, Rules};

/// With more empty cells than this, only a quick finish is found in time, and that is found at once.
const SOLVABLE_CELLS: usize = 44;
/// Counting traps is a luxury, so it gets this many nodes for each reply and no more.
const TRAP_NODES: u64 = 400_000;

/// While fewer discs are down on the standard board, a strong rung varies its play, or one line
/// learnt by heart would beat it every time.
const VARIED_DISCS: usize = 12;

fn is_varied(board: &Board) -> bool {
    board.rules() == Rules::CLASSIC && board.discs() < VARIED_DISCS
}

/// The moves with the same result as `score`, and within one point of it.
fn moves_near(
    score: Score,
    board: &Board,
    solver: &Solver,
    budget: &Budget,
) -> Option<Vec<Column>> {
    let is_near =
        |other: Score| other.prospect() == score.prospect() && other.0.abs_diff(score.0) <= 1;
    let scores = solver.score_moves(board, budget)?;
    Some(scores.into_iter().filter(|&(_, it)| is_near(it)).map(|(column, _)| column).collect())
}

/// What Master chooses among in an opening that it cannot win. `None` in any other position.
pub fn stubborn_defences(board: &Board, solver: &Solver, budget: &Budget) -> Option<Vec<Column>> {
    let best = is_varied(board).then(|| solver.score(board, budget))??;
    let must_defend = best.prospect() != Prospect::Win
        && board.winning_drops(board.to_move().opponent()).next().is_none();
    must_defend.then(|| moves_near(best, board, solver, budget))?
}

/// In the opening, any move that is no better and no worse than `chosen`.
pub fn in_place_of(
    chosen: Move,
    board: &Board,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Column> {
    let score = is_varied(board).then(|| solver.score(&board.after(chosen).ok()?, budget))??;
    rng.choice(moves_near(-score, board, solver, budget)?)
}

/// A perfect move: always on the standard board, elsewhere if a part of `time` is enough to prove one.
pub fn exact_move(
    board: &Board,
    time: Duration,
    solver: &Solver,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Column> {
    if let Some(defences) = stubborn_defences(board, solver, budget) {
        return rng.choice(defences);
    }
    let timed = budget.within(time / if board.empty_cells() > SOLVABLE_CELLS { 16 } else { 5 });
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
