//! The book's file, which is searched where it lies in the program.
//!
//! ```text
//! blocks   the number of blocks, in four bytes, big-endian like all that follows
//! index    for each block, its first code and where its entries begin, in four bytes each
//! entries  in order of code, as LEB128: the step from the code before, then six bits of score
//! ```

use crate::engine::score::Score;

const BLOCK_ENTRIES: usize = 64;
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 1 << (SCORE_BITS - 1);

/// `entries` are sorted by code.
#[cfg(any(test, feature = "maintain"))]
pub fn pack(entries: &[(u32, Score)]) -> Vec<u8> {
    let (mut index, mut packed) = (Vec::new(), Vec::new());
    for block in entries.chunks(BLOCK_ENTRIES) {
        let mut last = block[0].0;
        index.push([last, packed.len() as u32]);
        for &(code, score) in block {
            let mut number = u64::from(code - last) << SCORE_BITS | (score.0 + SCORE_OFFSET) as u64;
            while number >= 0x80 {
                packed.push(number as u8 | 0x80);
                number >>= 7;
            }
            packed.push(number as u8);
            last = code;
        }
    }
    let head = std::iter::once(index.len() as u32).chain(index.into_iter().flatten());
    head.flat_map(u32::to_be_bytes).chain(packed).collect()
}

pub fn find(book: &[u8], code: u32) -> Option<Score> {
    let (&blocks, rest) = book.split_first_chunk()?;
    let (index, packed) = rest.split_at_checked(8 * u32::from_be_bytes(blocks) as usize)?;
    let index: &[[[u8; 4]; 2]] = index.as_chunks().0.as_chunks().0;
    let block =
        index.partition_point(|&[first, _]| u32::from_be_bytes(first) <= code).checked_sub(1)?;
    let [mut reached, start] = index[block].map(u32::from_be_bytes);

    let mut numbers =
        packed.get(start as usize..)?.split_inclusive(|byte| byte & 0x80 == 0).take(BLOCK_ENTRIES);
    numbers.find_map(|bytes| {
        let number = bytes.iter().rfold(0, |number, &byte| number << 7 | u64::from(byte & 0x7F));
        reached += (number >> SCORE_BITS) as u32;
        (reached == code).then(|| Score((number % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn what_was_packed_is_found_and_nothing_else() {
        let mut rng = fastrand::Rng::with_seed(14);
        for count in [0, 1, 64, 65, 1000] {
            let mut entry = || (rng.u32(..) >> rng.u32(..28), Score(rng.i32(-21..=21)));
            let scores: BTreeMap<_, _> = std::iter::repeat_with(&mut entry).take(count).collect();
            let book = pack(&scores.clone().into_iter().collect::<Vec<_>>());
            let near =
                scores.keys().flat_map(|&code| [code.wrapping_sub(1), code, code.wrapping_add(1)]);
            for code in near.chain([0, u32::MAX]) {
                assert_eq!(find(&book, code), scores.get(&code).copied());
            }
        }
    }
}
