//! Numbered lists, such as `1. d1 d2 2. e1 c1`.

use crate::notation::NotationError;
use crate::notation::words::{Kind, Word};
use crate::rules::Player;

pub struct List<'a> {
    pub words: Vec<Word<'a>>,
    pub is_numbered: bool,
    /// Where the numbering shows it.
    pub first: Option<Player>,
}

type Entries<'a, 'text> = Vec<(usize, &'a [Word<'text>])>;

/// The moves without their numbers and in the numbers' order. Other words come back as they are.
pub fn in_order<'a>(words: Vec<Word<'a>>) -> Result<List<'a>, NotationError> {
    let mut words = without_resumptions(words);
    // `7. 4453` is the seventh game of a list.
    if matches!(&words[..], [number, run] if has_stop(number) && run.moves() > 2) {
        words.remove(0);
    }
    let Some(mut entries) = numbered(&words)? else {
        return Ok(List { words, is_numbered: false, first: None });
    };
    entries.sort_by_key(|entry| entry.0);
    let second_starts = trails_off(&words[0])
        && words[0].text == "1"
        && matches!(entries[..], [(1, [_]), (_, [_, _]), ..]);
    let (count, width) = (entries.len(), entries[usize::from(second_starts)].1.len());
    for (expected, (number, moves)) in (1..).zip(&entries) {
        let may_be_short = expected == count || expected == 1 && second_starts;
        if *number != expected {
            return Err(NotationError::Numbering(expected.min(*number).max(1)));
        } else if moves.len() > width
            || count > 1 && (moves.len() > 2 || moves.iter().any(|it| it.moves() > 2))
            || moves.len() < width && !may_be_short
        {
            return Err(NotationError::UnevenEntry(expected));
        }
    }
    let starting = |(at, word): (usize, &Word<'a>)| Word { starts_line: at == 0, ..*word };
    let words =
        entries.into_iter().flat_map(|(_, moves)| moves.iter().enumerate().map(starting)).collect();
    Ok(List { words, is_numbered: true, first: second_starts.then_some(Player::Two) })
}

/// In `1. d1 1...d2`, the second number only takes up the first again.
fn without_resumptions(mut words: Vec<Word>) -> Vec<Word> {
    let numbers: Vec<_> =
        words.iter().map(|it| it.number().filter(|_| has_stop(it) && !trails_off(it))).collect();
    let mut two_before = [None, None].into_iter().chain(numbers);
    words.retain(|word| {
        two_before.next().flatten().is_none_or(|it| !trails_off(word) || word.number() != Some(it))
    });
    words
}

fn trails_off(word: &Word) -> bool {
    ["..", ". ..", "…"].iter().any(|dots| word.gap.starts_with(dots))
}

pub fn has_stop(word: &Word) -> bool {
    word.kind == Kind::Digits && word.gap.starts_with(['.', ')', ':', '…'])
}

fn numbered<'a, 'text>(
    words: &'a [Word<'text>],
) -> Result<Option<Entries<'a, 'text>>, NotationError> {
    if words.iter().any(|word| word.kind != Kind::Digits) {
        Ok(numbers_among_letters(words))
    } else {
        numbers_with_stops(words).map_or_else(|| table(words), |entries| Ok(Some(entries)))
    }
}

/// `1 d d 2 e c`
fn numbers_among_letters<'a, 'text>(words: &'a [Word<'text>]) -> Option<Entries<'a, 'text>> {
    entries(words, |_, word| word.kind == Kind::Digits && word.text.len() <= 3)
}

/// `1. 4 4 2. 5 3`. Among digits, a full stop may also be a mere separator.
fn numbers_with_stops<'a, 'text>(words: &'a [Word<'text>]) -> Option<Entries<'a, 'text>> {
    entries(words, |index, word| has_stop(word) && index + 1 < words.len())
        .filter(|entries| entries.len() > 1 || entries[0].0 == 1)
}

/// Short lines that begin 1, 2, as a spreadsheet's rows do.
fn table<'a, 'text>(words: &'a [Word<'text>]) -> Result<Option<Entries<'a, 'text>>, NotationError> {
    let rows = entries(words, |_, word| word.starts_line)
        .filter(|rows| rows.iter().all(|(_, moves)| moves.len() <= 2));
    match rows.as_deref() {
        Some([(1, _), (2, _)]) => Err(NotationError::NumbersOrMoves),
        Some([(1, _), (2, _), ..]) => Ok(rows),
        _ => Ok(None),
    }
}

/// Each number with the words after it, if all the words fit that pattern.
fn entries<'a, 'text>(
    words: &'a [Word<'text>],
    is_number: impl Fn(usize, &Word) -> bool,
) -> Option<Entries<'a, 'text>> {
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
