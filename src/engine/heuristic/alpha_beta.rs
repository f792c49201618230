//! A principal variation search: alpha-beta that asks of every move but the first only whether it
//! is better, and asks that of unpromising moves with less depth.

use std::cmp::Reverse;

use super::table::{Bound, Transposition, TranspositionTable};
use super::tree::{GameTree, HISTORY_SLOTS, INFINITY, TreeNode, WIN, is_decisive};
use crate::engine::budget::Budget;
use crate::engine::cpu::Fastest;
use crate::engine::move_code::{MoveCode, MoveSet};
use crate::engine::score::Prospect;
use crate::rules::Size;

/// Forced moves cost no depth, and with pops they could go on for ever.
const LONGEST_LINE: i32 = 128;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// The promise that a move gains each time its history doubles.
const HISTORY_WEIGHT: i32 = 4;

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
        let points = self.search(depth - 1, -beta, -alpha);
        self.ply -= 1;
        self.tree.take_back(undo);
        Some(-points?)
    }

    /// The same for a move that is expected to be no better than `alpha`, which is quicker to show.
    #[inline(always)]
    fn search_later_move(
        &mut self,
        code: MoveCode,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let points = self.search_move(code, depth - reduction, alpha, alpha + 1)?;
        let was_reduced = reduction > 0 && depth > 1;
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
        self.cpu.run_scalar(
            #[inline(always)]
            || match if looks_on { self.tree.node(depth) } else { TreeNode::Leaf } {
                TreeNode::Decided(Prospect::Win) => Some(WIN - T::HASTE * self.ply),
                TreeNode::Decided(Prospect::Draw) => Some(0),
                TreeNode::Decided(Prospect::Loss) => Some(T::HASTE * (self.ply + 1) - WIN),
                TreeNode::Leaf => Some(self.tree.evaluate()),
                TreeNode::Forced(code) => self.search_move(code, depth + 1, alpha, beta),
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

        let (mut order, mut count) = ([(Reverse(0), 0); 2 * Size::MAX], 0);
        {
            let promise_of = self.tree.rank();
            for code in moves.codes() {
                let slot = self.tree.history_slot(code);
                let credit = HISTORY_WEIGHT * self.history[side][slot].max(1).ilog2() as i32;
                let was_best = known.is_some_and(|it| it.best == code);
                let urgency = if was_best { i32::MAX } else { promise_of(code) + credit };
                (order[count], count) = ((Reverse(urgency), code), count + 1);
            }
        }
        order[..count].sort_unstable();

        let (mut best, mut best_code) =
            (if moves.can_take_draw { 0 } else { -INFINITY }, order[0].1);
        for (tried, &(_, code)) in order[..count].iter().enumerate() {
            if best >= beta {
                break;
            }
            let floor = alpha.max(best);
            let reduction = if tried >= 4 && depth >= 4 { 2 } else { 0 };
            let points = match tried {
                0 => self.search_move(code, depth, floor, beta)?,
                _ => self.search_later_move(code, depth, reduction, floor, beta)?,
            };
            if points > best {
                best_code = code;
            }
            best = best.max(points);
        }

        let bound = if best >= beta {
            let history = &mut self.history[side][self.tree.history_slot(best_code)];
            *history = history.saturating_add(depth.pow(2));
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
