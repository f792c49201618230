//! Tells the lines of moves from the titles and notes around them, and refuses where it cannot.

use super::labels::TextLine;
use super::sources::Origin;
use super::titles::{hidden_moves, is_title, looks_like_moves};
use super::{numbering, spelling};
use crate::notation::words::{Kind, MOST_WORDS, Word};
use crate::notation::{MoveFault, NotationError};
use crate::rules::Size;

type Words = Result<Vec<Word>, NotationError>;

/// What is kept of a line, as a text may have half a million of them.
#[derive(Clone, Copy)]
struct Outline {
    number: usize,
    is_sure: bool,
    is_named: bool,
    looks_like_moves: bool,
    hides_moves: bool,
}

struct OutlinedText<Read> {
    /// Those that are not blank.
    lines: Vec<Outline>,
    read: Read,
    size: Size,
}

/// The words that are moves, among the lines from 1 to `count` that `read` gives.
pub fn moves_among(count: usize, read: impl Fn(usize) -> TextLine, size: Size) -> Words {
    let outline = |line: TextLine| Outline {
        number: line.number,
        is_sure: line.is_sure,
        is_named: line.is_named(),
        looks_like_moves: looks_like_moves(&line, size),
        hides_moves: hidden_moves(&line, size).is_some(),
    };
    let lines = (1..=count).map(&read).filter(|line| !line.is_blank()).map(outline).collect();
    let text = OutlinedText { lines, read, size };
    text.announced().or_else(|| text.lone_sentence()).unwrap_or_else(|| text.block(&text.lines))
}

impl<Read: Fn(usize) -> TextLine> OutlinedText<Read> {
    /// From a line that begins "Moves:" on, leaving out those with other labels.
    fn announced(&self) -> Option<Words> {
        let start = self.lines.iter().position(|line| line.is_sure)?;
        let lines: Vec<_> =
            self.lines[start..].iter().filter(|it| it.is_sure || !it.is_named).copied().collect();
        let is_alone = lines[1..].iter().all(|line| !line.is_sure);
        Some(if is_alone { self.block(&lines) } else { Err(NotationError::SeveralGames) })
    }

    /// Alone in the text, "My game 4453" can only mean its moves.
    fn lone_sentence(&self) -> Option<Words> {
        let [Outline { number, looks_like_moves: false, .. }] = self.lines[..] else { return None };
        let mut line = (self.read)(number);
        line.words.drain(..hidden_moves(&line, self.size)?);
        Some(if looks_like_moves(&line, self.size) {
            self.words_of([line])
        } else {
            Err(NotationError::NotAGame)
        })
    }

    /// From the first line of moves to the last. No line outside them may look as if it belonged.
    fn block(&self, lines: &[Outline]) -> Words {
        let start = self.first_line_of_moves(lines)?;
        let end =
            lines.iter().rposition(|line| line.looks_like_moves).map_or(start, |last| last + 1);
        let (inside, mut outside) =
            (&lines[start..end], lines[..start].iter().chain(&lines[end..]));
        let has_plain_line = inside.iter().any(|line| !line.is_named);
        let labelled_apart = || inside.iter().find(|line| has_plain_line && line.is_named);
        match outside.find(|line| line.hides_moves).or_else(labelled_apart) {
            Some(line) => Err(NotationError::TitleOrMoves(line.number)),
            None => self.words_of(inside.iter().map(|line| (self.read)(line.number))),
        }
    }

    fn first_line_of_moves(&self, lines: &[Outline]) -> Result<usize, NotationError> {
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.looks_like_moves) {
            let next = lines.get(index + 1).map(|next| (self.read)(next.number));
            if !is_title(&(self.read)(line.number), next.as_ref(), self.size)? {
                return Ok(index);
            }
        }
        Err(NotationError::NotAGame)
    }

    /// Stops once there are more than any game has, as the replay then finds what is wrong with them.
    fn words_of(&self, lines: impl IntoIterator<Item = TextLine>) -> Words {
        let mut words = Vec::new();
        for line in lines {
            if words.len() > MOST_WORDS {
                break;
            }
            let is_lone_run = line.words.len() == 1 && looks_like_moves(&line, self.size);
            for word in line.words {
                if word.kind == Kind::Other || word.is_prose(self.size) && !is_lone_run {
                    let before =
                        numbering::in_order(words.clone()).map_or(words, |list| list.words);
                    let (steps, _) = spelling::spell_out(&before, self.size, Origin::Unstated)?;
                    return Err(MoveFault::NotAMove(word.text.chars().take(20).collect())
                        .at(steps.len() + 1));
                }
                words.push(word);
            }
        }
        Ok(words)
    }
}
