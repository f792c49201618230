//! What the search has proved, shared between threads with no lock.
//!
//! Keys are kept exactly, so a collision costs time but never gives a wrong score. An entry's first
//! word has, from the top, the low bits of the hash, the work and the two bounds. With the bucket's
//! place, those bits give the whole hash, and with the key's higher words, which follow, its first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use super::memory::{TableMemory, prefetch};
use crate::engine::bits::{Bits, Pair, SCRAMBLE};
use crate::engine::budget::Budget;
use crate::engine::shape::AnySize;
use crate::rules::{Rules, Size};

const BUCKET: usize = 2;
/// With this many buckets, each takes a run of at most 2^46 hashes, which their low 46 bits tell apart.
const FEWEST_BUCKETS: usize = 1 << 18;
/// The keys of the standard board have 55 bits, and need fewer. These stay in a core's own cache.
const STANDARD_ENDGAME_BUCKETS: usize = 1 << 14;
/// Positions with fewer empty cells than this are many and cheap, and are soon needed again or never.
const ENDGAME_CELLS: i32 = 20;
/// So are searches with a shorter horizon, but they gain only from a table that is in the cache.
const STANDARD_ENDGAME_HORIZON: i32 = 12;

/// How an entry is laid out, for keys of some number of words.
struct TableLayout {
    bound_bits: u32,
    /// Under the bits of the hash.
    data_bits: u32,
    /// The first word of the key that is stored. The widest keep all, as they keep less of the hash.
    first_stored: usize,
}

impl TableLayout {
    const fn of(key_words: usize) -> Self {
        match key_words {
            1 => Self { bound_bits: 6, data_bits: 18, first_stored: 1 },
            2 => Self { bound_bits: 7, data_bits: 18, first_stored: 1 },
            _ => Self { bound_bits: 9, data_bits: 22, first_stored: 0 },
        }
    }

    const fn most_work(&self) -> u64 {
        (1 << (self.data_bits - 2 * self.bound_bits)) - 1
    }
}

// A score that overflowed its field would come back as another one, and pass for proven.
const _: () = {
    const fn scores_fit(cells: usize, key_words: usize) -> bool {
        cells.div_ceil(2) < 1 << (TableLayout::of(key_words).bound_bits - 1)
    }
    let mut rows = 1;
    while rows <= Size::MAX {
        assert!(
            scores_fit(rows * (64 / (rows + 1)), 1) && scores_fit(rows * (128 / (rows + 1)), 2)
        );
        rows += 1;
    }
    assert!(scores_fit(Size::MAX * Size::MAX, 7));
};

// Two keys of the standard board that agree in their low 46 bits never share a bucket.
const _: () = {
    let mut difference = 1_u64;
    while difference < 1 << (55 - 46) {
        let apart = (difference << 46).wrapping_mul(SCRAMBLE);
        let run = u64::MAX / STANDARD_ENDGAME_BUCKETS as u64;
        assert!(apart > run && apart.wrapping_neg() > run);
        difference += 1;
    }
};

/// A large table, and one for endgames that is small enough to stay in the processor's cache.
pub struct Tables {
    main: Table,
    endgame: Table,
    endgame_horizon: i32,
}

impl Tables {
    /// Tables of `bytes` in all, or of the 4 to 16 MiB that exact keys need under `rules`.
    pub fn new(bytes: usize, rules: Rules) -> Self {
        let is_narrow = AnySize::<u64>::holds(rules.size());
        let least = FEWEST_BUCKETS * BUCKET * if is_narrow { 1 } else { Pair::WORDS };
        let (endgame, endgame_horizon) = match rules {
            Rules::CLASSIC => (STANDARD_ENDGAME_BUCKETS * BUCKET, STANDARD_ENDGAME_HORIZON),
            _ => (least, 0),
        };
        let main = (bytes / size_of::<AtomicU64>()).saturating_sub(endgame).max(least);
        Self {
            main: Table { words: TableMemory::zeroed(main, least) },
            endgame: Table { words: TableMemory::zeroed(endgame, endgame) },
            endgame_horizon,
        }
    }

    /// So small that two keys can meet in an entry, though hardly ever. Only for counting nodes.
    #[cfg(all(feature = "app", any(test, feature = "maintain")))]
    pub fn inexact(words: usize) -> Self {
        let table = || Table { words: TableMemory::on_the_heap(words) };
        Self { main: table(), endgame: table(), endgame_horizon: 0 }
    }

    /// Whether their memory was made ready before `budget` ran out.
    pub fn claim(&self, budget: &Budget) -> bool {
        self.main.words.claim(budget) && self.endgame.words.claim(budget)
    }

    /// Copies what the smallest tables for `size` hold of positions before the endgame.
    pub fn take_over(&self, smallest: &Self, size: Size) {
        if AnySize::<u64>::holds(size) {
            self.main.take_over::<u64>(&smallest.main);
        } else if AnySize::<Pair>::holds(size) {
            self.main.take_over::<Pair>(&smallest.main);
        }
    }

    #[inline(always)]
    pub fn for_search(&self, empty: i32, horizon: i32) -> &Table {
        if (empty < ENDGAME_CELLS) | (horizon < self.endgame_horizon) {
            &self.endgame
        } else {
            &self.main
        }
    }
}

pub struct Table {
    words: TableMemory,
}

impl Table {
    #[inline(always)]
    pub fn prefetch<B: Bits>(&self, key: B) {
        prefetch(&self.bucket::<B>(key.hash())[0][0]);
    }

    #[inline(always)]
    pub fn get<B: Bits>(&self, key: B) -> Bounds {
        let (hash, mut found) = (key.hash(), 0);
        for entry in self.bucket::<B>(hash) {
            let (head, is_same) = Self::read(entry, key, hash);
            found = std::hint::select_unpredictable(is_same, head, found);
        }
        Bounds::unpack(found, TableLayout::of(B::WORDS).bound_bits)
    }

    /// Records `bounds`, which took `nodes` to prove, in place of the cheapest entry of the bucket.
    #[inline(always)]
    pub fn put<B: Bits>(&self, key: B, bounds: Bounds, nodes: u64) {
        let (hash, layout) = (key.hash(), TableLayout::of(B::WORDS));
        let work_of = |head: u64| head >> (2 * layout.bound_bits) & layout.most_work();
        let bucket = self.bucket::<B>(hash);
        let (mut slot, mut cheapest, mut same) = (0, u64::MAX, 0);
        for (index, entry) in bucket.into_iter().enumerate() {
            let (head, is_same) = Self::read(entry, key, hash);
            let worth = if is_same { 0 } else { work_of(head) + 1 };
            same = if is_same { head } else { same };
            (slot, cheapest) = std::hint::select_unpredictable(
                worth <= cheapest,
                (index, worth),
                (slot, cheapest),
            );
        }
        let work = u64::from((nodes + 1).ilog2() / if B::WORDS == 1 { 1 } else { 2 })
            .clamp(work_of(same), layout.most_work());
        let bounds = bounds.and(Bounds::unpack(same, layout.bound_bits));
        let head = hash << layout.data_bits | work << (2 * layout.bound_bits);
        bucket[slot][0].store(head | bounds.pack(layout.bound_bits), Relaxed);
        for (word, index) in bucket[slot][1..].iter().zip(layout.first_stored..) {
            word.store(key.word(index), Relaxed);
        }
    }

    /// In a table of the fewest buckets, a bucket's number is the part of the hash that entries lack.
    fn take_over<B: Bits>(&self, smallest: &Self) {
        let data_bits = TableLayout::of(B::WORDS).data_bits;
        for (index, entry) in smallest.words.chunks(B::WORDS).enumerate() {
            let head = entry[0].load(Relaxed);
            let hash = ((index / BUCKET) as u64) << (u64::BITS - data_bits) | head >> data_bits;
            let free = self.bucket::<B>(hash).into_iter().find(|it| it[0].load(Relaxed) == 0);
            if let Some([first, rest @ ..]) = free.filter(|_| head != 0) {
                first.store(head, Relaxed);
                rest.iter()
                    .zip(&entry[1..])
                    .for_each(|(to, from)| to.store(from.load(Relaxed), Relaxed));
            }
        }
    }

    /// The entry's first word, and whether it is for `key`. Threads that meet in an entry can mix
    /// the words of two keys, but the mixture could only pass for a third key with the very
    /// same hash as one of them, asked for while it lasts.
    #[inline(always)]
    fn read<B: Bits>(entry: &[AtomicU64], key: B, hash: u64) -> (u64, bool) {
        let (layout, head) = (TableLayout::of(B::WORDS), entry[0].load(Relaxed));
        let mut difference = (head ^ hash << layout.data_bits) >> layout.data_bits;
        for (word, index) in entry[1..].iter().zip(layout.first_stored..) {
            difference |= word.load(Relaxed) ^ key.word(index);
        }
        (head, difference == 0)
    }

    /// Cuts the hashes into equal runs, one for each bucket.
    #[inline(always)]
    fn bucket<B: Bits>(&self, hash: u64) -> [&[AtomicU64]; BUCKET] {
        let entry = 1 + B::WORDS - TableLayout::of(B::WORDS).first_stored;
        let buckets = self.words.len() / (BUCKET * entry);
        let first = ((u128::from(hash) * buckets as u128) >> 64) as usize * BUCKET * entry;
        self.words[first..first + BUCKET * entry].split_at(entry).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::bits::U448;
    use crate::rules::testing::size;

    /// The largest boards of each width.
    #[test]
    fn every_score_comes_back_from_the_table_as_it_went_in() {
        fn check<B: Bits>(size: Size) {
            let most = size.cells() as i32 / 2;
            let table = Tables::new(0, size.into()).endgame;
            for (index, score) in (-most..=most).enumerate() {
                let key = B::bit(index as u32 % 32) | B::bit(32 + index as u32 / 32);
                let exact = Bounds { lower: score, upper: score };
                assert_eq!(table.get(key).settle(score.max(1 - most)), None);
                table.put(key, Bounds::shown_by(score, score), 1);
                table.put(key, Bounds::shown_by(score, score + 1), 1);
                assert_eq!(table.get(key), exact);
            }
        }
        check::<u64>(size(15, 4));
        check::<Pair>(size(15, 8));
        check::<U448>(size(20, 20));
    }
}
