//! 448 bits: enough for the 420 of a 20 by 20 board.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::operations::Bits;

/// The least significant word is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct U448([u64; 7]);

impl U448 {
    /// Applies a carrying operation from the lowest word up.
    fn ripple(self, other: Self, operation: impl Fn(u64, u64) -> (u64, bool)) -> Self {
        let mut carry = false;
        Self(std::array::from_fn(|index| {
            let (partial, first) = operation(self.0[index], other.0[index]);
            let (word, second) = operation(partial, carry.into());
            carry = first | second;
            word
        }))
    }

    fn word_or_zero(self, index: usize) -> u128 {
        self.0.get(index).copied().unwrap_or(0).into()
    }
}

impl Bits for U448 {
    const NONE: Self = Self([0; 7]);
    const WORDS: usize = 7;
    const LONGEST_SHIFT: usize = 447;

    fn bit(index: u32) -> Self {
        let mut bits = Self::NONE;
        bits.0[index as usize / 64] = 1 << (index % 64);
        bits
    }

    fn with_last_word(word: u64) -> Self {
        Self([0, 0, 0, 0, 0, 0, word])
    }

    fn word(self, index: usize) -> u64 {
        self.0[index]
    }

    fn plus(self, other: Self) -> Self {
        self.ripple(other, u64::overflowing_add)
    }

    fn minus(self, other: Self) -> Self {
        self.ripple(other, u64::overflowing_sub)
    }

    fn count(self) -> u64 {
        self.0.iter().map(|word| word.count()).sum()
    }

    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }
}

macro_rules! word_by_word {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for U448 {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}
word_by_word!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for U448 {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

#[allow(clippy::suspicious_arithmetic_impl, reason = "bits cross between words")]
impl Shl<u32> for U448 {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        let words = by as usize / 64;
        Self(std::array::from_fn(|index| {
            let high = index.wrapping_sub(words);
            let pair = self.word_or_zero(high) << 64 | self.word_or_zero(high.wrapping_sub(1));
            (pair << (by % 64) >> 64) as u64
        }))
    }
}

#[allow(clippy::suspicious_arithmetic_impl, reason = "bits cross between words")]
impl Shr<u32> for U448 {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let words = by as usize / 64;
        Self(std::array::from_fn(|index| {
            let pair =
                self.word_or_zero(index + words + 1) << 64 | self.word_or_zero(index + words);
            (pair >> (by % 64)) as u64
        }))
    }
}
