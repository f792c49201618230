//! What a line looks like: moves, a title, or prose with moves in it.

use super::labels::TextLine;
use crate::notation::NotationError;
use crate::notation::words::{Kind, Word};
use crate::rules::Size;

/// Whether it is meant as moves, though one of them may be wrong.
pub fn looks_like_moves(line: &TextLine, size: Size) -> bool {
    let is_plainly_move =
        |word: &&Word| !word.is_prose(size) && (!word.is_run_of_letters() || word.is_upper_case());
    match &line.words[..] {
        _ if line.is_sure => true,
        [] => false,
        // One slip in a run of columns does not make it prose.
        [word] if word.is_prose(size) => {
            let slips = if word.text.starts_with(|c: char| c.is_ascii_digit()) {
                word.text.chars().filter(|c| !c.is_ascii_digit()).count()
            } else {
                word.letters_off_board(size)
            };
            !word.is_capitalised() && 3 * slips < word.text.chars().count()
        }
        [first, _, ..] if first.is_prose(size) || first.is_capitalised() => false,
        [first, second, ..] if first.is("i") && second.is_prose(size) => false,
        words => {
            !words.iter().any(|word| word.is_prose(size))
                || 2 * words.iter().filter(is_plainly_move).count() > words.len()
        }
    }
}

/// Where in a line of prose there are several moves in a row, if anywhere.
pub fn hidden_moves(line: &TextLine, size: Size) -> Option<usize> {
    let moves_in = |word: &Word| match word.kind {
        Kind::Digits
            if word
                .text
                .bytes()
                .all(|digit| (1..=size.columns()).contains(&usize::from(digit - b'0'))) =>
        {
            word.text.len()
        }
        Kind::Letters | Kind::Cells
            if word.letters_off_board(size) == 0
                && (word.is_upper_case() || !word.is_run_of_letters()) =>
        {
            word.text.bytes().filter(u8::is_ascii_alphabetic).count()
        }
        _ => 0,
    };
    // "Game 12" is a title, and "game 1 2" or "game 123" may not be.
    (0..line.words.len()).find(|&index| {
        let (word, next) = (&line.words[index], line.words.get(index + 1));
        let is_followed = next.is_some_and(|next| next.kind == word.kind && moves_in(next) > 0);
        moves_in(word) >= 3 || moves_in(word) > 0 && is_followed
    })
}

/// Whether `line`, which begins with a word that could be moves, is rather a title for `next`.
pub fn is_title(
    line: &TextLine,
    next: Option<&TextLine>,
    size: Size,
) -> Result<bool, NotationError> {
    let run = line.words.first().filter(|word| word.is_run_of_letters() && !line.is_sure);
    let (Some(run), Some(next)) = (run, next.filter(|next| looks_like_moves(next, size))) else {
        return Ok(false);
    };
    let next_letters = || next.words.iter().filter(|word| word.kind == Kind::Letters);
    let is_written_alike = !run.is_capitalised()
        && next_letters().any(|word| word.is_upper_case() == run.is_upper_case());
    // On a wide board, most words are made of columns.
    let may_be_sentence =
        size.columns() > 9 && line.words.len() > next.words.len() && !run.is_upper_case();
    if is_written_alike && !may_be_sentence {
        Ok(false)
    } else if run.is_prose(size) || run.is_capitalised() && next_letters().next().is_none() {
        Ok(true)
    } else {
        Err(NotationError::TitleOrMoves(line.number))
    }
}
