//! Numbered lists, such as `1. d1 d2 2. e1 c1`.

use super::NotationError;
use super::words::{Kind, Word};

/// The moves without their numbers and in the numbers' order. Other words come back as they are.
pub fn in_order(words: Vec<Word>) -> Result<Vec<Word>, NotationError> {
    let has_letters = words.iter().any(|word| word.kind != Kind::Digits);
    let has_stop =
        |word: &Word| word.kind == Kind::Digits && matches!(word.mark, Some('.' | ')' | ':'));
    let entries = if has_letters {
        entries(&words, |_, word| word.kind == Kind::Digits && word.text.len() <= 3)
    } else {
        // Among digits, a full stop may also be a mere separator.
        let stopped = entries(&words, |index, word| has_stop(word) && index + 1 < words.len());
        stopped
            .filter(|entries| entries.len() > 1 || entries[0].0 == 1)
            .map_or_else(|| table(&words), |entries| Ok(Some(entries)))?
    };
    let Some(mut entries) = entries else { return Ok(words) };

    entries.sort_by_key(|entry| entry.0);
    let (count, width) = (entries.len(), entries[0].1.len());
    for (expected, (number, moves)) in (1..).zip(&entries) {
        if *number != expected {
            return Err(NotationError::Numbering(expected.min(*number).max(1)));
        }
        if moves.len() > width
            || count > 1 && moves.len() > 2
            || moves.len() < width && expected < count
        {
            return Err(NotationError::UnevenEntry(expected));
        }
    }
    Ok(entries.into_iter().flat_map(|(_, moves)| moves).cloned().collect())
}

type Entries<'a> = Vec<(usize, &'a [Word])>;

/// Short lines that begin 1, 2, as a spreadsheet's rows do.
fn table(words: &[Word]) -> Result<Option<Entries<'_>>, NotationError> {
    let rows = entries(words, |_, word| word.starts_line)
        .filter(|rows| rows.iter().all(|(_, moves)| moves.len() <= 2));
    match rows.as_deref() {
        Some([(1, _), (2, _)]) => Err(NotationError::NumbersOrMoves),
        Some([(1, _), (2, _), ..]) => Ok(rows),
        _ => Ok(None),
    }
}

/// Each number with the words after it, if all the words fit that pattern.
fn entries(words: &[Word], is_number: impl Fn(usize, &Word) -> bool) -> Option<Entries<'_>> {
    let starts: Vec<usize> =
        (0..words.len()).filter(|&index| is_number(index, &words[index])).collect();
    if starts.first() != Some(&0) {
        return None;
    }
    let ends = starts.iter().skip(1).copied().chain([words.len()]);
    let entry = |(&start, end): (&usize, usize)| {
        Some((words[start].number()?, &words[start + 1..end]))
            .filter(|(_, moves)| !moves.is_empty())
    };
    starts.iter().zip(ends).map(entry).collect()
}
