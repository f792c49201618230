//! What stands among the moves and is none: comments, tags, scores, results and dates.

use std::borrow::Cow;

use crate::notation::words::{self, Kind, MOST_WORDS, Word};

/// The lines with what is in `{braces}` left out. `None` if nothing is.
pub fn without_braces<'a>(lines: &[Cow<str>]) -> Option<Vec<Cow<'a, str>>> {
    lines.iter().find(|line| line.contains('{'))?;
    let (mut depth, mut has_comment) = (0_usize, false);
    let outside = |line: &Cow<str>| {
        let keep = |(at, c): (usize, char)| {
            let is_inside = depth > 0 || c == '{' && !opens_a_value(&line[..at], &line[at + 1..]);
            match c {
                '{' if is_inside => depth += 1,
                '}' if is_inside => (depth, has_comment) = (depth - 1, true),
                _ => {}
            }
            if is_inside { ' ' } else { c }
        };
        line.char_indices().map(keep).collect()
    };
    let outside = lines.iter().map(outside).collect();
    (has_comment && depth == 0).then_some(outside)
}

/// `moves = {4, 4}`, or such a list on a line of its own.
fn opens_a_value(before: &str, after: &str) -> bool {
    let before = before.trim_end();
    before.ends_with(['=', ':'])
        || before.is_empty() && !after.trim_start().starts_with(char::is_alphabetic)
}

/// The words of a line, less its asides.
pub fn words_without(line: &str) -> Vec<Word> {
    let cuts: [fn(&str) -> &str; 4] =
        [before_comment, unless_tag, before_score, before_half_points];
    let mut words = words::split(cuts.iter().fold(line, |line, cut| cut(line)));
    if words.len() <= MOST_WORDS {
        for length_of in [result_in_words, result_in_points] {
            words.truncate(words.len() - length_of(&words));
        }
    }
    words
}

/// `4453 # a comment`, or after `//`.
fn before_comment(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, char)| {
        (line[at..].starts_with('#') || line[at..].starts_with("//"))
            && (at == 0 || line[..at].ends_with(' '))
    };
    line.char_indices().find(is_comment).map_or(line, |(at, _)| &line[..at])
}

/// `[Date "2026.12.25"]`, as chess players head a game.
fn unless_tag(line: &str) -> &str {
    const TAGS: [&str; 11] = [
        "Event", "Site", "Date", "Round", "White", "Black", "Red", "Yellow", "Result", "Time",
        "Variant",
    ];
    let name = line
        .strip_prefix('[')
        .filter(|_| line.ends_with("\"]"))
        .and_then(|it| it.split_once(" \""));
    if name.is_some_and(|(name, _)| TAGS.iter().any(|tag| name.starts_with(tag))) {
        ""
    } else {
        line
    }
}

/// A solver's line, `4453 -2` or `4453 0`. A plain number is a move, unless more than ten stand in a run before it.
fn before_score(line: &str) -> &str {
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [moves, score] if moves.len() > 1 && moves.chars().all(char::is_alphanumeric) => {
            let is_drawn = score == "0"
                && moves.len() > 2
                && !moves.contains('0')
                && !moves.starts_with(char::is_alphabetic);
            let is_won = moves.len() > 10 && score.len() <= 2 && score.parse::<u8>().is_ok();
            if is_drawn || is_won || score.parse::<i8>().is_ok_and(i8::is_negative) {
                moves
            } else {
                line
            }
        }
        _ => line,
    }
}

/// `4453 1/2-1/2`
fn before_half_points(line: &str) -> &str {
    let bare = line.trim_end_matches([')', '.', ' ']);
    let draws = ["1/2-1/2", "1/2 - 1/2", "½-½", "½–½", "½ - ½", "0.5-0.5"];
    draws.iter().find_map(|draw| bare.strip_suffix(draw)).unwrap_or(line)
}

/// How many of the last words are such as "and White wins" or "draw".
fn result_in_words(words: &[Word]) -> usize {
    const SIDES: [&str; 7] = ["red", "yellow", "blue", "white", "black", "x", "o"];
    let is_any = |word: &Word, list: &[&str]| list.iter().any(|other| word.is(other));
    let is_verb = |word: &Word| is_any(word, &["wins", "won", "resigns", "resigned"]);
    let length = match words {
        [.., player, _, verb] if player.is("player") && is_verb(verb) => 3,
        [.., side, verb] if is_any(side, &SIDES) && is_verb(verb) => 2,
        [.., last] if is_any(last, &["draw", "drawn", "tie", "resigns"]) => 1,
        _ => return 0,
    };
    match &words[..words.len() - length] {
        // With no move before it, it is a note or a fact, which others deal with.
        [] => 0,
        [.., last] if last.is("and") => length + 1,
        [.., last]
            if last.kind == Kind::Letters && last.text.len() > 1 && !last.is_upper_case() =>
        {
            0
        }
        [.., is, a] if is.is("is") && a.is("a") => 0,
        _ => length,
    }
}

/// How many of the last words are a score such as 1-0 or (2-1).
fn result_in_points(words: &[Word]) -> usize {
    let is_digit = |word: &Word| word.kind == Kind::Digits && word.text.len() == 1;
    let [before @ .., left, right] = words else { return 0 };
    let has_nil = left.is("0") || right.is("0");
    let stands_apart = |last: &Word| {
        last.mark != Some('-') && (has_nil || last.kind != Kind::Digits || right.mark == Some(')'))
    };
    let is_score = is_digit(left) && is_digit(right) && left.mark == Some('-');
    if is_score && before.last().map_or(has_nil, stands_apart) { 2 } else { 0 }
}

/// A line that begins like 2026-12-25 or 25/12/2026, or is only like 25/12/26 or 12:35.
pub fn is_date_or_time(words: &[Word]) -> bool {
    let is_within = |word: &Word, range: std::ops::Range<usize>| {
        word.number().is_some_and(|number| range.contains(&number))
    };
    let is_pair = |word: &Word| word.text.len() == 2 && word.kind == Kind::Digits;
    match words {
        [hour, minute] => hour.mark == Some(':') && is_within(hour, 0..24) && is_pair(minute),
        [a, b, c, more @ ..]
            if a.mark == b.mark
                && matches!(a.mark, Some('-' | '/' | '.'))
                && is_within(b, 1..32) =>
        {
            let is_short =
                more.is_empty() && a.mark != Some('-') && is_pair(b) && is_within(c, 21..100);
            is_within(a, 1970..2100) && is_within(c, 1..32)
                || is_within(a, 1..32) && (is_within(c, 1970..2100) || is_short)
        }
        _ => false,
    }
}
