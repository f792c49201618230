//! Tells the lines of moves from the titles and notes around them, and refuses where it cannot.

use super::labels::TextLine;
use super::words::{Kind, MOST_WORDS, Word};
use super::{MoveFault, NotationError, numbering, replay};
use crate::rules::Size;

/// What is kept of a line, as a text may have half a million of them.
#[derive(Clone, Copy)]
struct Outline {
    number: usize,
    is_sure: bool,
    is_named: bool,
    looks_like_moves: bool,
    hides_moves: bool,
}

impl Outline {
    fn of(line: &TextLine, size: Size) -> Self {
        Self {
            number: line.number,
            is_sure: line.is_sure,
            is_named: line.is_named(),
            looks_like_moves: looks_like_moves(line, size),
            hides_moves: hidden_moves(line, size).is_some(),
        }
    }
}

/// The words that are moves, among the lines from 1 to `count` that `read` gives.
pub fn moves_among(
    count: usize,
    read: impl Fn(usize) -> TextLine,
    size: Size,
) -> Result<Vec<Word>, NotationError> {
    let filled = (1..=count).map(&read).filter(|line| !line.is_blank());
    let mut lines: Vec<Outline> = filled.map(|line| Outline::of(&line, size)).collect();
    if let Some(start) = lines.iter().position(|line| line.is_sure) {
        lines.drain(..start);
        lines.retain(|line| line.is_sure || !line.is_named);
        if lines[1..].iter().any(|line| line.is_sure) {
            return Err(NotationError::SeveralGames);
        }
    } else if let [Outline { number, looks_like_moves: false, .. }] = lines[..]
        && let mut line = read(number)
        && let Some(start) = hidden_moves(&line, size)
    {
        // Alone in the text, "My game 4453" can only mean its moves.
        line.words.drain(..start);
        let is_game = looks_like_moves(&line, size);
        return if is_game { words_of([line], size) } else { Err(NotationError::NotAGame) };
    }

    let mut start = 0;
    while let Some(line) = lines.get(start) {
        let next = || lines.get(start + 1).map(|next| read(next.number));
        if line.looks_like_moves && !is_title(&read(line.number), next().as_ref(), size)? {
            break;
        }
        start += 1;
    }
    let last = lines.iter().rposition(|line| line.looks_like_moves);
    let end = last.filter(|&last| last >= start).ok_or(NotationError::NotAGame)? + 1;
    let mut skipped = lines[..start].iter().chain(&lines[end..]);
    let has_plain_line = lines[start..end].iter().any(|line| !line.is_named);
    let labelled_apart = || lines[start..end].iter().find(|line| has_plain_line && line.is_named);
    if let Some(line) = skipped.find(|line| line.hides_moves).or_else(labelled_apart) {
        return Err(NotationError::TitleOrMoves(line.number));
    }
    words_of(lines[start..end].iter().map(|line| read(line.number)), size)
}

/// Stops once there are more than any game has, as the replay then finds what is wrong with them.
fn words_of(
    lines: impl IntoIterator<Item = TextLine>,
    size: Size,
) -> Result<Vec<Word>, NotationError> {
    let mut words = Vec::new();
    for line in lines {
        if words.len() > MOST_WORDS {
            break;
        }
        let is_lone_run = line.words.len() == 1 && looks_like_moves(&line, size);
        for word in line.words {
            if word.kind == Kind::Other || word.is_prose(size) && !is_lone_run {
                let before = numbering::in_order(words.clone()).unwrap_or(words);
                return Err(MoveFault::NotAMove(word.text.chars().take(20).collect())
                    .at(replay::spell_out(&before, size)?.len() + 1));
            }
            words.push(word);
        }
    }
    Ok(words)
}

/// Whether it is meant as moves, though one of them may be wrong.
fn looks_like_moves(line: &TextLine, size: Size) -> bool {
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
fn hidden_moves(line: &TextLine, size: Size) -> Option<usize> {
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
fn is_title(line: &TextLine, next: Option<&TextLine>, size: Size) -> Result<bool, NotationError> {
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
