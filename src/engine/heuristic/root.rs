//! The top of the search: it goes one ply deeper each time, to choose a move or to estimate one.

use std::cmp::Reverse;

use super::alpha_beta::AlphaBeta;
use super::tree::{GameTree, INFINITY, WIN, is_decisive};
use crate::engine::budget::Budget;
use crate::engine::move_code::code_of;
use crate::engine::score::Estimate;
use crate::rules::{Board, Move, Outcome};

/// A legal move of the position that is searched.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub chosen: Move,
    /// Added to its points, for noise or a habit.
    pub bonus: i32,
    /// Its points, if it ends the game.
    pub ending: Option<i32>,
}

impl RootMove {
    pub fn new(board: &Board, chosen: Move, bonus: i32) -> Self {
        let points = |outcome| match outcome {
            Outcome::Win(winner) if winner == board.to_move() => WIN,
            Outcome::Win(_) => -WIN,
            Outcome::Draw => 0,
        };
        let ending = board.after(chosen).ok().and_then(|next| next.outcome()).map(points);
        Self { chosen, bonus, ending }
    }
}

/// The search of one position, whatever its tree. The first ply ends whatever the budget.
pub trait HeuristicSearch {
    /// The one of `moves` that looks best when `budget` is spent. `None` if there are none.
    fn best_move(&mut self, moves: &[RootMove], budget: &Budget) -> Option<Move>;
    /// `None` if `budget` is spent, or if the search does not go so deep.
    fn estimate(&mut self, root_move: RootMove, plies: i32, budget: &Budget) -> Option<Estimate>;
}

impl<T: GameTree> HeuristicSearch for AlphaBeta<T> {
    fn best_move(&mut self, moves: &[RootMove], budget: &Budget) -> Option<Move> {
        let mut moves = moves.to_vec();
        {
            let promise_of = self.tree.rank();
            moves.sort_by_key(|it| Reverse(code_of(it.chosen).map_or(0, &promise_of)));
        }
        (self.budget, self.nodes) = (Budget::default(), 0);
        let mut choice = None;
        for depth in 1..=self.deepest {
            let mut best = -INFINITY;
            for index in 0..moves.len() {
                let root_move @ RootMove { chosen, bonus, .. } = moves[index];
                let Some(points) = self.search_root_move(root_move, depth, best - bonus) else {
                    return choice;
                };
                if points + bonus > best {
                    (best, choice) = (points + bonus, Some(chosen));
                    moves[..=index].rotate_right(1);
                }
            }
            if is_decisive(best) || moves.len() == 1 || budget.is_spent(self.nodes) {
                break;
            }
            self.budget = budget.clone();
        }
        choice
    }

    fn estimate(&mut self, root_move: RootMove, plies: i32, budget: &Budget) -> Option<Estimate> {
        (self.budget, self.nodes) = (if plies > 1 { budget.clone() } else { Budget::default() }, 0);
        if plies > self.deepest || self.budget.is_spent(0) {
            return None;
        }
        let mut search = |plies| self.search_root_move(root_move, plies, -INFINITY);
        // The evaluation favours the side that moved last, so it swings with the depth.
        let (shallow, deep) = (search(plies)?, search(plies + 1)?);
        let odds = T::odds(shallow.midpoint(deep) as f32);
        Some(if is_decisive(deep) { Estimate(deep) } else { Estimate::of_odds(odds) })
    }
}

impl<T: GameTree> AlphaBeta<T> {
    /// Its points, or a bound if they are `alpha` or less. `None` once stopped.
    fn search_root_move(&mut self, root_move: RootMove, depth: i32, alpha: i32) -> Option<i32> {
        match (root_move.ending, code_of(root_move.chosen)) {
            (None, Some(code)) => self.search_move(code, depth, alpha, INFINITY),
            (ending, _) => ending,
        }
    }
}
