//! Several threads on one search.
//!
//! Every thread runs the whole search, and the table carries results between them. A thread puts
//! off a move that another is busy with, and drops a subproblem once another has answered it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::table::Table;
use crate::engine::bits::Bits;
use crate::engine::budget::Budget;

/// With fewer empty cells, a search is over before sharing it would pay.
const SHARED_CELLS: i32 = 22;
const TAKEN_BITS: u32 = 10;
const NODES_BETWEEN_LOOKS: u64 = 64;
/// Reading the clock costs about as much as a node of the narrowest boards.
const NODES_BETWEEN_CLOCKS: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub enum Interrupt {
    /// The budget is spent or the work is done. Nothing unfinished is stored.
    Stopped,
    /// Another thread has answered the open subproblem at this depth.
    Answered { depth: u16, bound: i16 },
}

pub struct Team<'a> {
    budget: &'a Budget,
    is_done: AtomicBool,
    /// Hashes of the positions being searched; empty for a team of one. Only ever a hint.
    taken: Vec<AtomicU64>,
}

impl<'a> Team<'a> {
    pub fn new(budget: &'a Budget, threads: usize) -> Self {
        let slots = if threads > 1 { 1 << TAKEN_BITS } else { 0 };
        Self {
            budget,
            is_done: AtomicBool::new(false),
            taken: (0..slots).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    pub fn member<B>(&self) -> Member<'_, B> {
        let shared_cells = if self.taken.is_empty() { i32::MAX } else { SHARED_CELLS };
        Member { team: self, shared_cells, nodes: 0, open: Vec::new() }
    }

    pub fn finish(&self) {
        self.is_done.store(true, Ordering::Relaxed);
    }
}

pub struct Subproblem<'a, B> {
    pub table: &'a Table,
    pub key: B,
    pub target: i32,
}

pub struct Member<'a, B> {
    team: &'a Team<'a>,
    shared_cells: i32,
    nodes: u64,
    /// The shared subproblems between the root and the current node.
    open: Vec<Subproblem<'a, B>>,
}

impl<'a, B: Bits> Member<'a, B> {
    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<u64, Interrupt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(if B::WORDS > 2 { 8 } else { NODES_BETWEEN_LOOKS }) {
            self.look_around()?;
        }
        Ok(self.nodes)
    }

    #[cold]
    fn look_around(&self) -> Result<(), Interrupt> {
        let reads_clock = B::WORDS > 2 || self.nodes.is_multiple_of(NODES_BETWEEN_CLOCKS);
        if self.team.is_done.load(Ordering::Relaxed)
            || reads_clock && self.team.budget.is_spent(self.nodes)
        {
            return Err(Interrupt::Stopped);
        }
        for (depth, subproblem) in self.open.iter().enumerate() {
            if let Some(bound) = subproblem.table.get(subproblem.key).settle(subproblem.target) {
                return Err(Interrupt::Answered { depth: depth as u16, bound: bound as i16 });
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn shares(&self, empty_cells: i32) -> bool {
        empty_cells >= self.shared_cells
    }

    pub fn begin(&mut self, subproblem: Subproblem<'a, B>) {
        self.open.push(subproblem);
    }

    /// Closes the latest subproblem, with another thread's answer if that is what cut it short.
    pub fn end(&mut self, result: Result<i32, Interrupt>) -> Result<i32, Interrupt> {
        self.open.pop();
        match result {
            Err(Interrupt::Answered { depth, bound }) if usize::from(depth) == self.open.len() => {
                Ok(bound.into())
            }
            _ => result,
        }
    }

    pub fn is_taken(&self, key: B) -> bool {
        let (slot, hash) = self.slot(key);
        slot.load(Ordering::Relaxed) == hash
    }

    pub fn take(&self, key: B) {
        let (slot, hash) = self.slot(key);
        slot.store(hash, Ordering::Relaxed);
    }

    pub fn release(&self, key: B) {
        self.slot(key).0.store(0, Ordering::Relaxed);
    }

    fn slot(&self, key: B) -> (&AtomicU64, u64) {
        let hash = key.hash();
        (&self.team.taken[(hash >> (64 - TAKEN_BITS)) as usize], hash)
    }
}
