//! A list is written alike throughout. Whatever is not may be a board, a table or something else.

use super::asides::Annotated;
use super::numbering::List;
use super::spelling::names_of_players;
use crate::notation::NotationError;
use crate::notation::words::{Kind, LINE_ENDS, Mover, Word};
use crate::rules::Size;

const SEPARATORS: [&str; 11] = ["", ",", ";", "-", ".", "/", ":", "→", "->", ">", "、"];
/// At either end of a line, these are more likely empty cells.
const CELLS: [&str; 8] = ["..", ". .", "--", "- -", "_", "|", "*,", "* *"];

pub fn check(list: &List, annotated: &Annotated, size: Size) -> Result<(), NotationError> {
    let (words, text) = (&list.words[..], &annotated.text);
    let line_of = |word: &Word| {
        let start = text[..word.at].trim_end_matches(|c| !LINE_ENDS.contains(&c)).len();
        text[start..].split(LINE_ENDS).next().unwrap_or_default()
    };
    let is_free = list.is_numbered || !annotated.asides.is_empty();
    let lines: Vec<_> = words.chunk_by(|_, next| !next.starts_line).collect();
    let has_run = !is_free && words.iter().any(|it| it.moves() > 2);
    let is_parted =
        |line: &[Word]| line[..line.len() - 1].iter().any(|it| !separator(it).is_empty());
    let is_unlike = |line: &&&[Word]| !is_alike(line, is_free, size) || has_run && is_parted(line);
    match lines.iter().find(is_unlike).map(|it| &it[0]).or(unaccounted_label(words)) {
        Some(word) => Err(NotationError::not_understood(line_of(word))),
        None if !list.is_numbered && are_pairs(&lines, size) => Err(NotationError::PairsOrMoves),
        None => Ok(()),
    }
}

pub fn has_cells_at_an_end(line: &str) -> bool {
    let mut gaps = line.split(char::is_alphanumeric);
    let [before, after] = [gaps.next(), gaps.next_back()].map(Option::unwrap_or_default);
    let has_cells = |gap: &str| {
        gap.matches(|c: char| !c.is_ascii()).count() > 3 || CELLS.iter().any(|it| gap.contains(it))
    };
    before.contains('.') || has_cells(before) || has_cells(after)
}

fn separator(word: &Word) -> String {
    word.gap
        .trim_start_matches(['!', '?'])
        .replace(|c: char| c.is_whitespace() || "\"'“”".contains(c), "")
}

/// Single moves with one separator, or runs of one length with spaces between.
fn is_alike(line: &[Word], is_free: bool, size: Size) -> bool {
    let [inner @ .., last] = line else { return true };
    let is_single = |word: &Word| {
        word.moves() == 1 || word.kind == Kind::Digits && word.moves() == 2 && word.text <= "20"
    };
    let is_free =
        is_free || line.iter().any(|it| it.owner.is_some() || it.is_cut || it.then.is_some());
    let is_list =
        line.iter().all(is_single) || size.columns() > 9 && line.iter().all(|it| it.moves() <= 2);
    (1..).zip(inner).all(|(number, word)| {
        let between = separator(word);
        // As in "4, 4, 5 and 3".
        let is_last = number == inner.len() && between.is_empty();
        SEPARATORS.contains(&between.as_str())
            && if is_list {
                is_free || is_last || word.kind != Kind::Digits || between == separator(&line[0])
            } else {
                between.is_empty()
                    && (is_free || word.is_upper_case() == last.is_upper_case())
                    && (is_free || word.moves() == line[0].moves() && last.moves() <= word.moves())
            }
    })
}

/// Either every move has its mover, or none has. One name, on one line, is a title.
fn unaccounted_label<'a, 'b>(words: &'b [Word<'a>]) -> Option<&'b Word<'a>> {
    let labelled = words.iter().find(|it| it.owner.is_some())?;
    let is_named = |it: &&Word| matches!(it.owner, Some(Mover::Named(_)));
    if words.iter().any(|it| it.owner.is_none()) {
        Some(labelled)
    } else {
        words.iter().find(is_named).filter(|_| words.len() > 1 && names_of_players(words).is_none())
    }
}

/// Whether each line has two numbers, of which one counts rows or alternates like players.
fn are_pairs(lines: &[&[Word]], size: Size) -> bool {
    let pair = |line: &&[Word]| match line {
        [one, two] if one.owner.is_none() => Some([one.number()?, two.number()?]),
        _ => None,
    };
    let Some(pairs) = lines.iter().map(pair).collect::<Option<Vec<_>>>() else { return false };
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
    (3..=size.cells()).contains(&pairs.len()) && (is_told_by(0) || is_told_by(1))
}
