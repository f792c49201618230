//! What the search remembers of the positions that it has seen.

use crate::engine::move_code::MoveCode;

/// How the points that a search returned relate to the true ones.
#[derive(Clone, Copy)]
pub enum Bound {
    Lower,
    Exact,
    Upper,
}

#[derive(Clone, Copy)]
pub struct Transposition {
    pub hash: u64,
    /// A win counts its moves from this position.
    pub points: i32,
    pub bound: Bound,
    pub depth: i16,
    pub best: MoveCode,
}

/// A new entry always replaces the old one.
pub struct TranspositionTable(Vec<Option<Transposition>>);

impl TranspositionTable {
    /// With two to the power of `bits` slots.
    pub fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Transposition> {
        self.0[self.slot(hash)].filter(|entry| entry.hash == hash)
    }

    #[inline(always)]
    pub fn insert(&mut self, entry: Transposition) {
        let slot = self.slot(entry.hash);
        self.0[slot] = Some(entry);
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        (hash >> 40) as usize & (self.0.len() - 1)
    }
}
