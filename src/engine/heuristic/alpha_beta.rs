//! A principal variation search: alpha-beta that asks of every move but the first only whether it
//! is better, and asks that of unpromising moves with less depth.

use std::cmp::Reverse;

use super::table::{Bound, Transposition, TranspositionTable};
use super::tree::{GameTree, HISTORY_SLOTS, INFINITY, PLY, TreeNode, WIN, is_decisive};
use crate::engine::budget::Budget;
use crate::engine::cpu::{Cpu, Fastest};
use crate::engine::move_code::{MoveCode, MoveSet};
use crate::engine::score::Prospect;
use crate::rules::Size;

/// Forced moves cost no depth, and with pops they could go on for ever.
const LONGEST_LINE: i32 = 128;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// The promise that a move gains each time its history doubles.
const HISTORY_WEIGHT: i32 = 4;
/// A move that would lose this much more than all of its depth is not tried.
const OVERDRAFT: i32 = 3 * PLY / 2;
/// How many points a search may stray from an evaluation that can stand in for it.
const FUTILITY_MARGIN: i32 = 100;
const FUTILITY_MARGIN_PER_PLY: i32 = 60;

pub struct AlphaBeta<T> {
    pub(super) tree: T,
    /// In plies.
    pub(super) deepest: i32,
    pub(super) budget: Budget,
    pub(super) nodes: u64,
    /// Moves made since the root.
    ply: i32,
    table: TranspositionTable,
    /// How much each move has refuted, for the side to move at the root and for the other.
    history: [[i32; HISTORY_SLOTS]; 2],
    cpu: Fastest,
}

impl<T: GameTree> AlphaBeta<T> {
    /// It goes up to `deepest` plies, and its table has two to the power of `table_bits` slots.
    pub fn new(tree: T, deepest: i32, table_bits: u32) -> Self {
        Self {
            tree,
            deepest,
            budget: Budget::default(),
            nodes: 0,
            ply: 0,
            table: TranspositionTable::new(table_bits),
            history: [[0; _]; 2],
            cpu: Fastest::detect(),
        }
    }

    /// The points of a move, or a bound where they lie outside the window. `None` once stopped.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        code: MoveCode,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let undo = self.tree.play(code);
        self.ply += 1;
        let points = self.search(depth - PLY, -beta, -alpha);
        self.ply -= 1;
        self.tree.take_back(undo);
        Some(-points?)
    }

    /// The same for a move that is expected to be no better than `alpha`, which is quicker to show.
    #[inline(always)]
    pub(super) fn search_later_move(
        &mut self,
        code: MoveCode,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let points = self.search_move(code, depth - reduction, alpha, alpha + 1)?;
        let was_reduced = reduction > 0 && depth > PLY;
        if points > alpha && (was_reduced || points < beta) {
            self.search_move(code, depth, alpha, beta)
        } else {
            Some(points)
        }
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && self.budget.is_spent(self.nodes) {
            return None;
        }
        // A player who looks one move ahead does not see even a winning reply.
        let looks_on = self.deepest > 1 && self.ply < LONGEST_LINE;
        self.cpu.run(
            #[inline(always)]
            || match if looks_on { self.tree.node(depth) } else { TreeNode::Leaf } {
                TreeNode::Decided(Prospect::Win) => Some(WIN - T::HASTE * self.ply),
                TreeNode::Decided(Prospect::Draw) => Some(0),
                TreeNode::Decided(Prospect::Loss) => Some(T::HASTE * (self.ply + 1) - WIN),
                TreeNode::Leaf => Some(self.tree.evaluate()),
                TreeNode::Forced(code) => self.search_move(code, depth + PLY, alpha, beta),
                TreeNode::Branch(moves) => self.branch(moves, depth, alpha, beta),
            },
        )
    }

    #[inline(always)]
    fn branch(&mut self, moves: MoveSet, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (hash, side) = (self.tree.hash(), self.ply as usize % 2);
        let known = self.table.get(hash);
        if let Some(known) = known.filter(|it| i32::from(it.depth) >= depth) {
            let points = Self::delayed(known.points, self.ply);
            match known.bound {
                Bound::Lower | Bound::Exact if points >= beta => return Some(points),
                Bound::Upper | Bound::Exact if points <= alpha => return Some(points),
                _ => {}
            }
        }

        let mut order = [(Reverse(0), 0, 0); 2 * Size::MAX];
        let (mut count, mut most) = (0, i32::MIN);
        {
            let (promise_of, evaluation) = self.tree.rank();
            if evaluation.is_some_and(|points| is_futile(points, depth, alpha, beta)) {
                return evaluation;
            }
            for code in moves.codes() {
                let (promise, slot) = (promise_of(code), self.tree.history_slot(code));
                let credit = HISTORY_WEIGHT * self.history[side][slot].max(1).ilog2() as i32;
                let was_best = known.is_some_and(|it| it.best == code);
                let urgency = if was_best { i32::MAX } else { promise + credit };
                order[count] = (Reverse(urgency), code, promise);
                (count, most) = (count + 1, most.max(promise));
            }
        }
        order[..count].sort_unstable();

        let (mut best, mut best_code) =
            (if moves.can_take_draw { 0 } else { -INFINITY }, order[0].1);
        for (tried, &(_, code, promise)) in order[..count].iter().enumerate() {
            let (floor, reduction) = (alpha.max(best), T::reduction(depth, tried, most - promise));
            // A loss is claimed only when every move has been tried.
            let has_a_way_out = best > 0 || !is_decisive(best);
            if best >= beta || has_a_way_out && reduction > depth.max(0) + OVERDRAFT {
                break;
            }
            let points = match tried {
                0 => self.search_move(code, depth, floor, beta)?,
                _ => self.search_later_move(code, depth, reduction, floor, beta)?,
            };
            if points > if T::RANKS_WELL { floor } else { best } {
                best_code = code;
            }
            best = best.max(points);
        }

        let bound = if best >= beta {
            let history = &mut self.history[side][self.tree.history_slot(best_code)];
            *history = history.saturating_add((depth / PLY).pow(2));
            Bound::Lower
        } else if best > alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let (points, depth) = (Self::delayed(best, -self.ply), depth as i16);
        self.table.insert(Transposition { hash, points, bound, depth, best: best_code });
        Some(best)
    }

    /// The points of the same result, `plies` later.
    #[inline(always)]
    fn delayed(points: i32, plies: i32) -> i32 {
        if is_decisive(points) { points - points.signum() * T::HASTE * plies } else { points }
    }
}

/// Whether `evaluation` lies so far outside the window that a search would hardly bring it back.
#[inline(always)]
fn is_futile(evaluation: i32, depth: i32, alpha: i32, beta: i32) -> bool {
    let margin = FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * depth / PLY;
    !is_decisive(beta) && evaluation - margin >= beta
        || !is_decisive(alpha) && evaluation + 2 * margin <= alpha
}

/// For a game against itself.
#[cfg(any(test, feature = "maintain"))]
impl<T: GameTree> AlphaBeta<T> {
    pub fn tree(&self) -> &T {
        &self.tree
    }

    /// Moves the root on, and keeps what has been learnt.
    pub fn play(&mut self, code: MoveCode) {
        self.tree.play(code);
        self.history.swap(0, 1);
    }
}
