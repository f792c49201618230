//! `solve` and `move`: a position a line in, an answer a line out.

use std::io::{self, Write};
use std::time::Duration;

use super::complaints::{Accepted, complain};
use super::lines::InputLines;
use crate::engine::{Budget, Level, Solver};
use crate::notation;
use crate::rules::{Board, Player, Rules};
use crate::text::english;

/// No position is longer, so no more of a refused one is repeated.
const LONGEST_ECHO: usize = 500;
const LONGEST_ECHO_WITH_POPS: usize = 2 * Rules::MOST_MOVES;

pub fn solve(rules: Rules, all: bool, solver: &Solver) -> Accepted {
    let budget = &Budget::default();
    answer_lines(rules, |board| {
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
        Some(rules.size().each_column().map(field).collect::<Vec<_>>().join(" "))
    })
}

pub fn choose(
    rules: Rules,
    level: Level,
    time: Duration,
    seed: Option<u64>,
    solver: &Solver,
) -> Accepted {
    answer_lines(rules, |board| {
        let seed = seed.unwrap_or_else(|| fastrand::u64(..));
        Some(level.choose(board, seed, time, solver, &Budget::default())?.to_string())
    })
}

fn answer_lines(rules: Rules, answer: impl Fn(&Board) -> Option<String>) -> Accepted {
    let (mut lines, mut output) = (InputLines::new(io::stdin().lock())?, io::stdout().lock());
    let mut is_all_accepted = true;
    for number in 1.. {
        let Some(line) = lines.next()? else { break };
        let word = line.text.split_whitespace().next().unwrap_or_default();
        let answered = match notation::read_word(word, rules, Player::One) {
            _ if line.is_overlong => Err("it is longer than 1 MiB".to_owned()),
            Ok(game) if game.outcome().is_some() => {
                Err(format!("move {}, the game ends here", game.cursor()))
            }
            Ok(game) => answer(game.board()).ok_or_else(|| "the search was stopped".to_owned()),
            Err(error) => Err(english(error)),
        };
        let echo: String = word
            .chars()
            .take(if rules.has_pops() { LONGEST_ECHO_WITH_POPS } else { LONGEST_ECHO })
            .map(|c| if c.is_control() { '?' } else { c })
            .collect();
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
