//! An alpha-beta search to a limited depth.

use std::cmp::Reverse;

use super::judge::judge;
use super::position::{Arena, MoveCode, POP, Position, code_of, slot};
use crate::engine::Budget;
use crate::engine::bits::Bits;
use crate::engine::cpu::{Cpu, Fastest};
use crate::engine::estimates::Guesser;
use crate::engine::lookahead::Candidate;
use crate::engine::shape::Shape;
use crate::rules::{Move, Outcome, Size};

/// Less a point for each move that it takes.
const WIN: i32 = 10_000;
const DECISIVE: i32 = WIN / 2;
const BEYOND: i32 = 2 * WIN;
/// Forced moves cost no depth, and with pops they could go on for ever.
const LONGEST_LINE: i32 = 64;

#[derive(Clone, Copy, Default)]
struct Memo {
    check: u32,
    lower: i16,
    upper: i16,
    depth: i8,
    best: MoveCode,
}

pub struct GuessingSearch<S: Shape> {
    arena: Arena<S>,
    deepest: i32,
    memos: Vec<Memo>,
    /// How often each move has refuted something, for each side.
    history: [[i32; 2 * POP as usize]; 2],
    cpu: Fastest,
    budget: Budget,
    nodes: u64,
}

impl<S: Shape> Guesser for GuessingSearch<S> {
    fn guess(&mut self, chosen: Move, plies: i32, budget: &Budget) -> Option<i32> {
        self.budget = if plies > 1 { budget.clone() } else { Budget::default() };
        if plies > self.deepest || self.budget.is_spent(self.nodes) {
            return None;
        }
        // The side that moved last always looks better, so the points swing about their mean.
        let shallow = self.points_of(chosen, plies, -BEYOND)?;
        let deep = self.points_of(chosen, plies + 1, -BEYOND)?;
        Some(if deep.abs() > DECISIVE { deep } else { shallow.midpoint(deep) })
    }
}

impl<S: Shape> GuessingSearch<S> {
    pub fn new(arena: Arena<S>, deepest: i32) -> Self {
        let memos = vec![Memo::default(); 1 << (8 + deepest).min(19)];
        let (cpu, budget) = (Fastest::detect(), Budget::default());
        Self { arena, deepest, memos, history: [[0; _]; 2], cpu, budget, nodes: 0 }
    }

    pub fn best_of(&mut self, candidates: &[Candidate<Move>], budget: &Budget) -> Option<Move> {
        let mut candidates = candidates.to_vec();
        'deepening: for depth in 1..=self.deepest {
            let mut best = -BEYOND;
            for index in 0..candidates.len() {
                let Candidate { chosen, noise } = candidates[index];
                // Among forced results a point is a move sooner, so they get no favour.
                let to_beat = if best.abs() < DECISIVE { best - noise } else { best };
                let Some(points) = self.points_of(chosen, depth, to_beat) else { break 'deepening };
                let favoured = if points.abs() < DECISIVE { points + noise } else { points };
                if points > to_beat && favoured > best {
                    best = favoured;
                    candidates[..=index].rotate_right(1);
                }
            }
            if best.abs() > DECISIVE || candidates.len() == 1 {
                break;
            }
            self.budget = budget.clone();
        }
        candidates.first().map(|candidate| candidate.chosen)
    }

    /// The points of a move at the root, or a bound if they are `alpha` or less. `None` once stopped.
    fn points_of(&mut self, chosen: Move, depth: i32, alpha: i32) -> Option<i32> {
        let board = &self.arena.board;
        match board.after(chosen).ok()?.outcome() {
            Some(Outcome::Win(winner)) if winner == board.to_move() => return Some(WIN),
            Some(Outcome::Win(_)) => return Some(-WIN),
            Some(Outcome::Draw) => return Some(0),
            None => {}
        }
        let child = self.arena.after(&self.arena.root, code_of(chosen)?)?;
        Some(if self.deepest == 1 {
            -judge(&self.arena, &child)
        } else if self.arena.can_win(&child) {
            1 - WIN
        } else {
            -self.points(&child, depth - 1, 1, -BEYOND, -alpha)?
        })
    }

    /// The player to move has no win in one, and `ply` moves have been made.
    fn points(
        &mut self,
        position: &Position<S::Bits>,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && self.budget.is_spent(self.nodes) {
            return None;
        }
        self.cpu.run(
            #[inline(always)]
            || {
                let (arena, Position { own, theirs, .. }) = (&self.arena, *position);
                let is_threatened =
                    || arena.can_win(&Position { own: theirs, theirs: own, ..*position });
                if arena.is_drawn(position) {
                    Some(0)
                } else if ply >= LONGEST_LINE || depth <= -2 || depth <= 0 && !is_threatened() {
                    Some(judge(arena, position))
                } else {
                    self.branch(position, depth, ply, alpha, beta)
                }
            },
        )
    }

    #[inline(always)]
    fn branch(
        &mut self,
        position: &Position<S::Bits>,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let key = self.arena.key(position);
        let (place, check) = (slot(key, self.memos.len().ilog2()), (key.0.hash() >> 12) as u32);
        let memo = Some(self.memos[place]).filter(|memo| memo.check == check);
        // A stored win counts its moves from here, and not from the root.
        let shifted = |points: i32, by: i32| {
            points + if points.abs() > DECISIVE { points.signum() * by } else { 0 }
        };
        if let Some(memo) = memo {
            let [lower, upper] = [memo.lower, memo.upper].map(|it| shifted(it.into(), -ply));
            let is_deep = i32::from(memo.depth) >= depth;
            if lower >= beta && (is_deep || lower > DECISIVE) {
                return Some(lower);
            } else if upper <= alpha && (is_deep || upper < -DECISIVE) {
                return Some(upper);
            }
        }

        let children = self.arena.children(position);
        let (children, side) = (children.as_slice(), usize::from(position.is_roots_turn));
        let mut order = [(Reverse(0), 0); 2 * Size::MAX];
        let order = &mut order[..children.len()];
        for (index, &(code, ref child)) in children.iter().enumerate() {
            let refutations = self.history[side][usize::from(code)].max(1).ilog2() as i32;
            let was_best = memo.is_some_and(|memo| memo.best == code);
            let promise = 3 * refutations - judge(&self.arena, child);
            order[index] = (Reverse(if was_best { i32::MAX } else { promise }), index);
        }
        order.sort_unstable();

        let lost = if self.arena.is_full(position) { 0 } else { ply + 1 - WIN };
        let (mut best, mut best_code) = (lost, 0);
        let left = depth - i32::from(children.len() > 1);
        for (tried, &(_, index)) in order.iter().enumerate() {
            let ((code, child), floor) = (&children[index], alpha.max(best));
            if floor >= beta {
                break;
            }
            // Later moves only have to be shown worse, and the unpromising ones get less depth.
            let reduction = if tried >= 3 && depth >= 4 { 2 } else { 0 };
            let mut points = if tried == 0 {
                floor + 1
            } else {
                -self.points(child, left - reduction, ply + 1, -floor - 1, -floor)?
            };
            if points > floor && (tried == 0 || reduction > 0 || points < beta) {
                points = -self.points(child, left, ply + 1, -beta, -floor)?;
            }
            if points > best {
                (best, best_code) = (points, *code);
            }
        }
        if best >= beta {
            let refutations = &mut self.history[side][usize::from(best_code)];
            *refutations = refutations.saturating_add(depth * depth);
        }
        self.memos[place] = Memo {
            check,
            lower: if best > alpha { shifted(best, ply) } else { -BEYOND } as i16,
            upper: if best < beta { shifted(best, ply) } else { BEYOND } as i16,
            depth: depth as i8,
            best: best_code,
        };
        Some(best)
    }
}
