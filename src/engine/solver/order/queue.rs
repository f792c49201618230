//! The moves of one position, in order.

/// A lane goes under its rank in one number, so that the greatest number names the best lane.
pub const LANE_BITS: u32 = 5;

/// The moves that are left to try, as a promise and a lane in one number; 0 where there is none.
pub struct Queue<const LANES: usize>([u32; LANES]);

impl<const LANES: usize> Queue<LANES> {
    /// Lifts every promise above the moves that were put off.
    const LIFT: i32 = 1 << 20;

    #[inline(always)]
    pub fn new() -> Self {
        Self([0; LANES])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, is_move: bool, promise: i32) {
        self.0[lane] =
            if is_move { ((promise + Self::LIFT) as u32) << LANE_BITS | lane as u32 } else { 0 };
    }

    #[inline(always)]
    pub fn add(&mut self, promises: &[i32]) {
        for (rank, promise) in self.0.iter_mut().zip(promises) {
            *rank = if *rank == 0 { 0 } else { rank.wrapping_add_signed(promise << LANE_BITS) };
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, lane: usize) {
        self.0[lane] = 0;
    }

    #[inline(always)]
    pub fn put_last(&mut self, lane: usize) {
        self.set(lane, true, 1 - Self::LIFT);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let best = self.0.iter().fold(0, |best, &rank| best.max(rank));
        for rank in &mut self.0 {
            *rank = if *rank == best { 0 } else { *rank };
        }
        (best != 0).then_some((best % (1 << LANE_BITS)) as usize)
    }
}
