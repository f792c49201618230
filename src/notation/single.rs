//! A text as one game: its moves, a board, or both.

use super::boards::{self, Certainty, Sketch};
use super::error::quoted;
use super::facts::Facts;
use super::words::lines;
use super::{BoardFault, Form, NotationError, ReadOptions, Reading, moves};
use crate::rules::{LineLength, Rules, Variant};

/// In bytes.
pub const LONGEST_GAME: usize = 1 << 20;
/// A board of fewer is more likely a faulty list of moves.
const FEW_CELLS: usize = 16;

fn sketch(text: &str, options: ReadOptions) -> Option<(Sketch, Vec<&str>)> {
    // Each line is cut in a dozen ways, so a longer text is not searched for a board.
    let is_short = text.len() <= 128 << 10 && lines(text).count() <= 5_000;
    let lines: Vec<_> = is_short.then(|| lines(text).map(|(_, line)| line).collect())?;
    Some((boards::find(&lines, options.rules.size())?, lines))
}

pub fn is_surely_a_board(text: &str, options: ReadOptions) -> bool {
    sketch(text, options).is_some_and(|(sketch, _)| sketch.certainty == Certainty::Sure)
}

/// Rows of digits may read both as a board and as moves.
pub fn read(text: &str, options: ReadOptions) -> Result<Vec<Reading>, NotationError> {
    if text.len() > LONGEST_GAME {
        return Err(NotationError::TooLong);
    }
    let as_moves = || moves::read(text, options);
    let Some((sketch, lines)) = sketch(text, options) else { return Ok(vec![as_moves()?]) };
    let board = read_beside(&sketch, &lines, options);
    match (board, (sketch.certainty < Certainty::Sure).then(as_moves)) {
        (Ok(board), Some(Ok(moves))) => Ok(vec![moves, board]),
        (Ok(only), _) | (_, Some(Ok(only))) => Ok(vec![only]),
        (Err(_), Some(Err(error))) if sketch.size().is_ok_and(|it| it.cells() < FEW_CELLS) => {
            Err(error)
        }
        (Err(error), _) => Err(error),
    }
}

/// The moves around a board if they lead to it, or the board if nothing around it could be moves.
fn read_beside(
    sketch: &Sketch,
    lines: &[&str],
    mut options: ReadOptions,
) -> Result<Reading, NotationError> {
    if let Some(line) = sketch.misfit {
        return Err(BoardFault::Misfit(quoted(lines[line])).into());
    } else if let Some(discs) = sketch.line_length {
        let line = LineLength::new(discs).ok_or(NotationError::LineLength(discs))?;
        options.rules =
            Rules::new(options.rules.size(), Variant { line, ..options.rules.variant() });
    }
    let around = sketch.text_around(lines);
    let (text, facts) = (around.join("\n"), Facts::stated_in(&around, options.rules));
    let board = sketch.position(&around, &facts, options);
    let size = board.as_ref().map_or_else(|_| sketch.size(), |(game, _)| Ok(game.size()))?;
    let rules = options.rules.resized(size);
    let moves_from = |from_zero| moves::read(&text, ReadOptions { rules, from_zero, ..options });
    let is_shown = |list: &Reading| sketch.shows(list.game.board());
    let listed = moves_from(options.from_zero);
    let shown = listed.clone().ok().filter(is_shown);
    if let Some(list) = shown.or_else(|| moves_from(Some(true)).ok().filter(is_shown)) {
        return Ok(Reading { form: Form::Moves, ..list });
    }
    let has_list = around.iter().any(|line| line.starts_with("Moves:"));
    let stray = around.iter().find(|it| sketch.could_have(it) || moves::could_be_in(it, size));
    match (listed, stray) {
        (_, Some(row)) if sketch.could_have(row) => Err(NotationError::not_understood(row)),
        (Ok(list), _) if stray.is_some() || has_list || list.game.cursor() > 2 => {
            Err(NotationError::PictureDiffers)
        }
        (Err(error @ NotationError::Move { .. }), Some(_)) if has_list => Err(error),
        (_, Some(line)) => Err(NotationError::not_understood(line)),
        _ => {
            let (game, reading) = board?;
            let game = moves::play_on(game, &sketch.later_moves, options.from_zero)?;
            Ok(Reading::bare(game, Form::Board(reading)))
        }
    }
}
