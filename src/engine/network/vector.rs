//! The network's one kind of number. Sums keep their order, so every processor gets the same bits.

use std::ops::{Add, AddAssign, Mul};

pub const WIDTH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [f32; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for index in 0..WIDTH {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }

    /// Zero wherever `gate` is not positive.
    #[inline(always)]
    pub fn gated_by(self, gate: Self) -> Self {
        self.zip(gate, |value, gate| if gate > 0.0 { value } else { 0.0 })
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.gated_by(self)
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let mut sums = [0.0; 8];
        for part in self.0.as_chunks::<8>().0 {
            for index in 0..8 {
                sums[index] += part[index];
            }
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Vector {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, f32::mul)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; WIDTH])
    }
}
