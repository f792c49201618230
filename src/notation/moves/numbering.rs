//! Numbered lists, such as `1. d1 d2 2. e1 c1`.

use crate::notation::NotationError;
use crate::notation::words::{Kind, Word};
use crate::rules::Player;

pub struct List {
    pub words: Vec<Word>,
    /// Where the numbering shows it.
    pub first: Option<Player>,
}

type Entries<'a> = Vec<(usize, &'a [Word])>;

/// The moves without their numbers and in the numbers' order. Other words come back as they are.
pub fn in_order(words: Vec<Word>) -> Result<List, NotationError> {
    let words = without_resumptions(words);
    let Some(mut entries) = numbered(&words)? else { return Ok(List { words, first: None }) };
    entries.sort_by_key(|entry| entry.0);
    let second_starts = words[0].trails_off
        && words[0].is("1")
        && matches!(entries[..], [(1, [_]), (_, [_, _]), ..]);
    let (count, width) = (entries.len(), entries[usize::from(second_starts)].1.len());
    for (expected, (number, moves)) in (1..).zip(&entries) {
        let may_be_short = expected == count || expected == 1 && second_starts;
        if *number != expected {
            return Err(NotationError::Numbering(expected.min(*number).max(1)));
        } else if moves.len() > width
            || count > 1 && moves.len() > 2
            || moves.len() < width && !may_be_short
        {
            return Err(NotationError::UnevenEntry(expected));
        }
    }
    let words = entries.into_iter().flat_map(|(_, moves)| moves).cloned().collect();
    Ok(List { words, first: second_starts.then_some(Player::Two) })
}

/// In `1. d1 1...d2`, the second number only takes up the first again.
fn without_resumptions(mut words: Vec<Word>) -> Vec<Word> {
    let numbers: Vec<_> =
        words.iter().map(|it| it.number().filter(|_| has_stop(it) && !it.trails_off)).collect();
    let mut two_before = [None, None].into_iter().chain(numbers);
    words.retain(|word| {
        two_before.next().flatten().is_none_or(|it| !word.trails_off || word.number() != Some(it))
    });
    words
}

fn has_stop(word: &Word) -> bool {
    word.kind == Kind::Digits && matches!(word.mark, Some('.' | ')' | ':'))
}

fn numbered(words: &[Word]) -> Result<Option<Entries<'_>>, NotationError> {
    if words.iter().any(|word| word.kind != Kind::Digits) {
        Ok(numbers_among_letters(words))
    } else {
        numbers_with_stops(words).map_or_else(|| table(words), |entries| Ok(Some(entries)))
    }
}

/// `1 d d 2 e c`
fn numbers_among_letters(words: &[Word]) -> Option<Entries<'_>> {
    entries(words, |_, word| word.kind == Kind::Digits && word.text.len() <= 3)
}

/// `1. 4 4 2. 5 3`. Among digits, a full stop may also be a mere separator.
fn numbers_with_stops(words: &[Word]) -> Option<Entries<'_>> {
    entries(words, |index, word| has_stop(word) && index + 1 < words.len())
        .filter(|entries| entries.len() > 1 || entries[0].0 == 1)
}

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
