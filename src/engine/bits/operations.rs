//! What a set of cells of any width can do, and how one word does it.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Odd, so that multiplying by it maps words to hashes one to one.
pub const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;

pub trait Bits:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const WORDS: usize;
    const LONGEST_SHIFT: usize;

    fn bit(index: u32) -> Self;
    fn with_last_word(word: u64) -> Self;
    fn word(self, index: usize) -> u64;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn count(self) -> u64;
    /// The same one of the two, in whichever order they come.
    fn lesser(self, other: Self) -> Self;

    #[inline(always)]
    fn hash(self) -> u64 {
        (0..Self::WORDS).rfold(0, |hash: u64, index| {
            (hash.rotate_left(29) ^ self.word(index)).wrapping_mul(SCRAMBLE)
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::bit(0))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }
}

impl Bits for u64 {
    const NONE: Self = 0;
    const WORDS: usize = 1;
    const LONGEST_SHIFT: usize = 63;

    #[inline(always)]
    fn bit(index: u32) -> Self {
        1 << index
    }

    #[inline(always)]
    fn with_last_word(word: u64) -> Self {
        word
    }

    #[inline(always)]
    fn word(self, _: usize) -> u64 {
        self
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn count(self) -> u64 {
        self.count_ones().into()
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }
}
