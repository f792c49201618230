//! Weighs what the readers of boards and of moves make of a text.

use super::boards::{self, Certainty, Sketch};
use super::dressing::undressed;
use super::facts::Facts;
use super::moves::{self, MoveList};
use super::{Form, NotationError, ReadOptions, Reading};
use crate::rules::{LineLength, Move, Rules, Variant};

/// No game with pops needs a longer text, and a second reading of one would double the wait for its refusal.
const LONGEST_RETRIED: usize = 64 << 10;

/// Reads any text that [`super::write`] makes, or that a person or another program might.
pub fn read(text: &str, options: ReadOptions) -> Result<Reading, NotationError> {
    let text = undressed(text);
    read_undressed(&text, options).map_err(|error| {
        let is_with = |variant, is_meant: fn(&Move) -> bool| {
            let rules = Rules::new(options.rules.size(), variant);
            let reading = || read_undressed(&text, ReadOptions { rules, ..options }).ok();
            let may_help = rules != options.rules && text.len() <= LONGEST_RETRIED;
            may_help && reading().is_some_and(|it| it.game.history().iter().any(is_meant))
        };
        let variant = options.rules.variant();
        if is_with(Variant { has_pops: true, ..variant }, |it| matches!(it, Move::Pop(_))) {
            NotationError::UnstatedPops
        } else if is_with(Variant { has_swap: true, ..variant }, |it| *it == Move::Swap) {
            NotationError::UnstatedSwap
        } else {
            error
        }
    })
}

fn read_undressed(text: &str, mut options: ReadOptions) -> Result<Reading, NotationError> {
    let as_moves = move || moves::read(lines(text), options).map(MoveList::into_reading);
    let Some(sketch) = boards::find(&lines(text), options.rules.size())? else { return as_moves() };
    if let Some(discs) = sketch.line_length {
        let line = LineLength::new(discs).ok_or(NotationError::LineLength(discs))?;
        options.rules =
            Rules::new(options.rules.size(), Variant { line, ..options.rules.variant() });
    }
    let as_board = || read_beside(&sketch, &lines(text), options);
    match sketch.certainty {
        Certainty::Sure => as_board(),
        Certainty::Likely => as_moves().or_else(|_| as_board()),
        Certainty::Possible => as_moves().or_else(|error| as_board().map_err(|_| error)),
    }
}

/// A list of a million lines is too large to grow, or to keep while another is made.
fn lines<'a, Line: From<&'a str>>(text: &'a str) -> Vec<Line> {
    let each = text.split(['\n', '\r', '\u{2028}', '\u{2029}']);
    let mut lines = Vec::with_capacity(each.clone().count());
    lines.extend(each.map(Line::from));
    lines
}

/// The moves around a board if they lead to it, and otherwise the board.
fn read_beside(
    sketch: &Sketch,
    lines: &[&str],
    options: ReadOptions,
) -> Result<Reading, NotationError> {
    let rest = sketch.text_around(lines);
    let board = sketch.position(&rest, &Facts::stated_in(&rest, options.rules), options);
    let size = board.as_ref().map_or_else(|_| sketch.size(), |(game, _)| Ok(game.size()));
    let moves_from = |from_zero| {
        let rules = options.rules.resized(size.clone().ok()?);
        moves::read(rest.clone(), ReadOptions { rules, from_zero, ..options }).ok()
    };
    let is_shown = |list: &MoveList| match &board {
        Ok((game, _)) if sketch.is_array() => {
            boards::have_like_discs(game.board(), list.game.board())
        }
        _ => sketch.shows(list.game.board()),
    };
    let listed = moves_from(options.from_zero);
    if let Some(list) =
        listed.clone().filter(is_shown).or_else(|| moves_from(Some(true)).filter(is_shown))
    {
        return Ok(Reading { game: list.game, form: Form::Moves });
    }
    if !sketch.is_array() {
        // A few stray numbers beside a board are a score or a time, and no list of its moves.
        let discs = board.as_ref().map_or(0, |(game, _)| game.cursor());
        let is_a_list = |list: MoveList| list.game.cursor() >= (discs / 2).max(3);
        match moves::are_announced(&rest) {
            true => {
                return Err(moves::read(
                    rest,
                    ReadOptions { rules: options.rules.resized(size?), ..ReadOptions::default() },
                )
                .err()
                .unwrap_or(NotationError::PictureDiffers));
            }
            false if listed.is_some_and(is_a_list) => return Err(NotationError::PictureDiffers),
            false => {}
        }
    }
    let (game, reading) = board?;
    let game = moves::play_on(game, &sketch.later_moves, options.from_zero)?;
    Ok(Reading { game, form: Form::Board(reading) })
}
