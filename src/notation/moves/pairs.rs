//! `(5,3) (4,3) (5,4)` is no list of six columns.

use crate::notation::words::Word;
use crate::rules::Size;

/// Whether the words are pairs in brackets, of which one half counts rows or alternates like players.
pub fn have_rows_or_players(words: &[Word], size: Size) -> bool {
    let pair = |[one, two]: &[Word; 2]| {
        Some([one.number()?, two.number()?]).filter(|_| matches!(two.mark, Some(')' | ']')))
    };
    let (pairs, rest) = words.as_chunks();
    let Some(pairs) = pairs.iter().map(pair).collect::<Option<Vec<_>>>() else { return false };
    let is_told_by = |half: usize| {
        let height =
            |at: usize| pairs[..at].iter().filter(|it| it[1 - half] == pairs[at][1 - half]).count();
        let ways: [&dyn Fn(usize) -> usize; 4] =
            [&height, &|at| size.rows().saturating_sub(1 + height(at)), &|at| at % 2, &|at| {
                1 - at % 2
            }];
        ways.iter().any(|way| {
            [0, 1].iter().any(|base| (0..pairs.len()).all(|at| pairs[at][half] == way(at) + base))
        })
    };
    rest.is_empty() && (3..=size.cells()).contains(&pairs.len()) && (is_told_by(0) || is_told_by(1))
}
