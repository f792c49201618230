//! `solve` and `move`: a position a line in, an answer a line out.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::{Accepted, complain};
use crate::engine::{Budget, Level, Solver};
use crate::notation;
use crate::rules::{Board, Player, Size};
use crate::store::text;

/// No position is longer, so no more of a refused one is repeated.
const LONGEST_ECHO: usize = 500;

pub fn solve(size: Size, all: bool, solver: &Solver) -> Accepted {
    let budget = &Budget::default();
    answer_lines(size, |board| {
        if !all {
            return Some(solver.score(board, budget)?.to_string());
        }
        let scores = solver.score_moves(board, budget)?;
        let field = |column| {
            scores
                .iter()
                .find(|(other, _)| *other == column)
                .map_or_else(|| "x".to_owned(), |(_, score)| score.to_string())
        };
        Some(size.each_column().map(field).collect::<Vec<_>>().join(" "))
    })
}

pub fn choose(
    size: Size,
    level: Level,
    time: Duration,
    seed: Option<u64>,
    solver: &Solver,
) -> Accepted {
    answer_lines(size, |board| {
        let seed = seed.unwrap_or_else(|| fastrand::u64(..));
        Some(level.choose(board, seed, time, solver, &Budget::default())?.to_string())
    })
}

fn answer_lines(size: Size, answer: impl Fn(&Board) -> Option<String>) -> Accepted {
    let (mut lines, mut output) = (Lines::new(io::stdin().lock())?, io::stdout().lock());
    let mut is_all_accepted = true;
    for number in 1.. {
        let Some(line) = lines.next()? else { break };
        let word = line.split_whitespace().next().unwrap_or_default();
        let answered = match notation::read_word(word, size, Player::One) {
            Ok(game) if game.outcome().is_some() => {
                Err(format!("move {}, the game ends here", game.cursor()))
            }
            Ok(game) => answer(game.board()).ok_or_else(|| "the search was stopped".to_owned()),
            Err(error) => Err(error.to_string()),
        };
        let echo: String =
            word.chars().take(LONGEST_ECHO).map(|c| if c.is_control() { '?' } else { c }).collect();
        let answered = answered.unwrap_or_else(|reason| {
            complain(format_args!("line {number}: {reason}"));
            is_all_accepted = false;
            "error".to_owned()
        });
        writeln!(output, "{echo} {answered}")?;
        output.flush()?;
    }
    Ok(is_all_accepted)
}

/// Lines as they arrive, with any line ending, in UTF-8 or in the UTF-16 that Windows shells write.
struct Lines<R> {
    input: R,
    /// The byte-order mark of UTF-16 input; otherwise empty.
    mark: &'static [u8],
    /// A line is answered at its carriage return, without waiting to see if a line feed follows.
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    const LITTLE_ENDIAN: &'static [u8] = &[0xFF, 0xFE];
    const BIG_ENDIAN: &'static [u8] = &[0xFE, 0xFF];

    fn new(mut input: R) -> io::Result<Self> {
        let start = input.fill_buf()?;
        let mark = [Self::LITTLE_ENDIAN, Self::BIG_ENDIAN]
            .into_iter()
            .find(|mark| start.starts_with(mark))
            .unwrap_or_default();
        input.consume(mark.len());
        Ok(Self { input, mark, is_after_return: false })
    }

    /// Of a line past the limit, the rest is skipped and never held in memory.
    fn next(&mut self) -> io::Result<Option<String>> {
        let mut line = self.mark.to_vec();
        loop {
            let mut bytes = [0; 2];
            let unit = &mut bytes[..self.mark.len().max(1)];
            match self.input.read_exact(unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok((line.len() > self.mark.len()).then(|| text::decode(&line)));
                }
                read => read?,
            }
            let ascii = match (&*unit, self.mark == Self::BIG_ENDIAN) {
                (&[byte] | &[byte, 0], false) | (&[0, byte], true) => Some(byte),
                _ => None,
            };
            let was_after_return =
                std::mem::replace(&mut self.is_after_return, ascii == Some(b'\r'));
            match ascii {
                Some(b'\n') if was_after_return => {}
                Some(b'\n' | b'\r') => return Ok(Some(text::decode(&line))),
                _ if line.len() < text::LIMIT => line.extend_from_slice(unit),
                _ => {}
            }
        }
    }
}
