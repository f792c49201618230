//! One line as a title, then moves with their labels, then a result. Each may be missing.

use super::signs;
use crate::notation::facts::{Facts, Origin};
use crate::notation::result::StatedResult;
use crate::notation::words::{self, Kind, Mover, Word};
use crate::rules::{Player, Size};

const FILLERS: [&str; 6] = ["column", "col", "then", "and", "plays", "action"];
const COLOURS: [&str; 5] = ["red", "yellow", "blue", "white", "black"];
/// The number after one of these is no move.
const NUMBERED: [&str; 9] =
    ["round", "id", "level", "winner", "score", "time", "date", "step", "diagram"];
/// Nor is the rest of a line that begins with one of these.
const OFFERS: [&str; 5] = ["legal", "valid", "available", "possible", "last"];

#[derive(Default)]
pub struct Line<'a> {
    pub title: &'a str,
    pub words: Vec<Word<'a>>,
    /// It says that these are the moves, though there may be none.
    pub is_announced: bool,
}

impl<'a> Line<'a> {
    /// `line` begins at `start` in its text.
    pub fn of(start: usize, line: &'a str, facts: &mut Facts) -> Self {
        if let Some((_, value)) = line.split_once("?pos=").or_else(|| line.split_once("&pos=")) {
            let moves = value.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(value);
            facts.rules = facts.rules.resized(Size::STANDARD);
            let words = words::split_at(start + line.len() - value.len(), moves);
            return Self { title: "link", words, is_announced: true };
        }
        let (mut words, size) = (meant(start, before_score(line)), facts.rules.size());
        StatedResult::taken_off(&mut words, line).into_iter().for_each(|it| facts.add_result(it));
        facts.origin = facts.origin.max(take_origin(&mut words));
        let words = signs::taken_off(words, facts.rules);
        let begins = start_of_moves(&words, size);
        let end_of_title = words[..begins].last().map_or(start, |it| it.at + it.text.len());
        let title =
            &line[words[..begins].first().map_or(start, |it| it.at) - start..end_of_title - start];
        let is_announced =
            words[..begins].last().is_some_and(|it| it.is_any(&["moves"]) && it.gap.contains(':'));
        let mut words = without_labels(&words[begins..], size);
        words.iter_mut().take(1).for_each(|first| first.starts_line = true);
        Self { title, words, is_announced }
    }

    /// As in `4 good move`, or `I played 4, thought, and went on 4 5 3`.
    pub fn may_hide_moves(&self, size: Size) -> bool {
        let is_move = |it: &Word| possible_moves(it, size) > 0 && !it.is_any(&["a", "i"]);
        let checked = if self.words.is_empty() { 1 } else { usize::MAX };
        could_be_in(self.title, size) || meant(0, self.title).iter().take(checked).any(is_move)
    }
}

/// The words of a line, with those numbers made prose that something before them explains.
fn meant(start: usize, line: &str) -> Vec<Word<'_>> {
    let mut words = words::split_at(start, line);
    if words.iter().take(2).any(|it| it.is_any(&OFFERS))
        && words[1..].iter().take(2).any(|it| it.is_any(&["move", "moves", "actions", "columns"]))
    {
        words.iter_mut().for_each(|it| it.kind = Kind::Other);
    }
    for at in 1..words.len() {
        let (label, word) = (words[at - 1], words[at]);
        let is_of_a_game = label.is_any(&["game", "match"])
            && !label.gap.contains(':')
            && word.text.len() <= if at == 1 { 5 } else { 2 };
        let is_year = label.is_run_of_letters()
            && !label.gap.contains(':')
            && word.number().is_some_and(|it| (1970..2100).contains(&it));
        if word.kind == Kind::Digits
            && (is_of_a_game
                || is_year
                || label.is_any(&["connect"]) && word.text == "4"
                || label.is_any(&NUMBERED))
        {
            (words[at - 1].kind, words[at].kind) = (Kind::Other, Kind::Other);
        }
    }
    words
}

/// A solver's line, `4453 -2` or `4453 0`. A plain number is a move, unless more than ten stand in a run before it.
fn before_score(line: &str) -> &str {
    let [moves, score] = line.split_whitespace().take(3).collect::<Vec<_>>()[..] else {
        return line;
    };
    let is_score = score.parse::<i8>().is_ok_and(|score| match score {
        ..0 => moves.len() > 1,
        0 => moves.len() > 2 && !moves.contains('0'),
        1.. => moves.len() > 10,
    });
    let is_run = moves.chars().all(char::is_alphanumeric);
    if is_score && is_run {
        line.trim_end().trim_end_matches(|c: char| !c.is_whitespace())
    } else {
        line
    }
}

/// Takes out `0-indexed`, `from 0`, `columns 0-6` and the like. To a program that learns, an action is an index.
fn take_origin(words: &mut Vec<Word>) -> Origin {
    let is_zero = |word: &Word| word.is_any(&["0", "zero"]);
    if let [label, first, _, ..] = &words[..]
        && label.is_any(&["columns"])
        && first.is_any(&["0", "1"])
        && first.gap == "-"
        && words.get(3).is_none_or(|_| words[2].gap.contains(':'))
    {
        let origin = Origin::stated(is_zero(first));
        words.drain(..3);
        return origin;
    }
    let stated = words.array_windows().enumerate().find_map(|(at, [one, two])| {
        let is_based = two.is_any(&["indexed", "based"]) && one.is_any(&["0", "zero", "1", "one"]);
        let is_from = one.is_any(&["from", "at"]) && is_zero(two) && !two.gap.starts_with('-');
        (is_based || is_from).then_some((at, Origin::stated(is_from || is_zero(one))))
    });
    if let Some((at, origin)) = stated {
        words.drain(at..at + 2);
        return origin;
    }
    let is_index = |it: &Word| it.is_any(&["action", "actions"]) || it.gap.starts_with("() =");
    if words.iter().take(2).any(is_index) { Origin::LikelyZero } else { Origin::Unstated }
}

/// How many moves a word among prose could be. A long run could, even with a slip in it.
fn possible_moves(word: &Word, size: Size) -> usize {
    let (length, slips) = (word.text.len(), word.letters_off_board(size));
    let is_possible = match word.kind {
        Kind::Digits => {
            length > 4 || word.text.bytes().all(|it| usize::from(it - b'0') <= size.columns())
        }
        Kind::Other => {
            let letters = word.text.chars().filter(char::is_ascii_alphabetic).count();
            word.text.bytes().all(|it| it.is_ascii_alphanumeric())
                && (1..length.div_ceil(3)).contains(&letters)
        }
        _ if word.is_run_of_letters() && !word.is_upper_case() => {
            6 * (slips + 1) < length && size.columns() <= 9
        }
        _ => 3 * slips < word.moves(),
    };
    if is_possible { word.moves() } else { 0 }
}

/// Whether a note has three possible moves in a row, or two that are no score.
pub fn could_be_in(line: &str, size: Size) -> bool {
    let (words, moves_in) = (meant(0, line), |word: &Word| possible_moves(word, size));
    let mut runs =
        words.chunk_by(|one, two| one.kind == two.kind && moves_in(one).min(moves_in(two)) > 0);
    runs.any(|run| {
        run.iter().map(moves_in).sum::<usize>() > 2 || run.len() == 2 && run[0].gap != "-"
    })
}

/// The mover that the words begin with, and how many of them name it.
fn label<'a>(words: &[Word<'a>], size: Size) -> Option<(Mover<'a>, usize)> {
    let first = words.first()?;
    let player =
        |number: &str| number.parse().ok().and_then(Player::from_number).map(Mover::Player);
    let ends_name = |it: &Word| {
        it.kind == Kind::Letters && it.gap.starts_with(": ")
            || it.is_prose(size) && it.gap.starts_with(':')
    };
    match words {
        [_, number, ..] if first.is_any(&["player"]) => Some((player(number.text)?, 2)),
        _ if first.is_any(&["p1", "p2"]) && first.letters_off_board(size) > 0 => {
            Some((player(&first.text[1..])?, 1))
        }
        _ if first.is_any(&FILLERS) || first.is_any(&["moves", "move"]) => None,
        _ if ends_name(first) || first.is_any(&COLOURS) => Some((Mover::Named(first.text), 1)),
        [_, last, ..] if first.is_prose(size) && ends_name(last) && last.kind != Kind::Other => {
            Some((Mover::Named(first.text), 2))
        }
        _ => None,
    }
}

/// Where moves with their labels begin that go on to the end of the line. All before is a title.
fn start_of_moves(words: &[Word], size: Size) -> usize {
    let (mut start, mut at, mut labels) = (0, 0, Vec::new());
    while let Some(word) = words.get(at) {
        let is_number =
            word.is_any(&["move"]) && words.len() > at + 2 && words[at + 1].kind == Kind::Digits;
        let label = label(&words[at..], size).filter(|(_, length)| at + length < words.len());
        // Among other words, "bad" and "face" are no columns.
        let is_word = word.is_run_of_letters()
            && !word.is_upper_case()
            && start > 0
            && !words[start - 1].gap.contains([':', '=']);
        at += label.map_or(1, |(_, length)| length);
        let is_filler = word.is_any(&FILLERS) && at < words.len();
        let is_announced = matches!(words, [title, _] if at == 2 && title.is_any(&["moves"]) && title.gap.contains(':') && word.kind == Kind::Letters);
        if label.is_none()
            && !is_number
            && !is_filler
            && !is_announced
            && (word.is_prose(size) || is_word)
        {
            (start, labels) = (at, Vec::new());
        }
        labels.extend(label.map(|(mover, _)| (mover, at)));
    }
    let from = |at: usize| words[at..].iter().filter(|it| !it.is_any(&FILLERS));
    let moves_from = |at| from(at).map(Word::moves).sum::<usize>();
    let is_side = |name: &str| COLOURS.iter().any(|colour| name.eq_ignore_ascii_case(colour));
    match labels[..] {
        [(Mover::Named(name), after)]
            if !is_side(name) && (moves_from(after) > 2 || from(after).count() > 1) =>
        {
            after
        }
        [] if start > 0 && moves_from(start) <= 2 && !words[start - 1].gap.contains(':') => {
            words.len()
        }
        _ => start,
    }
}

fn without_labels<'a>(mut rest: &[Word<'a>], size: Size) -> Vec<Word<'a>> {
    let (mut moves, mut owner) = (Vec::new(), None);
    while let [first, others @ ..] = rest {
        rest = match (label(rest, size).filter(|it| it.1 < rest.len()), others) {
            (Some((mover, length)), _) => {
                owner = Some(mover);
                &rest[length..]
            }
            // "Move 3" stands for "3.".
            (None, [number, later @ ..]) if first.is_any(&["move"]) => {
                moves.push(Word { gap: ". ", ..*number });
                later
            }
            _ => {
                moves.extend((!first.is_any(&FILLERS)).then_some(Word { owner, ..*first }));
                others
            }
        };
    }
    moves
}
