//! What the search has proved, shared between threads.
//!
//! Keys are kept exactly, so a collision costs time but never gives a wrong score.

use std::sync::atomic::{AtomicU64, Ordering};

use super::bits::Bits;
use super::memory::{Words, prefetch};
use crate::engine::Budget;
use crate::rules::Size;

/// What is known of a score, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: -255, upper: 255 };

    /// What a search that asked for `target` and got `bound` has shown.
    #[inline(always)]
    pub fn shown_by(bound: i32, target: i32) -> Self {
        if bound >= target {
            Self { lower: bound, ..Self::UNKNOWN }
        } else {
            Self { upper: bound, ..Self::UNKNOWN }
        }
    }

    /// The bound that tells whether the score reaches `target`, if one does.
    #[inline(always)]
    pub fn settle(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    #[inline(always)]
    pub fn for_the_opponent(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// Two fields of `width` bits, in which 0 stands for unknown.
    #[inline(always)]
    fn pack(self, width: u32) -> u64 {
        let half = 1 << (width - 1);
        debug_assert!(self.lower < half && self.upper > -half, "{self:?} overflow {width} bits");
        ((self.lower + half).max(0) << width | (half - self.upper).max(0)) as u64
    }

    #[inline(always)]
    fn unpack(word: u64, width: u32) -> Self {
        let (half, mask) = (1 << (width - 1), (1 << width) - 1);
        Self { lower: ((word >> width) as i32 & mask) - half, upper: half - (word as i32 & mask) }
    }
}

/// Odd, so that multiplying by it maps keys to hashes one to one.
const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;

/// A one-word entry, from the top: the low 46 bits of the hash, 6 of work, 6 for each bound. With
/// 2^18 buckets or more, each takes a run of at most 2^46 hashes, so those bits tell them apart.
const BOUND_BITS: u32 = 6;
const DATA_BITS: u32 = 18;
const WORK_SHIFT: u32 = 2 * BOUND_BITS;
const BUCKET: usize = 2;

/// A wider key is stored whole, after a word with its bounds and a lock.
const WIDE_BOUND_BITS: u32 = 10;
const LOCKED: u64 = 1 << 63;

/// Whether every score of a board with `cells` can be packed in `width` bits beside "unknown".
const fn scores_fit(cells: usize, width: u32) -> bool {
    cells.div_ceil(2) < 1 << (width - 1)
}

// A score that overflowed its field would come back as another one, and pass for proven.
const _: () = {
    let mut rows = 1;
    while rows <= Size::MAX {
        let columns_in_a_word = u64::BITS as usize / (rows + 1);
        assert!(scores_fit(rows * columns_in_a_word, BOUND_BITS));
        rows += 1;
    }
    assert!(scores_fit(Size::MAX * Size::MAX, WIDE_BOUND_BITS));
};

/// Positions with fewer empty cells than this are many and cheap, and are soon needed again or never.
const ENDGAME_CELLS: i32 = 20;

/// A large table, and one for endgames that is small enough to stay in the processor's cache.
pub struct Tables {
    main: Table,
    endgame: Table,
}

impl Tables {
    /// Tables of `bytes` in all, or of the 8 MiB that exact keys need.
    pub fn new(bytes: usize) -> Self {
        Self { main: Table::new(bytes.saturating_sub(Table::MIN_BYTES)), endgame: Table::new(0) }
    }

    /// Whether their memory was made ready before `budget` ran out.
    pub fn claim(&self, budget: &Budget) -> bool {
        self.main.words.claim(budget) && self.endgame.words.claim(budget)
    }

    #[inline(always)]
    pub fn with_empty_cells(&self, empty: i32) -> &Table {
        if empty < ENDGAME_CELLS { &self.endgame } else { &self.main }
    }
}

pub struct Table {
    words: Words,
}

impl Table {
    const MIN_BYTES: usize = (8 * BUCKET) << DATA_BITS;

    fn new(bytes: usize) -> Self {
        Self { words: Words::zeroed(bytes.max(Self::MIN_BYTES) / 8, Self::MIN_BYTES / 8) }
    }

    #[inline(always)]
    pub fn hash<B: Bits>(key: B) -> u64 {
        (0..B::WORDS).fold(0, |hash: u64, index| {
            (hash.rotate_left(29) ^ key.word(index)).wrapping_mul(SCRAMBLE)
        })
    }

    #[inline(always)]
    pub fn prefetch<B: Bits>(&self, key: B) {
        if B::WORDS == 1 {
            prefetch(&self.bucket(Self::hash(key))[0]);
        }
    }

    #[inline(always)]
    pub fn get<B: Bits>(&self, key: B) -> Bounds {
        if B::WORDS > 1 {
            return self.update_wide(key, None);
        }
        let hash = Self::hash(key);
        let mut found = 0;
        for slot in self.bucket(hash) {
            let entry = slot.load(Ordering::Relaxed);
            found = std::hint::select_unpredictable(Self::holds(entry, hash), entry, found);
        }
        Bounds::unpack(found, BOUND_BITS)
    }

    /// Records `bounds`, which took `nodes` to prove, in place of the cheapest entry of the bucket.
    #[inline(always)]
    pub fn put<B: Bits>(&self, key: B, bounds: Bounds, nodes: u64) {
        if B::WORDS > 1 {
            self.update_wide(key, Some(bounds));
            return;
        }
        let hash = Self::hash(key);
        let work_of = |entry: u64| entry >> WORK_SHIFT & 63;
        let bucket = self.bucket(hash);
        let (mut slot, mut cheapest) = (0, u64::MAX);
        let mut same = 0;
        for (index, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Ordering::Relaxed);
            let is_same = Self::holds(entry, hash);
            let worth = if is_same { 0 } else { work_of(entry) + 1 };
            same = if is_same { entry } else { same };
            (slot, cheapest) = std::hint::select_unpredictable(
                worth <= cheapest,
                (index, worth),
                (slot, cheapest),
            );
        }
        let work = u64::from((nodes + 1).ilog2()).max(work_of(same));
        let bounds = bounds.and(Bounds::unpack(same, BOUND_BITS));
        bucket[slot].store(
            hash << DATA_BITS | work << WORK_SHIFT | bounds.pack(BOUND_BITS),
            Ordering::Relaxed,
        );
    }

    #[inline(always)]
    fn holds(entry: u64, hash: u64) -> bool {
        (entry ^ hash << DATA_BITS) >> DATA_BITS == 0
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &[AtomicU64; BUCKET] {
        let buckets = self.words.as_chunks().0;
        &buckets[scale(hash, buckets.len())]
    }

    /// Reads a wide key's bounds and adds `news` to them. A slot that another thread holds is a miss.
    fn update_wide<B: Bits>(&self, key: B, news: Option<Bounds>) -> Bounds {
        let slots = self.words.len() / (B::WORDS + 1);
        let first = scale(Self::hash(key), slots) * (B::WORDS + 1);
        let (head, stored_key) = (&self.words[first], &self.words[first + 1..=first + B::WORDS]);
        let mut data = head.fetch_or(LOCKED, Ordering::Acquire);
        if data & LOCKED != 0 {
            return Bounds::UNKNOWN;
        }
        let is_same = stored_key
            .iter()
            .enumerate()
            .all(|(index, word)| word.load(Ordering::Relaxed) == key.word(index));
        let known = if is_same { Bounds::unpack(data, WIDE_BOUND_BITS) } else { Bounds::UNKNOWN };
        if let Some(news) = news {
            for (index, word) in stored_key.iter().enumerate() {
                word.store(key.word(index), Ordering::Relaxed);
            }
            data = known.and(news).pack(WIDE_BOUND_BITS);
        }
        head.store(data, Ordering::Release);
        known
    }
}

/// Cuts the hashes into `count` equal runs and says which one `hash` is in.
#[inline(always)]
fn scale(hash: u64, count: usize) -> usize {
    ((u128::from(hash) * count as u128) >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 15 by 4 is the largest board in one word, and 20 by 20 the largest of all.
    #[test]
    fn every_score_comes_back_from_the_table_as_it_went_in() {
        fn check<B: Bits>(most: i32) {
            let table = Table::new(0);
            for (index, score) in (-most..=most).enumerate() {
                let key = B::bit(index as u32 % 32) | B::bit(32 + index as u32 / 32);
                let exact = Bounds { lower: score, upper: score };
                assert_eq!(table.get(key).settle(score.max(1 - most)), None);
                table.put(key, Bounds::shown_by(score, score), 1);
                table.put(key, Bounds::shown_by(score, score + 1), 1);
                assert_eq!(table.get(key), exact);
            }
        }
        check::<u64>(30);
        check::<u128>(200);
    }
}
