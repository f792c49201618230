//! What is known of a score.

/// Both ends are included.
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
    pub fn pack(self, width: u32) -> u64 {
        let half = 1 << (width - 1);
        debug_assert!(self.lower < half && self.upper > -half, "{self:?} overflow {width} bits");
        ((self.lower + half).max(0) << width | (half - self.upper).max(0)) as u64
    }

    #[inline(always)]
    pub fn unpack(word: u64, width: u32) -> Self {
        let (half, mask) = (1 << (width - 1), (1 << width) - 1);
        Self { lower: ((word >> width) as i32 & mask) - half, upper: half - (word as i32 & mask) }
    }
}
