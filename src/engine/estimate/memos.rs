//! What the estimating search remembers of positions that it has seen.

#[derive(Clone, Copy, Default)]
pub struct Memo {
    pub check: u32,
    pub lower: i16,
    pub upper: i16,
    pub depth: i16,
    pub best_column: u8,
}

pub struct Memos(Vec<Memo>);

impl Memos {
    /// With two to the power of `bits` slots.
    pub fn new(bits: u32) -> Self {
        Self(vec![Memo::default(); 1 << bits])
    }

    pub fn clear(&mut self) {
        self.0.fill(Memo::default());
    }

    #[inline(always)]
    pub fn check(hash: u64) -> u32 {
        (hash >> 8) as u32 | 1
    }

    #[inline(always)]
    pub fn slot(&mut self, hash: u64) -> &mut Memo {
        let index = (hash >> 40) as usize & (self.0.len() - 1);
        &mut self.0[index]
    }
}
