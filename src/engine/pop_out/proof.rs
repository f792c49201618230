//! Does the player to move win within so many moves? It is asked for one move more each time, so
//! the first win that is found is the quickest.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::arena::{Arena, PopOutPosition};
use crate::engine::bits::Bits;
use crate::engine::budget::Budget;
use crate::engine::cpu::Fastest;
use crate::engine::move_code::{MoveCode, code_of};
use crate::engine::score::Score;
use crate::engine::shape::Shape;
use crate::rules::{Move, Size};

/// In moves of both sides. Nobody calls a longer win short.
const LONGEST: u8 = 61;
const UNKNOWN: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct ProofEntry<B> {
    key: B,
    is_roots_turn: bool,
    /// There is no win within this many moves, and there is one within `wins`.
    fails: u8,
    wins: u8,
}

/// Searches one position further each time that it is asked.
pub trait Prover {
    /// The score of a legal move, if that is proved before `budget` is spent.
    fn score_of(&mut self, chosen: Move, budget: &Budget) -> Option<Score>;
    fn quickest_win(&mut self, budget: &Budget) -> Option<Move>;
}

pub struct ProofSearch<S: Shape> {
    arena: Arena<S>,
    table: Vec<ProofEntry<S::Bits>>,
    /// The defence that last held against a win of each length.
    killers: [MoveCode; LONGEST as usize + 1],
    /// For each move of the root, how many more moves are known to decide nothing.
    undecided: HashMap<Move, u8>,
    cpu: Fastest,
    budget: Budget,
    nodes: u64,
}

impl<S: Shape> Prover for ProofSearch<S> {
    fn score_of(&mut self, chosen: Move, budget: &Budget) -> Option<Score> {
        let next = self.arena.board.after(chosen).ok()?;
        if let Some(score) = Score::evident(&next) {
            return Some(-score);
        }
        let child = self.arena.after(&self.arena.root, code_of(chosen)?);
        (self.budget, self.nodes) = (budget.clone(), 0);
        for moves in self.undecided.get(&chosen).map_or(2, |it| it + 1)..=self.longest(1) {
            let win = Score::win_after(moves.into(), &self.arena.board);
            match moves % 2 {
                0 if self.loses_at_the_root(&child, moves)? => return Some(win),
                1 if self.wins(&child, moves)? => return Some(-win),
                _ => self.undecided.insert(chosen, moves),
            };
        }
        None
    }

    fn quickest_win(&mut self, budget: &Budget) -> Option<Move> {
        (self.budget, self.nodes) = (budget.clone(), 0);
        let (board, children) = (self.arena.board.clone(), self.arena.children(&self.arena.root));
        for moves in (2..=self.longest(1)).step_by(2) {
            for (code, child) in children.as_slice() {
                if self.loses_at_the_root(child, moves)? {
                    return board.legal_moves().find(|&it| code_of(it) == Some(*code));
                }
            }
        }
        None
    }
}

impl<S: Shape> ProofSearch<S> {
    const TABLE_BITS: u32 = 19 - S::Bits::WORDS.ilog2();

    pub fn new(arena: Arena<S>) -> Self {
        let blank =
            ProofEntry { key: S::Bits::NONE, is_roots_turn: false, fails: 0, wins: UNKNOWN };
        Self {
            arena,
            table: vec![blank; 1 << Self::TABLE_BITS],
            killers: [0; _],
            undecided: HashMap::new(),
            cpu: Fastest::detect(),
            budget: Budget::default(),
            nodes: 0,
        }
    }

    /// The longest win to look for, once `made` moves are made.
    fn longest(&self, made: usize) -> u8 {
        self.arena.board.moves_left().saturating_sub(made).min(LONGEST.into()) as u8
    }

    /// Within an odd number of `moves`, from three. There is no win in one. `None` once stopped.
    fn wins(&mut self, position: &PopOutPosition<S::Bits>, moves: u8) -> Option<bool> {
        if self.arena.is_drawn(position) {
            return Some(false);
        }
        let (key, is_roots_turn) = self.arena.key(position);
        let place =
            (key.hash() >> (u64::BITS - Self::TABLE_BITS)) as usize ^ usize::from(is_roots_turn);
        let mut entry = Some(self.table[place])
            .filter(|it| (it.key, it.is_roots_turn) == (key, is_roots_turn))
            .unwrap_or(ProofEntry { key, is_roots_turn, fails: 0, wins: UNKNOWN });
        if moves <= entry.fails || moves >= entry.wins {
            return Some(moves >= entry.wins);
        }
        self.nodes += 1;
        if self.nodes % 256 == 1 && self.budget.is_spent(self.nodes) {
            return None;
        }
        let wins = self.cpu.run_scalar(
            #[inline(always)]
            || {
                let children = self.arena.children(position);
                for index in self.order(children.as_slice(), None) {
                    if self.loses(&children.as_slice()[index].1, moves - 1)? {
                        return Some(true);
                    }
                }
                Some(false)
            },
        )?;
        *if wins { &mut entry.wins } else { &mut entry.fails } = moves;
        self.table[place] = entry;
        Some(wins)
    }

    /// One copy of `loses` for the callers that are not worth their own.
    #[inline(never)]
    fn loses_at_the_root(&mut self, position: &PopOutPosition<S::Bits>, moves: u8) -> Option<bool> {
        self.loses(position, moves)
    }

    /// Within an even number of `moves`, from two.
    #[inline(always)]
    fn loses(&mut self, position: &PopOutPosition<S::Bits>, moves: u8) -> Option<bool> {
        if self.arena.is_full(position) || self.arena.is_drawn(position) {
            return Some(false);
        }
        if moves == 2 {
            return Some(!self.arena.has_safe_move(position));
        }
        let children = self.arena.children(position);
        for index in self.order(children.as_slice(), Some(self.killers[usize::from(moves)])) {
            let (code, child) = &children.as_slice()[index];
            if !self.wins(child, moves - 1)? {
                self.killers[usize::from(moves)] = *code;
                return Some(false);
            }
        }
        Some(true)
    }

    /// The places of `children`, the most promising first.
    #[inline(always)]
    fn order(
        &self,
        children: &[(MoveCode, PopOutPosition<S::Bits>)],
        killer: Option<MoveCode>,
    ) -> impl Iterator<Item = usize> + use<S> {
        let mut order = [(Reverse(0), 0_u8); 2 * Size::MAX];
        for (index, (code, child)) in children.iter().enumerate() {
            let promise = self.arena.promise(child) + i32::from(killer == Some(*code));
            order[index] = (Reverse(promise), index as u8);
        }
        order[..children.len()].sort_unstable();
        order.into_iter().take(children.len()).map(|(_, index)| index.into())
    }
}
