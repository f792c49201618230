//! A set of columns, a bit for each, that gives their indices from the left.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Columns(pub u32);

impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let column = self.0.trailing_zeros() as usize;
        self.0 &= self.0.checked_sub(1)?;
        Some(column)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Columns {}
