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
}

impl Bits for U448 {
    const NONE: Self = Self([0; 7]);
    const WORDS: usize = 7;
    const LONGEST_SHIFT: usize = 127;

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

// Only shifts of over 63 move whole words. Indexing by the count would be slow, and large wherever it is inlined.

impl Shl<u32> for U448 {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        debug_assert!(by as usize <= Self::LONGEST_SHIFT);
        let lower = |[a, b, c, d, e, f, _]: [u64; 7]| [0, a, b, c, d, e, f];
        let words = if by < 64 { self.0 } else { lower(self.0) };
        let (below, by) = (lower(words), by % 64);
        Self(std::array::from_fn(|index| words[index] << by | below[index] >> 1 >> (63 - by)))
    }
}

impl Shr<u32> for U448 {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        debug_assert!(by as usize <= Self::LONGEST_SHIFT);
        let higher = |[_, b, c, d, e, f, g]: [u64; 7]| [b, c, d, e, f, g, 0];
        let words = if by < 64 { self.0 } else { higher(self.0) };
        let (above, by) = (higher(words), by % 64);
        Self(std::array::from_fn(|index| words[index] >> by | above[index] << 1 << (63 - by)))
    }
}

#[cfg(test)]
mod tests {
    use super::{Bits, U448};

    #[test]
    fn every_shift_moves_every_bit_that_far_or_off_the_end() {
        let bit = |at: Option<u32>| at.filter(|&it| it < 448).map_or(U448::NONE, U448::bit);
        for at in 0..448 {
            for by in 0..=U448::LONGEST_SHIFT as u32 {
                assert_eq!(U448::bit(at) << by, bit(Some(at + by)));
                assert_eq!(U448::bit(at) >> by, bit(at.checked_sub(by)));
            }
        }
    }
}
