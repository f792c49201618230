//! Numbered lists, such as `1. d1 d2 2. e1 c1`.

use super::NotationError;
use super::words::{Kind, Word};

/// The moves without their numbers and in the numbers' order. Other words come back as they are.
pub fn in_order(words: Vec<Word>) -> Result<Vec<Word>, NotationError> {
    let has_letters = words.iter().any(|word| word.kind != Kind::Digits);
    let has_stop =
        |word: &Word| word.kind == Kind::Digits && matches!(word.mark, Some('.' | ')' | ':'));
    let entries = if has_letters {
        entries(&words, |_, word| word.kind == Kind::Digits)
    } else {
        // Among digits, a full stop may also be a mere separator, and a table has no stops at all.
        let stopped = entries(&words, |index, word| has_stop(word) && index + 1 < words.len());
        let tabled = || {
            entries(&words, |_, word| word.starts_line)
                .filter(|rows| rows.len() >= 3 && rows.iter().map(|row| row.0).eq(1..=rows.len()))
        };
        stopped.filter(|entries| entries.len() > 1 || entries[0].0 == 1).or_else(tabled)
    };
    let Some(mut entries) = entries else { return Ok(words) };

    entries.sort_by_key(|entry| entry.0);
    let (count, width) = (entries.len(), entries[0].1.len());
    for (expected, (number, moves)) in (1..).zip(&entries) {
        if *number != expected {
            return Err(NotationError::Numbering(expected.min(*number).max(1)));
        }
        if moves.len() > width || moves.len() < width && expected < count {
            return Err(NotationError::UnevenEntry(expected));
        }
    }
    Ok(entries.into_iter().flat_map(|(_, moves)| moves).cloned().collect())
}

/// Each number with the one or two words after it, if all the words fit that pattern.
fn entries(
    words: &[Word],
    is_number: impl Fn(usize, &Word) -> bool,
) -> Option<Vec<(usize, &[Word])>> {
    let starts: Vec<usize> =
        (0..words.len()).filter(|&index| is_number(index, &words[index])).collect();
    if starts.first() != Some(&0) {
        return None;
    }
    let ends = starts.iter().skip(1).copied().chain([words.len()]);
    let entry = |(&start, end): (&usize, usize)| {
        Some((words[start].number()?, &words[start + 1..end]))
            .filter(|(_, moves)| (1..=2).contains(&moves.len()))
    };
    starts.iter().zip(ends).map(entry).collect()
}
