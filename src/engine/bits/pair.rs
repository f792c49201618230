//! 128 bits as two words. Unlike `u128`, the compiler can put these in vector lanes.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::operations::Bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    low: u64,
    high: u64,
}

impl Bits for Pair {
    const NONE: Self = Self { low: 0, high: 0 };
    const WORDS: usize = 2;
    const LONGEST_SHIFT: usize = 63;

    #[inline(always)]
    fn bit(index: u32) -> Self {
        let bit = 1_u128 << index;
        Self { low: bit as u64, high: (bit >> 64) as u64 }
    }

    #[inline(always)]
    fn with_last_word(high: u64) -> Self {
        Self { low: 0, high }
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        [self.low, self.high][index]
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let low = self.low.wrapping_add(other.low);
        Self {
            low,
            high: self.high.wrapping_add(other.high).wrapping_add(u64::from(low < self.low)),
        }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let borrow = u64::from(self.low < other.low);
        Self {
            low: self.low.wrapping_sub(other.low),
            high: self.high.wrapping_sub(other.high).wrapping_sub(borrow),
        }
    }

    #[inline(always)]
    fn count(self) -> u64 {
        self.low.count() + self.high.count()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.low | self.high != 0
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        let is_less = (self.high < other.high) | (self.high == other.high) & (self.low < other.low);
        if is_less { self } else { other }
    }
}

macro_rules! word_by_word {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}
word_by_word!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

#[allow(clippy::suspicious_arithmetic_impl, reason = "bits cross between words")]
impl Shl<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self { low: self.low << by, high: self.high << by | self.low >> 1 >> (63 - by) }
    }
}

#[allow(clippy::suspicious_arithmetic_impl, reason = "bits cross between words")]
impl Shr<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self { low: self.low >> by | self.high << 1 << (63 - by), high: self.high >> by }
    }
}
